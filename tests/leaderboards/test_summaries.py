"""Whatever people do, every summary equals a recount from the moves."""

import asyncio
import random
from contextlib import suppress
from datetime import UTC

import pytest
from msgspec.structs import replace

from bot.app import jobs
from bot.assembly import LEADERBOARD_NAMES
from bot.core.config import is_postgres
from bot.core.days import end_of
from bot.core.jobs import JobKind, Shards
from bot.core.language import ENGLISH
from bot.core.refusal import Refusal
from bot.core.themes import Theme
from bot.core.time import HOUR, MINUTE
from bot.db import jobs as stored_jobs
from bot.db.engines import connect
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.service import preferences
from bot.features.admin import service as admin
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.service import streaks
from bot.features.daily.service.opening import open_lock
from bot.features.guessing import service as guessing
from bot.features.leaderboards.rules.leaderboards import Period
from bot.features.leaderboards.service import leaderboards, moderation, resets
from bot.features.locks.service import locks
from bot.features.matches.rules import moves, turns
from bot.features.matches.rules.game import Venue
from bot.features.matches.rules.setup import Mode, Pace, Setup
from bot.features.matches.service import lobbies, matches
from bot.features.pegs.rules.variants import choose_variant, random_code
from bot.features.privacy.service import privacy
from bot.features.rated.service import open_rated
from tests.recount import assert_summaries_match_moves

TINY = choose_variant("custom", pegs=3, colours=4, repeats=False, guesses=8, language=ENGLISH)
ZONES = {1: "America/New_York", 2: "Pacific/Auckland"}


class Crowd:
    def __init__(self, app, clock, seed):
        self.app, self.clock, self.rng = app, clock, random.Random(seed)

    def someone(self):
        user_id = self.rng.randint(101, 104)
        return Caller(user_id, f"player {user_id}", self.rng.choice([1, 1, 2]))

    async def solve(self, who):
        board = await open_lock(self.app, who, DatedLock.DAILY)
        if self.rng.random() < 0.2:
            await locks.play(
                self.app, who, board.attempt.puzzle_id, lambda a, _: a.take_hint(a.next_step())
            )
        await self.wait(self.rng.choice([0, MINUTE, 50 * MINUTE]))
        code = board.attempt.puzzle.code
        for text in [code[::-1], code][self.rng.randint(0, 1) : self.rng.choice([1, 2, 2, 2])]:
            await guessing.guess(self.app, who, text)

    async def play(self, who):
        other = replace(self.someone(), guild_id=who.guild_id)
        mode = self.rng.choice([Mode.DUEL, Mode.RACE])
        setup = Setup(mode, TINY, Pace.RELAXED, Theme.TOMB)
        if other.user_id == who.user_id:
            return
        game = await lobbies.open_game(self.app, who, setup, Venue(who.guild_id, 9))
        game = await lobbies.join(self.app, other, game.match_id)
        if mode is Mode.RACE:
            await matches.take_turn(self.app, who, game.match_id, turns.from_move(moves.start))

        def send_any(game, seat, now):
            secret = not game.match.can_guess(seat)
            return turns.send(game, seat, random_code(TINY, self.rng), now, secret=secret)

        while not game.match.over:
            with suppress(Refusal):
                mover = self.rng.choice([who, other])
                game = await matches.take_turn(self.app, mover, game.match_id, send_any)

    async def move_house(self, who):
        zone = self.rng.choice(["Honolulu", "London", "Tokyo"])
        await preferences.change(self.app, who, lambda player: player, zone)

    async def hide(self, who):
        await preferences.change(self.app, who, lambda p: replace(p, hidden=not p.hidden))

    async def lose_a_result(self, who):
        whose = self.app, who.guild_id, who.user_id
        day, _ = await moderation.find_result(*whose, "yesterday", "daily", language=ENGLISH)
        await moderation.remove_day(*whose, day, "daily")

    async def vanish(self, who):
        await privacy.delete_data(self.app, who.user_id)

    async def reset(self, who):
        await resets.begin(self.app, who.guild_id)

    async def rest(self, _):
        await self.wait(self.rng.randint(1, 14) * HOUR)

    async def crash(self, _):
        self.clock.now += self.rng.randint(1, 30) * HOUR
        await jobs.heartbeat(self.app, Shards(), returning=True)

    async def wait(self, duration):
        self.clock.now += duration
        async with self.app.db.write() as tx:
            await tx.run("UPDATE heartbeats SET seen_at = ?", self.clock.now)

    async def act(self):
        odds = {
            self.solve: 60,
            self.rest: 16,
            self.play: 5,
            self.crash: 2,
            self.move_house: 2,
            self.lose_a_result: 2,
            self.hide: 1,
            self.vanish: 0.5,
            self.reset: 0.3,
        }
        [action] = self.rng.choices(list(odds), list(odds.values()))
        with suppress(Refusal):
            await action(self.someone())
        for job in await jobs.due(self.app, JobKind.STREAK, Shards()):
            await jobs.finish(self.app, job, await streaks.recount(self.app, job.subject))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
async def test_weeks_of_random_play(app, clock, seed):
    for guild_id, zone in ZONES.items():
        await admin.configure(
            app, guild_id, lambda s, zone=zone: replace(s, channel_id=9, zone_name=zone)
        )
    await jobs.heartbeat(app, Shards(), returning=True)
    crowd, lines_seen = Crowd(app, clock, seed), 0
    for step in range(300):
        await crowd.act()
        await assert_summaries_match_moves(app)
        board, period = crowd.rng.choice(LEADERBOARD_NAMES), crowd.rng.choice(list(Period))
        page = await leaderboards.page(app, 1, 101 + step % 4, board, period, 0)
        order = [(-line.entry.score, line.entry.reached_at) for line in page.lines]
        assert order == sorted(order)
        assert page.own is None or page.own == page.lines[page.own.rank - 1]
        lines_seen += len(page.lines)
    assert lines_seen > 100


async def test_the_right_code_many_times_at_once_is_one_solve(app):
    who = Caller(101, "Ann", 1)
    code = (await open_lock(app, who, DatedLock.DAILY)).attempt.puzzle.code
    answers = await asyncio.gather(*(guessing.guess(app, who, code) for _ in range(10)))
    assert {len(board.attempt.tries) for board in answers} == {1}
    await assert_summaries_match_moves(app)


@pytest.mark.parametrize("seed", range(2))
async def test_play_from_two_processes_at_once_keeps_every_summary_right(
    app, settings, clock, seed
):
    """Four players, each in two servers, do everything at once. No error may reach one."""
    for guild_id, zone in ZONES.items():
        await admin.configure(
            app, guild_id, lambda s, zone=zone: replace(s, channel_id=9, zone_name=zone)
        )
    await jobs.heartbeat(app, Shards(), returning=True)

    async def act(crowd):
        async def solve(who):
            for board in (
                await open_lock(crowd.app, who, DatedLock.DAILY),
                await open_rated(crowd.app, who),
            ):
                attempt = board.attempt
                await locks.guess(crowd.app, who, attempt.puzzle.code, attempt.puzzle_id)

        actions = [solve] * 8 + [crowd.play, crowd.hide, crowd.lose_a_result]
        with suppress(Refusal):
            await crowd.rng.choice(actions)(crowd.someone())

    async with connect(settings.database) as db:
        # On SQLite a second writer only waits for the file, which would show nothing.
        processes = app, replace(app, db=db) if is_postgres(settings.database) else app
        crowds = [Crowd(each, clock, 10 * seed + n) for n, each in enumerate(processes)]
        for _ in range(6):
            await asyncio.gather(*map(act, crowds * 8))
            await assert_summaries_match_moves(app)
            await crowds[0].wait(24 * HOUR)
    async with app.db.read() as tx:
        assert await tx.value("SELECT COUNT(*) FROM results") > 20


async def test_a_streak_that_is_still_unsettled_does_not_wake_its_own_job(app, clock):
    who = Caller(101, "Ann", 1)
    day = (await open_lock(app, who, DatedLock.DAILY)).attempt.day
    clock.now = end_of(day, UTC) - MINUTE
    await open_lock(app, who, DatedLock.DAILY)
    clock.now += 2 * MINUTE
    later = (await open_lock(app, who, DatedLock.DAILY, day + 1)).attempt
    await locks.guess(app, who, later.puzzle.code, later.puzzle_id)
    async with app.db.write() as tx:
        due_at = await stored_jobs.due_at(tx, JobKind.STREAK, who.user_id)
        await stored_jobs.wake(tx, JobKind.STREAK, who.user_id, clock.now)  # as an outage does
    [job] = await jobs.due(app, JobKind.STREAK, Shards())
    assert await jobs.finish(app, job, again_at := await streaks.recount(app, job.subject))
    assert again_at == due_at > clock.now
