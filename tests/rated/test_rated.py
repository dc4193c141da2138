"""Rated practice, played as people play it."""

import re

import pytest

from bot.core.time import DAY, MINUTE
from bot.features.accounts.rules.players import PlayerFault
from bot.features.locks.rules.attempt import LockFault
from bot.features.privacy.service.privacy import export_data
from bot.features.rated.rules.games import RatedFault
from tests.world import clues_in, plain, solution, wrong_codes


def rating(seen):
    """The rating that it shows, and its change."""
    found = re.search(r"Rating ([\d,]+) \((.\d+)\)", plain(seen.text))
    return found and (int(found[1].replace(",", "")), int(found[2].replace("−", "-")))


async def play(person):
    """Reads the code from the database, since a brute force over five digits is slow."""
    await person.slash("practice")
    async with person.world.app.db.read() as tx:
        sql = "SELECT code FROM rated_games JOIN puzzles USING (puzzle_id) WHERE user_id = ?"
        code = await tx.value(f"{sql} ORDER BY number DESC", person.id)
    await person.world.wait(MINUTE, sweep=False)
    return await person.slash("guess", code=code)


async def test_a_quick_clean_solve_wins_and_next_follows(world):
    ann = world.ann.in_dm
    board = await ann.slash("practice")
    assert ("Rated lock" in board, "within 3 minutes" in board, rating(board)) == (True, True, None)
    won = await ann.solve(board, seconds=180)
    points, change = rating(won)
    assert (points, change > 0, won.main) == (1000 + change, True, ["Next"])
    assert rating(await ann.press(await ann.press(won, "Walkthrough"), "Back")) == (points, change)
    assert "Rated lock" in await ann.press(won, "Next")
    await world.wait(MINUTE)
    assert rating(await ann.solve(await ann.slash("practice", tier="easy"))) is None


async def test_a_slow_clean_solve_is_a_draw_and_an_outage_costs_nothing(world):
    drawn = await world.ann.solve(await world.ann.slash("practice"), seconds=181)
    board = await world.bob.slash("practice")
    await world.restart(down_for=20 * MINUTE)
    won = await world.bob.solve(board, seconds=100)
    assert ("A draw" in drawn, "A draw" in won) == (True, False)
    assert rating(drawn)[1] < 0 < rating(won)[1]  # they were expected to win


@pytest.mark.parametrize("slip", ["wrong try", "hint", "giving up"])
async def test_a_slip_loses_at_once_and_only_once(world, slip):
    ann = world.ann
    board = await ann.slash("practice")
    clues = board.text
    if slip == "wrong try":
        lost = await ann.slash("guess", code=next(wrong_codes(clues)))
    elif slip == "hint":
        lost = await ann.press(board, "Hint")
    else:
        assert "counts as a loss" in await ann.press(board, "Give up")
        lost = await ann.press(board, "Give up")
    after = rating(lost)
    assert after[1] < 0
    if slip != "giving up":
        assert "You can still finish it" in lost
        await ann.press(lost, "Hint")
        lost = await ann.slash("guess", code=solution(clues))
    assert (rating(lost), lost.main, "learn.open" in lost.controls) == (after, ["Next"], True)
    [game] = (await export_data(world.app, ann.id))["rated_games"]
    assert (game["outcome"], game["rating_after"]) == ("loss", after[0])


async def test_leaving_a_lock_dodges_nothing_and_solve_will_not_open_it(world):
    ann = world.ann
    clues = clues_in((await ann.slash("practice")).text)
    paste = "\n".join(f"{guess[::-1]} {p} {m}" for guess, (p, m) in clues)
    assert LockFault.OWN_LOCK_PASTED in await ann.submit(await ann.slash("solve"), paste)
    await ann.slash("practice", tier="easy")
    await world.wait(2 * DAY)
    assert clues_in((board := await ann.in_dm.slash("practice")).text) == clues
    assert "A draw" in await ann.solve(board)
    assert "I read the clues as" in await ann.submit(await ann.slash("solve"), paste)
    assert clues_in((await world.bob.slash("practice")).text) != clues


@pytest.mark.sql
async def test_stats_has_the_chart_the_weak_spots_and_the_misses_to_replay(world):
    ann = world.ann
    for _ in range(2):
        board = await ann.slash("practice")
        await ann.solve(await ann.press(board, "Hint"))
    points, _ = rating(await play(ann))
    stats = await ann.detailed_stats()
    assert stats.pictures == [f"A chart of the practice rating, from 1,000 to {points:,}."]
    assert ("(provisional) · 3 locks" in stats, "Most often missed" in stats) == (True, True)
    assert {"learn.open", "rated.replay"} <= {*stats.controls}
    theirs = await world.bob.detailed_stats(player=ann)
    assert ("Most often missed" in theirs, theirs.buttons) == (False, ["Back"])
    older = await ann.detailed_stats()
    first = await ann.solve(await ann.press(stats, "Replay misses"))
    second = await ann.solve(await ann.press(first, "Next"))
    assert (rating(second), second.main) == (None, ["Practice"])
    assert RatedFault.NO_MISSES in await ann.press(older, "Replay misses")
    assert f"Rating {points} " in await ann.slash("stats")


@pytest.mark.sql
async def test_the_leaderboard_waits_for_ten_locks_and_follows_the_player(world):
    ann, board = world.ann, {"board": "practice"}
    for _ in range(9):
        assert "Provisional" in await play(ann)
    assert "Ann" not in await world.bob.slash("leaderboard", **board)
    points, _ = rating(await play(ann.in_dm))
    assert f"Ann 🥇 · {points:,}" in await world.bob.slash("leaderboard", **board)
    guild, channel, _ = world.new_server()
    _, in_group = world.new_group(ann)
    for elsewhere in (world.join(ann, guild, channel), in_group):
        await elsewhere.slash("daily")
        assert f"Ann 🥇 · {points:,}" in await elsewhere.slash("leaderboard", **board)
    await ann.slash("settings", hidden=True)
    assert "Ann" not in await world.bob.slash("leaderboard", **board)
    await ann.slash("settings", hidden=False)
    await world.admin.press(await world.admin.slash("admin reset"), "Reset")
    assert "Ann" not in await world.bob.slash("leaderboard", **board)
    assert rating(await play(ann))[0] > points
    assert "Ann" in await world.bob.slash("leaderboard", **board)


@pytest.mark.sql
async def test_stats_has_one_picture_a_page_and_another_players_obeys_their_hiding(world):
    ann, bob = world.ann, world.bob
    await ann.solve()
    assert (await bob.slash("stats", player=ann)).buttons == []
    await play(ann)
    stats = await bob.slash("stats", player=ann)
    assert (len(stats.pictures), "Practice · Rating" in stats) == (1, True)
    await bob.press(stats, "More")
    assert (len(stats.pictures), "📊 Ann" in stats, "Dailies" in stats) == (1, True, False)
    assert "Dailies" in await bob.press(stats, "Back")
    await ann.slash("settings", hidden=True)
    assert PlayerFault.HIDDEN in await bob.press(stats, "More")


async def test_a_miss_stays_until_its_second_go_is_finished(world):
    ann = world.ann
    await ann.solve(await ann.press(await ann.slash("practice"), "Hint"))
    first, again = [await ann.press(await ann.detailed_stats(), "Replay misses") for _ in range(2)]
    assert clues_in(first.text) == clues_in(again.text)
    await ann.solve(again)
    assert "Replay misses" not in (await ann.detailed_stats()).buttons
