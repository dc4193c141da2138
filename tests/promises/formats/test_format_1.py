"""A database of format 1 opens whole, and its games play on."""

import asyncio
import os
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from bot.app import jobs
from bot.assembly import open_app
from bot.core.config import Settings
from bot.core.jobs import JobKind, Shards
from bot.core.time import DAY, MINUTE
from bot.db import backups, schema
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.service import languages, preferences, zones
from bot.features.accounts.store import players
from bot.features.admin import service as admin
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.service import posts, reminders
from bot.features.daily.service.opening import open_lock
from bot.features.daily.service.streaks import streak_of
from bot.features.leaderboards.rules.leaderboards import Period
from bot.features.leaderboards.service import leaderboards
from bot.features.locks.service import locks
from bot.features.matches.rules import turns
from bot.features.matches.rules.setup import Mode
from bot.features.matches.rules.state import Move, MoveKind
from bot.features.matches.service import finding, matches, refereeing
from bot.features.matches.store import duels
from tests.clock import at
from tests.promises.formats.dumps import Dump, assert_kept, rows_in

SERVER = 1000 << 22
OTTER, HERON, NEWT, ERASED = (
    Caller(user_id, name, SERVER)
    for user_id, name in enumerate(("Otter", "Heron", "Newt", "Erased"), start=101)
)
DIE_IN_MIGRATION = """
import asyncio, os, sys
from bot.core.config import Settings
from bot.db import facts, opening

async def die(*_):  # its statements have run, and its version is about to be stored
    os.kill(os.getpid(), 9)

async def migrate(tx, *versions, migrate=opening.schema.migrate):
    if versions[0]:
        facts.put = die
    await migrate(tx, *versions)

async def start():
    async with opening.open_database(Settings(database=sys.argv[1])):
        pass

opening.schema.migrate = migrate
asyncio.run(start())
"""


@pytest.fixture
def dump():
    return Dump(1, opened_at="2026-03-03 15:01")


async def test_every_table_has_rows_and_keeps_them(opened, stored):
    assert {("name", "version"), ("value", "1")} in opened[1]["facts"]
    assert_kept(opened[1], await rows_in(stored))


async def test_a_crash_in_mid_migration_loses_nothing(stored):
    before = await rows_in(stored)
    environ = os.environ | {"PYTHONPATH": str(Path(__file__).parents[3])}
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", DIE_IN_MIGRATION, stored, env=environ
    )
    assert await process.wait() == -9
    assert await rows_in(stored) == before
    async with open_app(Settings(database=stored)):
        assert_kept(before, await rows_in(stored))
    assert await backups.examine(stored, thorough=True) == len(schema.migrations())


async def test_a_half_solved_lock_plays_on(opened):
    app, _ = opened
    attempt = (await open_lock(app, OTTER, DatedLock.DAILY)).attempt
    assert (attempt.day, len(attempt.tries), attempt.crossed_off) == (62, 1, {"7"})
    hinted = await locks.play(
        app, OTTER, 62, lambda attempt, _: attempt.take_hint(attempt.next_step())
    )
    assert [hint.explained for hint in hinted.attempt.hints] == [True]
    solved = await locks.guess(app, OTTER, attempt.puzzle.code, attempt.puzzle_id)
    assert solved.progress.streak.current == 2
    week = await leaderboards.page(app, SERVER, OTTER.user_id, "daily", Period.WEEK, 0)
    assert {line.name: line.entry.detail for line in week.lines} == {"Otter": 2, "Heron": 1}


async def test_every_open_game_plays_to_its_end(opened):
    app, _ = opened
    games = await finding.open_games(app, OTTER.user_id)
    assert {game.match.setup.mode for game in games} == set(Mode)
    for game in games:
        while not game.match.over:
            seat = game.match.awaited[0]
            who = {c.user_id: c for c in (OTTER, HERON, NEWT)}[game.participants[seat].user_id]
            code = game.match.board_of(seat).secret
            game = await matches.take_turn(
                app,
                who,
                game.match_id,
                lambda g, s, now, code=code: turns.send(g, s, code, now, secret=False),
            )
        assert any(board.cracked for board in game.match.boards)
    async with app.db.read() as tx:
        assert (await duels.rating(tx, OTTER.user_id, SERVER)).games == 2
        assert (await duels.record(tx, OTTER.user_id, SERVER, against=HERON.user_id)).total() == 2


async def test_each_player_last_used_their_board_at_their_last_move(opened):
    app, _ = opened
    games = await finding.open_games(app, OTTER.user_id)
    assert games
    for game in games:
        made = game.match.made(MoveKind.JOIN, MoveKind.SECRET, MoveKind.GUESS)
        last_moves = {move.seat: move.at for move in made}
        assert all(game.participants[s].used_at == last_moves[s] for s in game.match.players)


async def test_a_duel_left_open_with_its_winner_certain_is_rated_once_as_play_goes_on(opened):
    app, _ = opened
    games = await finding.open_games(app, OTTER.user_id)
    [game] = (game for game in games if game.match.setup.mode is Mode.DUEL)
    ahead = game.match
    for seat, code in ((0, ahead.boards[0].secret), *((1, (n, n, n, 0)) for n in (1, 2, 3))):
        ahead = ahead.then(Move(seat, MoveKind.GUESS, app.now(), code))
    await refereeing.apply_ruling(app, game.match_id, lambda _: ahead)  # as format 1 stored it
    loser = next(who for who in (OTTER, HERON) if game.seat_of(who.user_id) == 1)
    for code in ("ROOO", "RYYY"):
        turn = turns.send_typed(code, loser.language, secret=False)
        await matches.take_turn(app, loser, game.match_id, turn)
    game = await matches.look(app, OTTER, game.match_id)
    assert (game.match.winner, game.match.at_stake, game.match.over) == (0, False, False)
    async with app.db.read() as tx:
        assert (await duels.rating(tx, OTTER.user_id, SERVER)).games == 2


@pytest.mark.parametrize("error", [-2 * DAY, -400 * DAY, 400 * DAY])
async def test_no_start_erases_play_whatever_the_time_seems_to_be(opened, stored, clock, error):
    app, _ = opened
    played = ("attempts", "results", "puzzles", "posts", "moves")
    before = await rows_in(stored)
    clock.now += error
    await jobs.heartbeat(app, Shards(), returning=True)
    clock.now -= error
    assert_kept({table: before[table] for table in played}, await rows_in(stored))


async def test_schedules_and_keyed_hashes_still_hold(opened, clock):
    app, _ = opened
    _, upcoming = await posts.schedule(app, SERVER)
    assert upcoming == (63, at("2026-03-04 09:00", "America/New_York"))
    reminder = await reminders.upcoming(app, HERON.user_id)
    assert (reminder.day, reminder.wait_until) == (62, at("2026-03-03 19:00", "America/New_York"))
    assert (await open_lock(app, ERASED, DatedLock.DAILY)).attempt.replay
    clock.now += MINUTE
    assert await jobs.due(app, JobKind.MATCH, Shards())


async def test_a_server_stays_in_english_and_its_players_follow_their_discord(opened):
    app, _ = opened
    assert (await languages.of_server(app, SERVER, "de")).code == "en"
    assert (await languages.of_server(app, SERVER + 1, "de")).code == "de"
    assert (await languages.of_player(app, OTTER.user_id, "de")).code == "de"


async def test_players_who_never_chose_a_zone_follow_their_server_from_now_on(opened):
    app, _ = opened
    await admin.configure(app, SERVER, lambda server: replace(server, zone_name="Asia/Tokyo"))
    await zones.move_followers(app, SERVER)
    assert (await preferences.change(app, OTTER, lambda p: p)).zone_name == "Asia/Tokyo"
    async with app.db.read() as tx:
        assert (await streak_of(tx, await players.load(tx, OTTER.user_id), app.now())).current == 1
    assert await jobs.due(app, JobKind.SURVEY, Shards())
