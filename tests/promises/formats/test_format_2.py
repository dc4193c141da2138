"""A database of format 2 opens whole, and its games play on."""

import pytest

from bot.assembly import open_app
from bot.core.config import Settings
from bot.core.time import DAY, MINUTE
from bot.db.opening import open_database
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.service import languages
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.service.opening import open_lock
from bot.features.leaderboards.rules.leaderboards import Period
from bot.features.leaderboards.service import leaderboards
from bot.features.locks.service import locks
from bot.features.matches.rules import turns
from bot.features.matches.rules.setup import Mode
from bot.features.matches.service import finding, matches
from bot.features.rush.service import hosting, playing, timekeeping
from tests.clock import at
from tests.promises.formats.dumps import Dump, assert_kept, rows_in

SERVER = 1456074443980800020
ANN, BOB, CAT, ERASED = (
    Caller(SERVER + step, name, SERVER)
    for step, name in ((6, "Ann"), (7, "Bob"), (8, "Cat"), (17, "Eve"))
)
RUNNING_RUSH = 3874236928454725868


@pytest.fixture
def dump():
    return Dump(2, opened_at="2026-03-09 23:14")


async def names_on(app, leaderboard, period):
    page = await leaderboards.page(app, SERVER, ANN.user_id, leaderboard, period, 0)
    return {line.name: line.entry.score for line in page.lines}


async def test_every_table_has_rows_and_keeps_them(opened, stored):
    assert {("name", "version"), ("value", "10")} in opened[1]["facts"]
    assert_kept(opened[1], await rows_in(stored))


async def test_a_half_solved_lock_plays_on_and_is_ranked_among_the_listed(opened):
    app, _ = opened
    attempt = (await open_lock(app, ANN, DatedLock.DAILY)).attempt
    assert (len(attempt.tries), len(attempt.hints)) == (1, 1)
    solved = await locks.guess(app, ANN, attempt.puzzle.code, attempt.puzzle_id)
    assert solved.progress.rank == (2, 2)
    assert solved.progress.streak.current == 3  # over the date that their server's move skipped


class WithHints(Dump):
    """Bob's two quick solves of the last day took a hint each, scored as this format did."""

    @property
    def sql(self):
        hinted = "SET hints = 1, points = 100, score = score - (1 << 40) WHERE day = 69"
        return f"{super().sql} UPDATE results {hinted}; UPDATE hard_results {hinted};"


@pytest.mark.parametrize("dump", [WithHints(2, opened_at="2026-03-09 23:14")])
async def test_a_hinted_solve_is_ranked_by_one_figure_and_keeps_its_points(dump, stored, clock):
    clock.now = at(dump.opened_at)
    async with open_app(Settings(database=stored), clock) as app:
        for board, seconds in (("daily", 5 + 120), ("hard", 200 + 360)):
            page = await leaderboards.page(app, SERVER, BOB.user_id, board, Period.TODAY, 0)
            [line] = page.lines
            assert (line.rank, line.entry.score, line.entry.points) == (1, -seconds * 1000, 100)


class WithUntimedLocks(Dump):
    """Ann alone opened four early dates. Only on the last two were the clues in the post."""

    @property
    def sql(self):
        due = 1_770_000_000_000
        given_up_and_retried, on_time = due + 4 * DAY, due - MINUTE
        viewed_and_solved = {
            1: (given_up_and_retried, None),
            2: (given_up_and_retried, given_up_and_retried),
            3: (on_time, None),
            4: (due + DAY, on_time),
        }
        return super().sql + "".join(
            f"""INSERT INTO puzzles SELECT {day}, tier, code, clues, kind FROM puzzles
                WHERE puzzle_id = 69;
                INSERT INTO attempts SELECT user_id, {day}, {due - DAY}, {due}, 0, 0, {viewed},
                dial, '', tries, hints, 0, 0, {solved or "NULL"}, '' FROM attempts
                WHERE user_id = {ANN.user_id} AND puzzle_id = 69;"""
            for day, (viewed, solved) in viewed_and_solved.items()
        )


@pytest.mark.parametrize("dump", [WithUntimedLocks(2, opened_at="2026-03-09 23:14")])
async def test_a_date_that_was_only_tried_again_does_not_become_one_with_open_clues(dump, stored):
    async with open_database(Settings(database=stored)) as db, db.read() as tx:
        sql = "SELECT puzzle_id FROM puzzles WHERE open_clues = 1 ORDER BY puzzle_id"
        assert await tx.column(sql) == [3, 4]


async def test_a_duel_a_coop_and_a_private_game_play_to_their_ends(opened):
    app, _ = opened
    people = {who.user_id: who for who in (ANN, BOB, CAT)}
    games = [game for who in (BOB, CAT) for game in await finding.open_games(app, who.user_id)]
    assert {game.match.setup.mode for game in games} == {Mode.DUEL, Mode.COOP, Mode.VERSUS}
    for game in games:
        while not game.match.over:
            seat = game.match.awaited[0]
            is_secret = game.match.setup.mode is Mode.VERSUS and seat not in game.match.secrets
            code = (0, 1, 2, 3) if is_secret else game.match.board_of(seat).secret
            game = await matches.take_turn(
                app,
                people[game.participants[seat].user_id],
                game.match_id,
                lambda g, s, now, c=code, secret=is_secret: turns.send(g, s, c, now, secret=secret),
            )
        assert any(board.cracked for board in game.match.boards)


async def test_a_rush_runs_on_and_the_weekly_one_is_still_due(opened, clock):
    app, _ = opened
    attempt = (await playing.enter(app, BOB, RUNNING_RUSH)).attempt
    scored = await locks.guess(app, BOB, attempt.puzzle.code, attempt.puzzle_id)
    assert scored.status.run.score == 2
    rivals = (await playing.enter(app, ANN, RUNNING_RUSH)).attempt
    await locks.guess(app, ANN, rivals.puzzle.code, rivals.puzzle_id)
    clock.now += 3 * MINUTE
    async with app.db.write() as tx:
        await tx.run("UPDATE heartbeats SET seen_at = ?", clock.now)
    await timekeeping.move_on(app, RUNNING_RUSH)
    assert await names_on(app, "rushes", Period.ALL_TIME) == {"Ann": 1, "Bob": 1}
    [weekly] = await hosting.scheduled(app, SERVER)
    assert weekly.starts_at == at("2026-03-13 20:00", "Pacific/Auckland")


async def test_languages_the_hard_lock_and_keyed_hashes_still_hold(opened):
    app, _ = opened
    assert (await languages.of_player(app, CAT.user_id, "ja")).code == "de"
    assert (await languages.of_server(app, SERVER, "fr")).code == "fr"
    assert [*await names_on(app, "hard", Period.ALL_TIME)] == ["Bob"]
    assert (await open_lock(app, ERASED, DatedLock.DAILY)).attempt.replay
