"""A database of format 3 opens whole, and its games play on."""

import pytest

from bot.features.accounts.rules.players import Caller
from bot.features.challenges.service import playing as challenges
from bot.features.daily_pegs.service import playing as pegs
from bot.features.leaderboards.rules.ratings import Outcome
from bot.features.locks.service import locks
from bot.features.matches.service import finding
from bot.features.rated.service import open_rated
from tests.promises.formats.dumps import Dump, assert_kept, rows_in

SERVER = 1456074443980800023
DAN, FAY, GUS = (
    Caller(SERVER + step, name, SERVER) for step, name in ((9, "Dan"), (10, "Fay"), (11, "Gus"))
)
CHALLENGE = 277363986821344355


@pytest.fixture
def dump():
    return Dump(3, opened_at="2026-03-09 23:47")


async def test_every_table_has_rows_and_keeps_them(opened, stored):
    assert_kept(opened[1], await rows_in(stored))


async def test_a_daily_code_breaker_is_cracked_on_time(opened):
    app, _ = opened
    attempt = (await pegs.open_board(app, FAY, None)).attempt
    cracked = await pegs.play(app, FAY, attempt.day, lambda a, now: a.guess(a.secret, now))
    assert (attempt.secret, bool(cracked.attempt.result)) == ((0, 5, 4, 1), True)


async def test_an_open_rated_lock_is_settled_and_another_follows(opened):
    app, _ = opened
    board = await open_rated(app, GUS)
    lost = await locks.give_up(app, GUS, board.attempt.puzzle_id)
    assert (board.game.number, lost.game.outcome) == (2, Outcome.LOSS)
    assert (await open_rated(app, GUS)).game.before == lost.game.after < board.game.before


async def test_a_challenge_still_takes_players(opened):
    app, _ = opened
    attempt = (await challenges.enter(app, FAY, CHALLENGE)).attempt
    solved = await locks.guess(app, FAY, attempt.puzzle.code, CHALLENGE)
    assert (solved.to_beat.duration, solved.rank[0]) == (40_000, 1)


async def test_a_duel_on_a_groups_card_is_still_open(opened):
    app, _ = opened
    [game] = await finding.open_games(app, GUS.user_id)
    assert (game.venue.guild_id, game.match.can_guess(game.seat_of(DAN.user_id))) == (None, True)
