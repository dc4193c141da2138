"""Whom a daily post counts and names: its own date's solvers, and those of the day before."""

from collections.abc import Iterable
from itertools import product
from typing import Protocol, TypeVar

from msgspec import Struct

from bot.app.context import App
from bot.core.days import Day, Span
from bot.core.outages import excused_days
from bot.db import outages
from bot.db.database import Transaction
from bot.features.accounts.store import servers
from bot.features.daily.rules.dated_locks import Dated, DatedLock
from bot.features.daily.rules.posts import (
    ALL_NAMED_UP_TO,
    HONOURS,
    LATEST_NAMED,
    NAMED_FOR_AN_HONOUR,
    Honoured,
    Recap,
    Turnout,
)
from bot.features.daily.rules.streaks import server_streak
from bot.features.daily.store import excuses, honours
from bot.features.leaderboards.leaderboard import leaderboard_named
from bot.features.leaderboards.rules.leaderboards import DAILY
from bot.features.leaderboards.rules.podiums import PLACES
from bot.features.leaderboards.store import podiums, rankings
from bot.features.locks.rules.puzzle import Puzzle
from bot.features.locks.rules.recognition import has_code
from bot.features.locks.store import attempts, puzzles


class _Named(Protocol):
    @property
    def user_id(self) -> int: ...
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=_Named)


class _Spoilers(Struct, frozen=True):
    """Keeps off a post each name that has the code of a lock which its player has finished.

    A solver could otherwise tell everyone the answer by taking it as a nickname. Anyone else is
    named whatever their name, or they could test a code by seeing whether it was left out.
    """

    tx: Transaction
    locks: dict[int, Puzzle]  # by id

    async def tells(self, user_id: int, name: str) -> bool:
        for puzzle_id, lock in self.locks.items():
            if has_code(name, lock):
                attempt = await attempts.find(self.tx, user_id, puzzle_id)
                if attempt and attempt.over:
                    return True
        return False

    async def left_out_of(self, people: Iterable[Named]) -> list[Named]:
        return [each for each in people if not await self.tells(each.user_id, each.name)]


async def on_post(app: App, tx: Transaction, guild_id: int, day: Day) -> tuple[Turnout, Recap]:
    ids = (kind.id_of(each) for kind, each in product(DatedLock, (day - 1, day)))
    spoilers = _Spoilers(tx, {each: lock for each in ids if (lock := await puzzles.find(tx, each))})
    turnout = await _turnout(_ranking(app, tx, guild_id, day), spoilers)
    return turnout, await _recap(_ranking(app, tx, guild_id, day - 1), spoilers)


def _ranking(app: App, tx: Transaction, guild_id: int, day: Day) -> rankings.Ranking:
    return rankings.Ranking(tx, guild_id, leaderboard_named(app, DAILY), Span(day, day), app.now())


async def _turnout(ranking: rankings.Ranking, spoilers: _Spoilers) -> Turnout:
    tx, guild_id, day = ranking.tx, ranking.guild_id, ranking.span.first
    solvers = {kind: await rankings.solvers(tx, guild_id, day, kind) for kind in Dated}
    if not solvers[Dated.DAILY]:
        return Turnout(solvers, None, [])
    first = [line for line in await ranking.lines(0, 2) if line.rank == 1]
    leader = first[0] if len(first) == 1 and await spoilers.left_out_of(first) else None
    latest = await rankings.latest_solvers(tx, guild_id, day, LATEST_NAMED)
    latest.pop(leader.user_id if leader else 0, None)
    names = [name for user_id, name in latest.items() if not await spoilers.tells(user_id, name)]
    return Turnout(solvers, leader, names)


async def _recap(ranking: rankings.Ranking, spoilers: _Spoilers) -> Recap:
    tx, guild_id, day = ranking.tx, ranking.guild_id, ranking.span.first
    solvers, lines = (
        await rankings.solvers(tx, guild_id, day),
        await ranking.lines(0, ALL_NAMED_UP_TO + 1),
    )
    top, tied = [line for line in lines if line.rank <= PLACES], 0
    others: list[str] = []
    honoured: list[Honoured] = []
    if len(lines) <= ALL_NAMED_UP_TO:
        others = [line.name for line in await spoilers.left_out_of(lines) if line not in top]
    else:
        # Naming some of those who share a place would favour the earliest zones.
        top = [line for line in lines if line.rank < lines[PLACES].rank]
        if len(top) < PLACES:
            tied = await ranking.count_with(lines[PLACES].entry.score)
        on_podium = {line.user_id for line in top}
        for feat in HONOURS:
            found = await honours.greatest(tx, guild_id, day, feat, NAMED_FOR_AN_HONOUR + PLACES)
            named = [e for e in await spoilers.left_out_of(found) if e.user_id not in on_podium]
            honoured += named[:NAMED_FOR_AN_HONOUR]
    excused = excused_days(await outages.since(tx, 0), (await servers.load(tx, guild_id)).zone)
    excused |= await excuses.days_of_server(tx, guild_id)
    streak = server_streak(await rankings.days_solved(tx, guild_id, day), day, excused)
    closed = [
        podium._replace(places=tuple(await spoilers.left_out_of(podium.places)))
        for podium in await podiums.on_post(tx, guild_id, day + 1)
    ]
    top = await spoilers.left_out_of(top)
    return Recap(solvers, top, tied, others, honoured, streak, tuple(closed))
