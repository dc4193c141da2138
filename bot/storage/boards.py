"""Reads the leaderboards. Every query walks one index, however many have played."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from bot.rules.boards import Leaderboard, Line, Result, Span, Standing
from bot.rules.days import Day
from bot.rules.time import Instant
from bot.storage.database import Row, Transaction
from bot.storage.standings import span_key

_ORDER = "ORDER BY score DESC, reached_at, user_id"
_UNLISTED = """SELECT user_id AS id FROM players WHERE hidden = 1
               UNION SELECT user_id FROM members WHERE guild_id = ? AND barred = 1"""
_AHEAD = "(score > ? OR score = ? AND (reached_at, user_id) < (?, ?))"


class _Place(NamedTuple):
    score: int
    reached_at: Instant
    user_id: int

    @classmethod
    def of(cls, row: Row) -> Self:
        return cls(row["score"], row["reached_at"], row["user_id"])


@dataclass(frozen=True)
class Ranking:
    """One board of one server over one span, less those who are hidden or barred."""

    tx: Transaction
    guild_id: int
    board: Leaderboard
    span: Span
    now: Instant

    @property
    def _of_one_daily(self) -> bool:
        return self.board is Leaderboard.DAILY and self.span.first == self.span.last

    @property
    def _table(self) -> str:
        return "results" if self._of_one_daily else "standings"

    def _where(self) -> tuple[str, list[object]]:
        """Everyone's lines, even those who are not listed."""
        terms: dict[str, object] = {"guild_id = ?": self.guild_id}
        if self._of_one_daily:
            terms["day = ?"] = self.span.first
        else:
            terms |= {"board = ?": self.board, "span = ?": span_key(self.span)}
        if self.board is Leaderboard.STREAKS:
            # With `>`, SQLite would walk the whole board even to find one player.
            terms |= {"score <> ?": 0, "expires_at > ?": self.now}
        return " AND ".join(terms), list(terms.values())

    async def lines(self, skip: int, most: int) -> list[Line]:
        where, args = self._where()
        # The long walk counts the unlisted too, so it stops short by as many as it passed.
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
                AND user_id NOT IN ({_UNLISTED}) {_ORDER} LIMIT ? OFFSET ?""",
            *(*args, place.score, place.score, *place, self.guild_id, most, passed),
        )
        rows = await self._rows(ids)
        return [self._line(rank, rows[user_id]) for rank, user_id in enumerate(ids, skip + 1)]

    async def size_and_line(self, user_id: int) -> tuple[int, Line | None]:
        """How many are on the board, and this player's line: both from one walk."""
        row = (await self._rows([user_id])).get(user_id)
        place = _Place.of(row) if row else _Place(0, 0, 0)  # any will do for the size
        where, args = self._where()
        count = f"SELECT COUNT(*) FROM {self._table} WHERE {where} AND score"
        tied = f"{count} = ? AND (reached_at, user_id)"
        [counts] = await self.tx.rows(
            f"""SELECT ({count} > ?) + ({tied} < (?, ?)), ({count} < ?) + ({tied} >= (?, ?))""",
            *(*args, place.score, *args, *place) * 2,
        )
        unlisted, unlisted_ahead = await self._unlisted(place)
        line = self._line(1 + counts[0] - unlisted_ahead, row) if row else None
        return counts[0] + counts[1] - unlisted, line

    async def _unlisted(self, place: _Place) -> tuple[int, int]:
        """How many are hidden or barred: in all, and ahead of this place.

        Looking these few up is several times faster than asking about each line in turn.
        """
        where, args = self._where()
        [counts] = await self.tx.rows(
            f"""SELECT COUNT(*), COUNT(*) FILTER (WHERE {_AHEAD})
                FROM ({_UNLISTED}) unlisted CROSS JOIN {self._table}
                WHERE user_id = unlisted.id AND {where}""",
            *(place.score, *place, self.guild_id, *args),
        )
        return counts[0], counts[1]

    async def _rows(self, user_ids: list[int]) -> dict[int, Row]:
        if not user_ids:
            return {}
        where, args = self._where()
        rows = await self.tx.rows(
            f"""SELECT * FROM {self._table} JOIN members USING (user_id, guild_id)
                JOIN players USING (user_id) WHERE {where} AND hidden = 0 AND barred = 0
                AND user_id IN ({", ".join("?" * len(user_ids))})""",
            *(*args, *user_ids),
        )
        return {row["user_id"]: row for row in rows}

    def _line(self, rank: int, r: Row) -> Line:
        entry: Result | Standing
        if self._of_one_daily:
            entry = Result(r["day"], r["reached_at"], r["duration"], r["tries"], r["hints"])
        else:
            entry = Standing(self.board, self.span, r["score"], r["reached_at"], r["detail"])
        return Line(rank, r["user_id"], r["name"], entry)


async def solvers(tx: Transaction, guild_id: int, day: Day) -> int:
    sql = "SELECT COUNT(*) FROM results WHERE guild_id = ? AND day = ?"
    number: int = await tx.value(sql, guild_id, day)
    return number


async def days_solved(tx: Transaction, guild_id: int, through: Day) -> list[Day]:
    """Latest first. It hops from day to day, where DISTINCT would read every result."""
    return await tx.column(
        """WITH RECURSIVE days (day) AS (
               SELECT MAX(day) FROM results WHERE guild_id = ? AND day <= ?
               UNION ALL
               SELECT (SELECT MAX(r.day) FROM results r WHERE r.guild_id = ? AND r.day < days.day)
               FROM days WHERE day IS NOT NULL
           ) SELECT day FROM days WHERE day IS NOT NULL ORDER BY day DESC""",
        *(guild_id, through, guild_id),
    )
