"""Reads the leaderboards. A player who is hidden, barred or gone is "unlisted".

A server may have 50,000 players, so each query is written to walk a single index. Testing every
line for being unlisted is slow, so the unlisted are counted apart and subtracted.
"""

from collections import Counter
from typing import NamedTuple, Self

from msgspec import Struct

from bot.core.days import Day, Span
from bot.core.time import Duration, Instant
from bot.db.database import Row, Transaction
from bot.features.leaderboards.leaderboard import Basis, Leaderboard
from bot.features.leaderboards.rules.leaderboards import DAILY, Line, Result, Standing
from bot.features.leaderboards.store import results
from bot.features.leaderboards.store.standings import span_key

_DAILY = f"leaderboard = '{DAILY}'"
_OF_A_DAY = "guild_id = ? AND leaderboard = ? AND day = ?"
_ORDER = "ORDER BY score DESC, reached_at, user_id"
_BARRED = "SELECT user_id AS id FROM members WHERE guild_id = ? AND barred = 1"
_UNCOUNTED = f"""{_BARRED}
                 UNION SELECT user_id FROM members WHERE guild_id = ? AND left_at IS NOT NULL"""
# The condition must match that of the index members_unlisted, or the index is not used.
UNLISTED = """SELECT user_id AS id FROM members
              WHERE guild_id = ? AND (hidden = 1 OR barred = 1 OR left_at IS NOT NULL)"""
LISTED = "hidden = 0 AND barred = 0 AND left_at IS NULL"  # of a row of `members`
_AHEAD = "(score > ? OR score = ? AND (reached_at, user_id) < (?, ?))"
_LINES_A_LOOK_UP = 16  # walking this many lines costs about as much as looking up one


class _Position(NamedTuple):
    """What lines are sorted by."""

    score: int
    reached_at: Instant
    user_id: int

    @classmethod
    def of(cls, row: Row) -> Self:
        return cls(row["score"], row["reached_at"], row["user_id"])


class Ranking(Struct, frozen=True):
    """One leaderboard of one server over one span, less those who are hidden, barred or gone.

    The higher score comes first, and then whoever got there first.
    """

    tx: Transaction
    guild_id: int
    leaderboard: Leaderboard
    span: Span
    now: Instant

    @property
    def _ranks_results(self) -> bool:
        return self.leaderboard.basis is Basis.RESULTS and self.span.first == self.span.last

    @property
    def _table(self) -> str:
        return "results" if self._ranks_results else "standings"

    def _where(self) -> tuple[str, list[object]]:
        """The condition and arguments that select every line, listed or not."""
        terms: dict[str, object] = {"guild_id = ?": self.guild_id}
        if self._ranks_results:
            terms |= {"leaderboard = ?": self.leaderboard.name, "day = ?": self.span.first}
        else:
            terms |= {"board = ?": self.leaderboard.name, "span = ?": span_key(self.span)}
        if self.leaderboard.best_scores_on:
            # With `>`, SQLite would walk the whole leaderboard even to find one player.
            terms |= {"score <> ?": 0, "expires_at > ?": self.now}
        return " AND ".join(terms), list(terms.values())

    async def shares_places(self) -> bool:
        return await self.leaderboard.shares_places(self.tx, self.span)

    async def lines(self, skip: int, most: int) -> list[Line]:
        """At most this many listed lines, after skipping some."""
        where, args = self._where()
        # OFFSET is fast only without a filter, so first skip that many lines, listed or not. Then
        # skip one more listed line for each unlisted one that was passed.
        sql = f"""SELECT score, reached_at, user_id FROM {self._table}
                  WHERE {where} {_ORDER} LIMIT 1 OFFSET ?"""
        near = await self.tx.row(sql, *args, skip)
        if near is None:
            return []
        position = _Position.of(near)
        _, passed = await self._unlisted(position) if skip else (0, 0)
        sql = f"""SELECT user_id FROM {self._table} WHERE {where} AND score <= ? AND NOT {_AHEAD}
                  AND user_id NOT IN ({UNLISTED}) {_ORDER} LIMIT ? OFFSET ?"""
        ids = await self.tx.column(
            sql, *args, position.score, position.score, *position, self.guild_id, most, passed
        )
        rows = await self._rows(ids)
        ranks = {user_id: rank for rank, user_id in enumerate(ids, skip + 1)}
        if ids and await self.shares_places():
            # The first line's equals may begin on an earlier page, so its rank is counted.
            best = rows[ids[0]]["score"]
            shared = {best: (await self._size_and_rank(_Position(best, 0, 0)))[1] if skip else 1}
            ranks = {i: shared.setdefault(rows[i]["score"], rank) for i, rank in ranks.items()}
        return [self._line(rank, rows[user_id]) for user_id, rank in ranks.items()]

    async def size_and_line(self, user_id: int) -> tuple[int, Line | None]:
        """How many players are listed, and this player's line if they are one of them."""
        row = (await self._rows([user_id])).get(user_id)
        position = _Position.of(row) if row else _Position(0, 0, 0)  # any gives the size
        if await self.shares_places():
            position = _Position(position.score, 0, 0)  # ahead of all who equal it
        size, rank = await self._size_and_rank(position)
        return size, self._line(rank, row) if row else None

    async def count_with(self, score: int) -> int:
        """How many listed players have exactly this score."""
        where, args = self._where()
        sql = f"""SELECT COUNT(*) FROM {self._table}
                  WHERE {where} AND score = ? AND user_id NOT IN ({UNLISTED})"""
        count: int = await self.tx.value(sql, *args, score, self.guild_id)
        return count

    async def _size_and_rank(self, position: _Position) -> tuple[int, int]:
        """How many players are listed, and the rank that a line at this position has."""
        where, args = self._where()
        count = f"SELECT COUNT(*) FROM {self._table} WHERE {where} AND score"
        tied = f"{count} = ? AND (reached_at, user_id)"
        one_side = [*args, position.score, *args, *position]  # ahead of it, or not
        [counts] = await self.tx.rows(
            f"""SELECT ({count} > ?) + ({tied} < (?, ?)), ({count} < ?) + ({tied} >= (?, ?)),
                (SELECT COUNT(*) FROM ({UNLISTED}) unlisted)""",
            *one_side,
            *one_side,
            self.guild_id,
        )
        ahead, size, to_leave_out = counts[0], counts[0] + counts[1], counts[2]
        if to_leave_out:
            is_short = size < to_leave_out * _LINES_A_LOOK_UP
            unlisted, unlisted_ahead = await self._unlisted(position, walk=is_short)
            ahead, size = ahead - unlisted_ahead, size - unlisted
        return size, 1 + ahead

    async def _unlisted(self, position: _Position, *, walk: bool = False) -> tuple[int, int]:
        """How many lines are unlisted: in all, and ahead of this position.

        It looks up each unlisted player, which is several times faster on a long leaderboard, or
        with `walk` goes through every line, which is faster on a short one.
        """
        where, args = self._where()
        line = f"FROM {self._table} WHERE {where} AND user_id"
        sql = (
            f"SELECT {_AHEAD}, COUNT(*) {line} + 0 IN ({UNLISTED})"  # + 0 forbids a look-up
            if walk
            # Not a join, for which PostgreSQL would walk the leaderboard after all.
            else f"SELECT (SELECT {_AHEAD} {line} = id), COUNT(*) FROM ({UNLISTED}) unlisted"
        )
        rows = await self.tx.rows(
            f"{sql} GROUP BY 1", position.score, *position, *args, self.guild_id
        )
        by_is_ahead = Counter({row[0]: row[1] for row in rows})
        return by_is_ahead[True] + by_is_ahead[False], by_is_ahead[True]

    async def _rows(self, user_ids: list[int]) -> dict[int, Row]:
        """The rows of those of these players who are listed."""
        if not user_ids:
            return {}
        where, args = self._where()
        sql = f"""SELECT * FROM {self._table} JOIN members USING (user_id, guild_id)
                  WHERE {where} AND {LISTED}
                  AND user_id IN ({", ".join("?" * len(user_ids))})"""
        rows = await self.tx.rows(sql, *args, *user_ids)
        return {row["user_id"]: row for row in rows}

    def _line(self, rank: int, row: Row) -> Line:
        entry: Result | Standing
        if self._ranks_results:
            entry = results.from_row(row)
        else:
            figures = row["score"], row["reached_at"], row["detail"]
            entry = Standing(self.leaderboard.name, self.span, *figures)
        return Line(rank, row["user_id"], row["name"], entry)


async def solvers(tx: Transaction, guild_id: int, day: Day, leaderboard: str = DAILY) -> int:
    """How many solved a date's puzzle. The hidden count too, as a number names nobody."""
    sql = f"""SELECT (SELECT COUNT(*) FROM results WHERE {_OF_A_DAY}) - (
                  SELECT COUNT(*) FROM ({_UNCOUNTED}) uncounted CROSS JOIN results
                  WHERE user_id = uncounted.id AND {_OF_A_DAY}
              )"""
    of_the_day = guild_id, leaderboard, day
    number: int = await tx.value(sql, *of_the_day, guild_id, guild_id, *of_the_day)
    return number


async def latest_solvers(tx: Transaction, guild_id: int, day: Day, most: int) -> dict[int, str]:
    """The names of the listed players who solved a date's daily last, by id, latest first."""
    rows = await tx.rows(
        f"""SELECT user_id, name FROM (
                SELECT user_id, guild_id, reached_at FROM results
                WHERE {_OF_A_DAY} AND user_id NOT IN ({UNLISTED})
                ORDER BY reached_at DESC, user_id LIMIT ?
            ) latest JOIN members USING (user_id, guild_id) ORDER BY reached_at DESC, user_id""",
        guild_id,
        DAILY,
        day,
        guild_id,
        most,
    )
    return {row["user_id"]: row["name"] for row in rows}


async def median_time(
    tx: Transaction, guild_id: int, leaderboard: str, day: Day
) -> Duration | None:
    """The median time of a date's listed solvers. None unless two or more were timed."""
    timed = f"""FROM results WHERE {_OF_A_DAY} AND duration IS NOT NULL
                AND user_id NOT IN ({UNLISTED})"""
    args = guild_id, leaderboard, day, guild_id
    if (count := await tx.value(f"SELECT COUNT(*) {timed}", *args)) < 2:
        return None
    sql = f"SELECT duration {timed} ORDER BY duration LIMIT ? OFFSET ?"
    middle: list[Duration] = await tx.column(sql, *args, 2 - count % 2, (count - 1) // 2)
    return sum(middle) // len(middle)


async def days_solved(tx: Transaction, guild_id: int, through: Day) -> list[Day]:
    """The dates on which anyone solved the daily, latest first.

    The query hops from day to day, since DISTINCT would read every result.
    """
    latest = f"""SELECT r.day FROM results r WHERE r.guild_id = ? AND r.user_id NOT IN ({_BARRED})
                 AND {_DAILY} AND r.day <= {{}} ORDER BY r.day DESC LIMIT 1"""
    sql = f"""WITH RECURSIVE days (day) AS (
                  SELECT ({latest.format("?")})
                  UNION ALL
                  SELECT ({latest.format("days.day - 1")}) FROM days WHERE day IS NOT NULL
              ) SELECT day FROM days WHERE day IS NOT NULL ORDER BY day DESC"""
    return await tx.column(sql, guild_id, guild_id, through, guild_id, guild_id)
