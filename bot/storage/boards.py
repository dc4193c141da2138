"""Reads the leaderboards. Every query walks one index, however many have played."""

from dataclasses import dataclass

from bot.rules.boards import Board, Line, Result, Span, Standing
from bot.rules.days import Day
from bot.rules.time import Instant
from bot.storage.database import Row, Transaction
from bot.storage.standings import span_key

_ORDER = "ORDER BY score DESC, reached_at, user_id"
_UNLISTED = """SELECT user_id FROM players WHERE hidden = 1
               UNION ALL SELECT user_id FROM members WHERE guild_id = ? AND barred = 1"""


@dataclass(frozen=True)
class Ranking:
    """One board of one server over one span, less those who are hidden or barred."""

    tx: Transaction
    guild_id: int
    board: Board
    span: Span
    now: Instant

    @property
    def _of_one_daily(self) -> bool:
        return self.board is Board.DAILY and self.span.first == self.span.last

    @property
    def _table(self) -> str:
        return "results" if self._of_one_daily else "standings"

    def _where(self) -> tuple[str, list[object]]:
        terms: dict[str, object] = {"guild_id = ?": self.guild_id}
        if self._of_one_daily:
            terms["day = ?"] = self.span.first
        else:
            terms |= {"board = ?": self.board, "span = ?": span_key(self.span)}
        if self.board is Board.STREAKS:
            terms |= {"score > ?": 0, "expires_at > ?": self.now}
        terms[f"user_id NOT IN ({_UNLISTED})"] = self.guild_id
        return " AND ".join(terms), list(terms.values())

    async def size(self, also: str = "", *more: object) -> int:
        where, args = self._where()
        sql = f"SELECT COUNT(*) FROM {self._table} WHERE {where} {also}"
        size: int = await self.tx.value(sql, *args, *more)
        return size

    async def lines(self, skip: int, most: int) -> list[Line]:
        where, args = self._where()
        # Only the ids come from the long walk; the rest is fetched for ten rows alone.
        ids = await self.tx.column(
            f"SELECT user_id FROM {self._table} WHERE {where} {_ORDER} LIMIT ? OFFSET ?",
            *(*args, most, skip),
        )
        rows = await self._rows(ids)
        return [self._line(rank, rows[user_id]) for rank, user_id in enumerate(ids, skip + 1)]

    async def line_of(self, user_id: int) -> Line | None:
        row = (await self._rows([user_id])).get(user_id)
        if row is None:
            return None
        score, reached_at = row["score"], row["reached_at"]
        ahead = await self.size("AND score > ?", score) + await self.size(
            "AND score = ? AND (reached_at, user_id) < (?, ?)", score, reached_at, user_id
        )
        return self._line(ahead + 1, row)

    async def _rows(self, user_ids: list[int]) -> dict[int, Row]:
        if not user_ids:
            return {}
        where, args = self._where()
        rows = await self.tx.rows(
            f"""SELECT * FROM {self._table} JOIN members USING (user_id, guild_id)
                WHERE {where} AND user_id IN ({", ".join("?" * len(user_ids))})""",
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
