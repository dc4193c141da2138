"""Reads the leaderboards. Every query walks one index, however many have played."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple, Self

from bot.core.days import Day, Span
from bot.core.time import Instant
from bot.db.database import Row, Transaction
from bot.features.leaderboards.leaderboard import Basis, Leaderboard
from bot.features.leaderboards.rules.leaderboards import DAILY, Line, Result, Standing
from bot.features.leaderboards.store import results
from bot.features.leaderboards.store.standings import span_key

_DAILY = f"leaderboard = '{DAILY}'"
_ORDER = "ORDER BY score DESC, reached_at, user_id"
_BARRED = "SELECT user_id AS id FROM members WHERE guild_id = ? AND barred = 1"
_UNCOUNTED = f"""{_BARRED}
                 UNION SELECT user_id FROM members WHERE guild_id = ? AND left_at IS NOT NULL"""
# Worded as the index members_unlisted is, or it would not be used.
UNLISTED = """SELECT user_id AS id FROM members
              WHERE guild_id = ? AND (hidden = 1 OR barred = 1 OR left_at IS NOT NULL)"""
_AHEAD = "(score > ? OR score = ? AND (reached_at, user_id) < (?, ?))"
_LINES_A_LOOK_UP = 16  # walking so many costs about as much as finding one player's


class _Place(NamedTuple):
    score: int
    reached_at: Instant
    user_id: int

    @classmethod
    def of(cls, row: Row) -> Self:
        return cls(row["score"], row["reached_at"], row["user_id"])


@dataclass(frozen=True)
class Ranking:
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
        # Skipping is fast only if it counts the unlisted too. The second query skips those again.
        near = await self.tx.row(
            f"""SELECT score, reached_at, user_id FROM {self._table}
                WHERE {where} {_ORDER} LIMIT 1 OFFSET ?""",
            *(*args, skip),
        )
        if near is None:
            return []
        place = _Place.of(near)
        _, passed = await self._unlisted(place) if skip else (0, 0)
        ids = await self.tx.column(
            f"""SELECT user_id FROM {self._table} WHERE {where} AND score <= ? AND NOT {_AHEAD}
                AND user_id NOT IN ({UNLISTED}) {_ORDER} LIMIT ? OFFSET ?""",
            *(*args, place.score, place.score, *place, self.guild_id, most, passed),
        )
        rows = await self._rows(ids)
        ranks = {user_id: rank for rank, user_id in enumerate(ids, skip + 1)}
        if ids and await self.shares_places():
            best = rows[ids[0]]["score"]
            shared = {best: (await self._size_and_rank(_Place(best, 0, 0)))[1] if skip else 1}
            ranks = {i: shared.setdefault(rows[i]["score"], rank) for i, rank in ranks.items()}
        return [self._line(rank, rows[user_id]) for user_id, rank in ranks.items()]

    async def size_and_line(self, user_id: int) -> tuple[int, Line | None]:
        """How many are on the leaderboard, and this player's line: both from one walk."""
        row = (await self._rows([user_id])).get(user_id)
        place = _Place.of(row) if row else _Place(0, 0, 0)  # any will do for the size
        if await self.shares_places():
            place = _Place(place.score, 0, 0)  # ahead of all who equal it
        size, rank = await self._size_and_rank(place)
        return size, self._line(rank, row) if row else None

    async def count_with(self, score: int) -> int:
        """How many listed players have exactly this score."""
        where, args = self._where()
        sql = f"""SELECT COUNT(*) FROM {self._table}
                  WHERE {where} AND score = ? AND user_id NOT IN ({UNLISTED})"""
        count: int = await self.tx.value(sql, *args, score, self.guild_id)
        return count

    async def _size_and_rank(self, place: _Place) -> tuple[int, int]:
        where, args = self._where()
        count = f"SELECT COUNT(*) FROM {self._table} WHERE {where} AND score"
        tied = f"{count} = ? AND (reached_at, user_id)"
        [counts] = await self.tx.rows(
            f"""SELECT ({count} > ?) + ({tied} < (?, ?)), ({count} < ?) + ({tied} >= (?, ?)),
                (SELECT COUNT(*) FROM ({UNLISTED}) unlisted)""",
            *(*args, place.score, *args, *place) * 2,
            self.guild_id,
        )
        ahead, size, to_leave_out = counts[0], counts[0] + counts[1], counts[2]
        if to_leave_out:
            is_short = size < to_leave_out * _LINES_A_LOOK_UP
            unlisted, unlisted_ahead = await self._unlisted(place, walk=is_short)
            ahead, size = ahead - unlisted_ahead, size - unlisted
        return size, 1 + ahead

    async def _unlisted(self, place: _Place, *, walk: bool = False) -> tuple[int, int]:
        """How many are not listed: in all, and ahead of this place.

        Among many lines, looking these few up is several times faster than a `walk` of them all.
        """
        where, args = self._where()
        line = f"FROM {self._table} WHERE {where} AND user_id"
        sql = (
            f"SELECT {_AHEAD}, COUNT(*) {line} + 0 IN ({UNLISTED})"  # a sum cannot be looked up
            if walk
            # Not a join, for which PostgreSQL would walk the leaderboard after all.
            else f"SELECT (SELECT {_AHEAD} {line} = id), COUNT(*) FROM ({UNLISTED}) unlisted"
        )
        rows = await self.tx.rows(f"{sql} GROUP BY 1", place.score, *place, *args, self.guild_id)
        by_is_ahead = Counter({row[0]: row[1] for row in rows})
        return by_is_ahead[True] + by_is_ahead[False], by_is_ahead[True]

    async def _rows(self, user_ids: list[int]) -> dict[int, Row]:
        if not user_ids:
            return {}
        where, args = self._where()
        rows = await self.tx.rows(
            f"""SELECT * FROM {self._table} JOIN members USING (user_id, guild_id)
                WHERE {where} AND hidden = 0 AND barred = 0 AND left_at IS NULL
                AND user_id IN ({", ".join("?" * len(user_ids))})""",
            *(*args, *user_ids),
        )
        return {row["user_id"]: row for row in rows}

    def _line(self, rank: int, r: Row) -> Line:
        entry: Result | Standing
        if self._ranks_results:
            entry = results.from_row(r)
        else:
            entry = Standing(
                self.leaderboard.name, self.span, r["score"], r["reached_at"], r["detail"]
            )
        return Line(rank, r["user_id"], r["name"], entry)


async def solvers(tx: Transaction, guild_id: int, day: Day) -> int:
    """How many solved a date's daily. The hidden count too, as a number names nobody."""
    number: int = await tx.value(
        f"""SELECT (SELECT COUNT(*) FROM results WHERE guild_id = ? AND {_DAILY} AND day = ?) - (
                SELECT COUNT(*) FROM ({_UNCOUNTED}) uncounted CROSS JOIN results
                WHERE user_id = uncounted.id AND guild_id = ? AND {_DAILY} AND day = ?
            )""",
        *(guild_id, day, guild_id, guild_id, guild_id, day),
    )
    return number


async def days_solved(tx: Transaction, guild_id: int, through: Day) -> list[Day]:
    """The dates on which anyone solved the daily, latest first.

    The query hops from day to day, since DISTINCT would read every result.
    """
    latest = f"""SELECT r.day FROM results r WHERE r.guild_id = ? AND r.user_id NOT IN ({_BARRED})
                 AND {_DAILY} AND r.day <= {{}} ORDER BY r.day DESC LIMIT 1"""
    return await tx.column(
        f"""WITH RECURSIVE days (day) AS (
                SELECT ({latest.format("?")})
                UNION ALL
                SELECT ({latest.format("days.day - 1")}) FROM days WHERE day IS NOT NULL
            ) SELECT day FROM days WHERE day IS NOT NULL ORDER BY day DESC""",
        *(guild_id, guild_id, through, guild_id, guild_id),
    )


async def days_in_the_top(tx: Transaction, guild_id: int, user_id: int, places: int) -> list[Day]:
    """The dates on which a player would be in the daily's first places, if they were listed."""
    return await tx.column(
        f"""SELECT day FROM results own WHERE user_id = ? AND guild_id = ? AND {_DAILY}
            AND NOT EXISTS (
                SELECT 1 FROM results r WHERE r.guild_id = own.guild_id AND r.day = own.day
                AND {_DAILY} AND r.score >= own.score AND r.user_id NOT IN ({UNLISTED}) AND (
                    r.score > own.score
                    OR (r.reached_at, r.user_id) < (own.reached_at, own.user_id)
                ) LIMIT 1 OFFSET ?
            )""",
        *(user_id, guild_id, guild_id, places - 1),
    )
