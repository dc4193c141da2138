"""Taking lessons, and the ways to them from a board."""

import json

import pytest

from bot.core.time import MINUTE
from bot.features.lessons.rules.curriculum import Lesson
from bot.features.privacy.service import privacy
from tests import pseudo
from tests.lessons.learning import answer, answer_id, first_drill, take_every_lesson
from tests.locks.tours import words_in
from tests.world import solution


async def rows(world, sql):
    async with world.app.db.read() as tx:
        return [tuple(row) for row in await tx.rows(sql)]


def tallies(world):
    return rows(world, "SELECT lesson, right_answers, wrong_answers FROM lessons")


async def test_every_lesson_leads_to_the_next_and_the_last_to_the_daily(world, greek):
    await world.upload_tiles()
    await world.speak(pseudo.CODE)
    ann, start = world.ann.in_dm, len(world.sent())
    last = await take_every_lesson(ann)
    latin = {word for text in words_in(world.sent()[start:]) for word in pseudo.english_in(text)}
    assert not [word for word in latin - {"in", "out"} if word.strip("ROYGBP")]  # tiles and pegs
    assert {(lesson, wrong) for lesson, _, wrong in await tallies(world)} == {
        (n, 1) for n in Lesson
    }
    assert (last.private, last.controls[0]) == (True, "lock.play")
    assert "lock.hint" in (await ann.use(last, "lock.play")).controls
    contents = await ann.slash("learn")
    assert (contents.text.count("✅"), contents.controls[0]) == (len(Lesson), "lock.play")


async def test_a_wrong_answer_brings_another_and_progress_is_kept_until_deleted(world):
    ann = world.ann
    drill = await first_drill(ann)
    before = drill.text
    assert "Not quite" in await answer(ann, drill, rightly=False)
    await ann.press(drill, "Try another")
    assert "Question 1 of 3" in drill
    assert drill.text != before
    assert "Right!" in await answer(ann, drill)
    await world.restart()
    assert "Reading a clue · 1/3" in await ann.slash("learn")
    assert "Question 2 of 3" in await first_drill(ann)
    assert "Question 1 of 3" in await first_drill(world.bob)
    assert not await rows(world, "SELECT * FROM members")
    [exported] = (await privacy.export_files(world.app, ann.id, 1 << 20)).values()
    stored = {"lesson": "labels", "right_answers": 1, "wrong_answers": 1}
    assert json.loads(exported)["lessons"] == [stored]
    await ann.delete_data()
    assert not await tallies(world)


@pytest.mark.sql
async def test_a_doubled_or_stale_press_counts_for_nothing(world):
    ann = world.ann
    first, twin, late = [await first_drill(ann) for _ in range(3)]
    right = answer_id(world.app, ann.id, first.ids, rightly=True)
    await answer(ann, first, rightly=False)
    assert (await answer(ann, twin, rightly=False)).text == first.text
    assert "out of date" in await ann.use(late, right)
    assert await tallies(world) == [("labels", 0, 1)]
    assert "Right!" in await answer(ann, late)


async def test_two_players_get_the_same_ids_for_different_drills(world):
    anns, bobs = await first_drill(world.ann), await first_drill(world.bob)
    assert anns.ids == bobs.ids
    assert anns.text != bobs.text


async def test_learn_leaves_a_board_as_it_was(world):
    ann = world.ann
    board = await ann.press(await ann.slash("daily"), "1")
    before = board.text, board.ids, await rows(world, "SELECT * FROM attempts")
    assert "clock keeps running" in await ann.press(board, "Learn")
    await answer(ann, await ann.choose(board, "Pick a lesson", Lesson.WHOLE_LOCK))
    await ann.press(board, "My lock")
    assert (board.text, board.ids, await rows(world, "SELECT * FROM attempts")) == before


async def test_a_board_has_learn_until_three_solves_of_any_lock_and_a_rush_never(world):
    ann = world.ann.in_dm
    rush = await ann.slash("rush", minutes=3)
    assert "Learn" not in rush.buttons
    await ann.solve(rush)
    await world.wait(3 * MINUTE)
    daily = await ann.slash("daily")
    code = solution(daily.text)
    await ann.solve(daily)
    await ann.slash("guess", code=code)  # seeing a solve again does not count it again
    await ann.use(
        await ann.use(await ann.slash("practice", tier="easy"), "lock.give_up"), "lock.concede"
    )
    third = await ann.slash("practice", tier="easy")
    assert "Learn" in third.buttons
    await ann.solve(third)
    assert "Learn" not in (await ann.slash("practice", tier="easy")).buttons


async def test_a_result_offers_the_lesson_on_a_hint(world):
    ann = world.ann
    solved = await ann.solve(await ann.press(await ann.slash("daily"), "Hint"))
    drill = await ann.use(await ann.more(solved), "learn.open")
    assert "learn.answer" in drill.controls
    assert "Solved" in await ann.press(drill, "My lock")
    assert "learn.open" not in (await world.bob.more(await world.bob.solve())).controls


async def test_a_lesson_makes_nobody_a_member_of_a_server_or_a_group(world):
    _, bob = world.new_group(world.bob)
    for person in (world.ann, bob):
        await answer(person, await first_drill(person))
    assert len(await tallies(world)) == 2
    assert not await rows(world, "SELECT 1 FROM members UNION SELECT 1 FROM group_members")
