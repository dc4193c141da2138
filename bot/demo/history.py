"""Fills the demo with some weeks of past play, through the real services on a separate clock.

The bot's own clock never jumps, so it records no outage.
"""

from collections.abc import Awaitable, Callable
from datetime import UTC
from functools import partial
from random import Random
from string import digits

from msgspec.structs import replace

from bot.app.context import App
from bot.core.days import Day, start_of, today
from bot.core.themes import DEFAULT_THEME
from bot.core.time import DAY, MINUTE, SECOND, Instant
from bot.demo.cast import CAST, SLOWER
from bot.features.accounts.rules.players import Caller
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.service.opening import open_lock
from bot.features.daily_pegs.rules.attempt import PegsAttempt
from bot.features.daily_pegs.service import playing as pegs
from bot.features.leaderboards.service import podiums
from bot.features.locks.service import locks
from bot.features.matches.rules import moves, turns
from bot.features.matches.rules.game import Game, Venue
from bot.features.matches.rules.setup import Mode, Pace, Seat, Setup
from bot.features.matches.rules.state import Phase
from bot.features.matches.service import lobbies, matches, refereeing
from bot.features.pegs.rules.strategies import Level, next_guess
from bot.features.pegs.rules.variants import CLASSIC, random_code
from bot.features.rated.service import open_rated
from bot.features.rush.rules.event import MINUTES
from bot.features.rush.service import hosting, playing, stock, timekeeping

DAYS = 42
DAYS_OF_DUELS = 20
DAYS_OF_HARD_LOCKS = (*range(9), 14, 23, 31, 38)
DAYS_OF_PEGS = (*range(7), 15, 24, 32)
DAYS_OF_PRACTICE = 12
DAYS_OF_RACES = (0, 1, 2, 4, 7, 11, 16, 23, 31, 38)  # days ago, so that each period has some
DAYS_OFF = (5, 24, 25, 26)  # days ago: the visitor loses one streak, and a freeze saves the next
LONGEST_ACTIVITY = 20 * MINUTE
MOST_WRONG_TRIES = 4
A_MOVE = 20 * SECOND

Activity = Callable[[], Awaitable[None]]


class History:
    def __init__(self, app: App, callers: list[Caller], venue: Venue) -> None:
        self._present = self._now = app.now()
        self._rng = Random(1)
        self._app = replace(app, now=lambda: self._now, rng=self._rng)
        self._habits = dict(zip(callers, CAST, strict=True))
        self._visitor = callers[0]
        self._venue = venue

    async def play(self) -> None:
        last = today(self._present, UTC)
        for day in range(max(1, last - DAYS), last + 1):
            await self._play_day(day, self._activities(days_ago=last - day))
            await podiums.close_due(self._app, self._venue.guild_id or 0)

    def _activities(self, days_ago: int) -> list[Activity]:
        rng, everyone = self._rng, list(self._habits)
        away = [self._visitor] if days_ago in (0, *DAYS_OFF) else []
        activities: list[Activity] = [
            partial(self._solve, who, DatedLock.DAILY)
            for who, habits in self._habits.items()
            if who not in away and rng.random() < habits.turns_up
        ]
        if days_ago in DAYS_OF_HARD_LOCKS:
            keen = rng.sample([who for who in everyone if who not in away], 3)
            activities += [partial(self._solve, who, DatedLock.HARD) for who in keen]
        if days_ago in DAYS_OF_PEGS:
            keen = rng.sample([who for who in everyone if who not in away], 3)
            activities += [partial(self._crack, who) for who in keen]
        if 0 < days_ago <= DAYS_OF_PRACTICE:
            activities += [partial(self._solve, who, None) for who in everyone[:3]]
        if days_ago < DAYS_OF_DUELS:
            sides = rng.sample(everyone, 4)
            activities += [partial(self._match, Mode.DUEL, pair) for pair in (sides[:2], sides[2:])]
        if days_ago in DAYS_OF_RACES:
            activities.append(partial(self._match, Mode.RACE, rng.sample(everyone, 3)))
            activities.append(partial(self._rush, rng.sample(everyone, 3)))
        rng.shuffle(activities)
        return activities

    async def _play_day(self, day: Day, activities: list[Activity]) -> None:
        midnight = start_of(day, UTC)
        latest_start = min(DAY, self._present - midnight) - LONGEST_ACTIVITY
        if latest_start <= 0:
            return
        starts = sorted(self._rng.randrange(latest_start) for _ in activities)
        for start, activity in zip(starts, activities, strict=True):
            self._now = midnight + start
            await activity()

    async def _solve(self, who: Caller, kind: DatedLock | None) -> None:
        """Solves a dated lock, or else a rated one."""
        opening = open_lock(self._app, who, kind) if kind else open_rated(self._app, who)
        attempt = (await opening).attempt
        puzzle, rng, habits = attempt.puzzle, self._rng, self._habits[who]
        wrong: set[str] = set()
        while len(wrong) < MOST_WRONG_TRIES and rng.random() < habits.slips:
            wrong.add("".join(rng.sample(digits, puzzle.length)))
        codes = [*sorted(wrong - {puzzle.code}), puzzle.code]
        seconds = habits.seconds * rng.uniform(0.6, 1.7) * SLOWER[puzzle.tier]

        if rng.random() < habits.slips / 2:
            await locks.play(
                self._app, who, attempt.puzzle_id, lambda a, _: a.take_hint(a.next_step())
            )
        for code in codes:
            self._now += int(seconds * SECOND / len(codes))
            await locks.guess(self._app, who, code, attempt.puzzle_id)

    async def _crack(self, who: Caller) -> None:
        def guess(attempt: PegsAttempt, now: Instant) -> PegsAttempt:
            return attempt.guess(next_guess(Level.MEDIUM, CLASSIC, attempt.rows, self._rng), now)

        attempt = (await pegs.open_board(self._app, who, None)).attempt
        while not attempt.over:
            self._now += A_MOVE
            attempt = (await pegs.play(self._app, who, attempt.day, guess)).attempt

    async def _match(self, mode: Mode, seated: list[Caller]) -> None:
        app, (host, *guests) = self._app, seated
        setup = Setup(mode, CLASSIC, Pace.LIVE, DEFAULT_THEME)
        game = await lobbies.open_game(app, host, setup, self._venue)
        for guest in guests:
            game = await lobbies.join(app, guest, game.match_id)
        if mode.is_round:
            game = await matches.take_turn(app, host, game.match_id, turns.from_move(moves.start))
        while game.match.awaited:
            self._now += A_MOVE
            who = seated[self._rng.choice(game.match.awaited)]
            game = await matches.take_turn(app, who, game.match_id, partial(self._move, who))
        # Otherwise the bot would now post every one of these games, each with a thread.
        await refereeing.update_venue(app, game.match_id, moves_shown=len(game.match.moves))

    async def _rush(self, racers: list[Caller]) -> None:
        app = self._app
        rush = await hosting.open_rush(app, racers[0], self._venue.channel_id, MINUTES[0])
        await stock.make_locks(app, rush, most=len(racers) + 1)
        await timekeeping.note_shown(app, rush.rush_id, {"card_id": rush.rush_id})
        self._now = rush.starts_at
        await timekeeping.move_on(app, rush.rush_id)
        for solves, who in enumerate(racers, 1):
            for _ in range(solves):
                board = await playing.enter(app, who, rush.rush_id)
                assert board is not None
                self._now += A_MOVE
                await locks.guess(app, who, board.attempt.puzzle.code, board.attempt.puzzle_id)
        self._now = rush.ends_at()
        await timekeeping.move_on(app, rush.rush_id)
        await timekeeping.note_shown(app, rush.rush_id, {"card_id": None})  # so nothing is posted

    def _move(self, who: Caller, game: Game, seat: Seat, now: Instant) -> Game:
        if game.match.phase is Phase.SETTING:
            return turns.send(game, seat, random_code(CLASSIC, self._rng), now, secret=True)
        code = next_guess(self._habits[who].level, CLASSIC, game.match.rows_of(seat), self._rng)
        return turns.send(game, seat, code, now, secret=False)
