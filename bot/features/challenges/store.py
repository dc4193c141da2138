"""Challenges, and the solves of each."""

from collections.abc import Callable

import orjson
from msgspec.structs import astuple

from bot.core.time import Instant
from bot.db.database import Row, Transaction
from bot.features.challenges.rules import Challenge
from bot.features.leaderboards.rules.leaderboards import Line, Result

_MOST_WITHHELD = 20  # names that a list can pass over and still be full
# Each takes the server's id, which is NULL in a group. The hidden are counted, but never named.
_MEMBERSHIP = "LEFT JOIN members m ON m.user_id = p.user_id AND m.guild_id = ?"
_COUNTED = "COALESCE(m.barred, 0) = 0 AND m.left_at IS NULL"
_SOLVES = f"""FROM challenge_solves s JOIN players p ON p.user_id = s.user_id {_MEMBERSHIP}
              WHERE puzzle_id = ? AND {_COUNTED}"""


def _challenge(row: Row) -> Challenge:
    result = row["sender_result"] and Result(*orjson.loads(row["sender_result"]))
    sender = row["sender_id"], row["sender_name"], result
    place = row["guild_id"], row["channel_id"], row["posted_at"]
    return Challenge(row["puzzle_id"], *sender, row["closes_at"], *place)


async def find(tx: Transaction, puzzle_id: int) -> Challenge | None:
    row = await tx.row("SELECT * FROM challenges WHERE puzzle_id = ?", puzzle_id)
    return _challenge(row) if row else None


async def sent_by(tx: Transaction, user_id: int) -> list[Challenge]:
    sql = "SELECT * FROM challenges WHERE sender_id = ? ORDER BY closes_at"
    return [*map(_challenge, await tx.rows(sql, user_id))]


async def save(tx: Transaction, challenge: Challenge) -> None:
    result = challenge.sender_result
    await tx.run(
        """INSERT INTO challenges (puzzle_id, sender_id, sender_name, sender_result, closes_at,
           guild_id, channel_id, posted_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
           ON CONFLICT (puzzle_id) DO UPDATE SET sender_name = excluded.sender_name,
           sender_result = excluded.sender_result, closes_at = excluded.closes_at,
           guild_id = excluded.guild_id, channel_id = excluded.channel_id,
           posted_at = excluded.posted_at""",
        challenge.puzzle_id,
        challenge.sender_id,
        challenge.sender_name,
        result and orjson.dumps(astuple(result)).decode(),
        challenge.closes_at,
        challenge.guild_id,
        challenge.channel_id,
        challenge.posted_at,
    )


async def remove(tx: Transaction, puzzle_id: int) -> None:
    await tx.run("DELETE FROM challenges WHERE puzzle_id = ?", puzzle_id)


async def post_times(tx: Transaction, user_id: int, since: Instant) -> list[Instant]:
    sql = "SELECT posted_at FROM challenges WHERE sender_id = ? AND posted_at > ? ORDER BY 1"
    return await tx.column(sql, user_id, since)


async def naming(tx: Transaction, guild_id: int, user_id: int | None) -> list[int]:
    """The ids of a server's challenges that this player sent or solved, or with none, of all."""
    if user_id is None:
        return await tx.column("SELECT puzzle_id FROM challenges WHERE guild_id = ?", guild_id)
    return await tx.column(
        """SELECT puzzle_id FROM challenges WHERE sender_id = ? AND guild_id = ?
           UNION SELECT puzzle_id FROM challenge_solves JOIN challenges USING (puzzle_id)
           WHERE user_id = ? AND guild_id = ?""",
        *(user_id, guild_id) * 2,
    )


async def opened_by(tx: Transaction, user_id: int, since: Instant) -> list[Challenge]:
    """Those whose locks a player has looked at since this time."""
    sql = """SELECT challenges.* FROM attempts JOIN challenges USING (puzzle_id)
             WHERE user_id = ? AND viewed_at >= ?"""
    return [*map(_challenge, await tx.rows(sql, user_id, since))]


async def name_there(tx: Transaction, challenge: Challenge, user_id: int) -> str | None:
    """A player's name in the server or the group that a challenge was sent to."""
    place = "members WHERE guild_id" if challenge.guild_id else "group_members WHERE channel_id"
    sql = f"SELECT name FROM {place} = ? AND user_id = ?"
    name: str | None = await tx.value(sql, challenge.guild_id or challenge.channel_id, user_id)
    return name


async def add_solve(tx: Transaction, puzzle_id: int, user_id: int, name: str, r: Result) -> None:
    await tx.run(
        """INSERT INTO challenge_solves (user_id, puzzle_id, name, score, reached_at, duration,
           tries, hints) VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        user_id,
        puzzle_id,
        name,
        r.score,
        r.reached_at,
        r.duration,
        r.tries,
        r.hints,
    )


async def solvers(tx: Transaction, challenge: Challenge) -> int:
    count: int = await tx.value(
        f"SELECT COUNT(*) {_SOLVES}", challenge.guild_id, challenge.puzzle_id
    )
    return count


async def best(
    tx: Transaction, challenge: Challenge, most: int, may_show: Callable[[str], bool]
) -> list[Line]:
    """The best solves of those who may be named, with no gap in the ranks to point at another."""
    rows = await tx.rows(
        f"""SELECT s.user_id, s.name, reached_at, score, duration, tries, hints {_SOLVES}
            AND p.hidden = 0 ORDER BY score DESC, reached_at, s.user_id LIMIT ?""",
        challenge.guild_id,
        challenge.puzzle_id,
        most + _MOST_WITHHELD,
    )
    shown = [row for row in rows if may_show(row["name"])][:most]
    return [
        Line(rank, user_id, name, Result(0, reached_at, score, 0, *effort))
        for rank, (user_id, name, reached_at, score, *effort) in enumerate(shown, 1)
    ]


async def rank(tx: Transaction, challenge: Challenge, user_id: int) -> tuple[int, int] | None:
    """A player's place among those who may be named, if they are one, and how many there are."""
    row = await tx.row(
        f"""SELECT place, total FROM (
                SELECT s.user_id, COUNT(*) OVER () AS total,
                ROW_NUMBER() OVER (ORDER BY score DESC, reached_at, s.user_id) AS place
                {_SOLVES} AND p.hidden = 0
            ) ranked WHERE user_id = ?""",
        challenge.guild_id,
        challenge.puzzle_id,
        user_id,
    )
    return (row[0], row[1]) if row else None


async def may_name_sender(tx: Transaction, challenge: Challenge) -> bool:
    sql = f"SELECT 1 FROM players p {_MEMBERSHIP} WHERE p.user_id = ? AND p.hidden = 0"
    return bool(await tx.rows(f"{sql} AND {_COUNTED}", challenge.guild_id, challenge.sender_id))
