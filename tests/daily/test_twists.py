"""The week of twists, as players meet it."""

import json

import pytest

from bot.assembly import open_app
from bot.core.time import DAY, MINUTE
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.rules.faults import DailyFault
from bot.features.daily.service.puzzles import hard_twist, make_hard_locks_ahead, prepare_puzzle
from bot.features.locks.rules.attempt import LockFault
from bot.features.locks.rules.generator import hard_puzzle
from bot.features.locks.rules.labels import WHEELS
from bot.features.locks.store import puzzles
from tests.world import clues_in, solution, wrong_codes


async def test_each_day_names_its_twist_which_was_made_ahead_and_is_kept_from_solve(world):
    await world.admin.slash("setup")
    for day, name in enumerate(("Mixed", "Rule", "Liar", "Repeats"), 61):
        await world.sweep()
        async with world.app.db.read() as tx:
            assert await puzzles.find(tx, DatedLock.HARD.id_of(day + 2))
        post = world.posts()[-1]
        assert f"The hard lock's twist: {name}" in post
        board = await world.ann.press(post, "Hard lock")
        assert f"🌀 {name}: " in board
        assert "today's hard lock" in await world.bob.paste(board.text)
        rows = [f"{guess} {p} {m}" for guess, (p, m) in clues_in(board.text)]
        assert "today's hard lock" in await world.bob.paste("\n".join(rows[1 + (name == "Liar") :]))
        disguised = "\n".join(f"{row.split()[0][::-1]} {row[-3:]}" for row in rows)
        assert DailyFault.OWN_LOCK_PASTED in await world.ann.paste(disguised)
        assert "Rank 1 of 1" in await world.ann.solve(board, wrong=1)
        await world.wait(DAY)
    assert "twist" not in world.posts()[-1]
    assert "Liar · best 0:05" in await world.ann.detailed_stats()
    exported = await world.ann.press(await world.ann.slash("privacy"), "Export")
    locks = json.loads(await exported.handle.attachments[0].read())["locks"]
    assert [lock["twist"] for lock in locks] == ["mixed", "rule", "liar", "repeats"]


async def test_an_upgrade_changes_no_date_that_was_past_or_live(app, clock):
    async with app.db.write() as tx:
        await tx.run("DELETE FROM facts WHERE name = 'first_twist_day'")
    for _ in range(2):  # on Monday at noon, when Tuesday has begun somewhere; and a week later
        async with open_app(app.settings, clock) as upgraded:
            await make_hard_locks_ahead(upgraded, 0)
        clock.now += 7 * DAY
    async with app.db.read() as tx:
        twists = [await hard_twist(tx, day) for day in (55, 61, 62, 63, 64, 68)]
    assert twists == [None, None, None, "liar", "repeats", "mixed"]
    for day in (55, 62):
        assert await prepare_puzzle(app, day, DatedLock.HARD) == hard_puzzle(app.secret, day, False)


async def test_a_first_meeting_has_an_example_and_a_liar_is_not_given_away(world):
    board = await world.ann.slash("practice", twist="liar")
    assert "For example" in board
    missed = await world.ann.slash("guess", code=next(wrong_codes(board.text)))
    [reply] = [line for line in missed.text.splitlines() if "❌" in line]
    assert "would be false" in reply
    assert not any(guess in reply for guess, _ in clues_in(board.text))
    await world.wait(MINUTE)
    while "?" in board.dial or not board.main.count("Unlock"):
        await world.ann.use(board, "lock.hint")
    solved = await world.ann.use(board, "lock.unlock")
    assert "is the false clue" in solved
    again = await world.ann.press(solved, "Next")
    assert ("🌀 Liar" in again, "For example" in again) == (True, False)
    assert f"🔓 {solution(again.text)}" in await world.bob.paste(again.text)
    assert LockFault.TIER_AND_TWIST in await world.ann.slash("practice", tier="easy", twist="liar")


async def test_a_digit_can_be_keyed_dialled_or_typed_twice(world):
    board = await world.ann.slash("practice", twist="repeats")
    assert "different" not in board
    for key in ("7", "7", "4th", "7"):
        await world.ann.press(board, key)
    assert board.dial == "77?7"
    await world.wait(MINUTE)
    asked = await world.ann.use(board, "lock.type")
    assert "A personal best at this twist" in await world.ann.submit(asked, solution(board.text))
    assert "repeats 1:00" in await world.ann.detailed_stats()

    await world.ann.choose(await world.ann.slash("settings"), "Locks", True)
    board = await world.ann.slash("practice", twist="repeats")
    for wheel, digit in zip(WHEELS, solution(board.text), strict=False):
        await world.ann.choose(board, wheel, digit)
    assert "Solved" in await world.ann.use(board, "lock.unlock")


@pytest.mark.sql
async def test_a_result_a_share_and_the_archive_name_the_twist(world):
    solved = await world.ann.solve(await world.ann.slash("daily", lock="hard"))
    assert "Mon 2 Mar · Mixed" in solved
    await world.ann.press(solved, "Share")
    assert "1 try · Mixed" in world.public()[-1]
    async with world.app.db.write() as tx:
        await tx.run("UPDATE facts SET value = '56' WHERE name = 'first_twist_day'")
    february = await world.ann.slash("archive", lock="hard", date="February")
    for listed in ("#55 · hard", "#56 · liar", "#57 · repeats", "#58 · expert"):
        assert listed in str(february.words)
