"""Counts a server's players from the games' own rows, and keeps the counts of large servers."""

from collections.abc import Sequence
from datetime import timedelta
from zoneinfo import ZoneInfo

import orjson

from bot.core.days import offset, start_of, today
from bot.core.time import DAY, Instant
from bot.db.database import Transaction
from bot.features.insights.rules import DAYS, Insights
from bot.features.leaderboards.leaderboard import Leaderboard
from bot.features.stats.parts import PlayLog

_BARRED = "SELECT user_id FROM members WHERE guild_id = ? AND barred = 1"


async def count(
    tx: Transaction,
    guild_id: int,
    dated: Sequence[Leaderboard],
    logs: Sequence[PlayLog],
    zone: ZoneInfo,
    now: Instant,
) -> Insights:
    """Counts everyone but the barred. A dated puzzle counts on its own date, once it is solved."""
    last = today(now, zone)
    days = range(last - DAYS + 1, last + 1)
    day_zero = start_of(0, ZoneInfo("UTC")) - offset(now, zone) // timedelta(milliseconds=1)
    selects = [
        *(
            f"""user_id, day FROM results
                WHERE guild_id = ? AND leaderboard = '{each.name}' AND day >= {days.start}"""
            for each in dated
        ),
        *(f"user_id, (played_at - {day_zero}) / {DAY} FROM ({each.sql}) log" for each in logs),
    ]
    every = " UNION ALL ".join(f"SELECT {n} AS game, {sql}" for n, sql in enumerate(selects))
    plays = f"FROM ({every}) plays WHERE user_id NOT IN ({_BARRED}) AND day <= {last}"
    args, lately = [guild_id] * (len(selects) + 1), f"{plays} AND day >= {days.start}"

    async def counts(sql: str) -> dict[int, int]:
        return {row[0]: row[1] for row in await tx.rows(f"{sql} GROUP BY 1", *args)}

    by_day = await counts(f"SELECT day, COUNT(DISTINCT user_id) {lately}")
    by_game = await counts(f"SELECT game, COUNT(DISTINCT user_id) {lately}")
    firsts = await counts(
        f"""SELECT CASE WHEN NOT EXISTS (
                SELECT 1 FROM results WHERE user_id = player AND guild_id = {guild_id:d}
                AND day < first_day
            ) THEN first_day END, COUNT(*) FROM (
                SELECT user_id AS player, MIN(day) AS first_day {plays}
                GROUP BY user_id HAVING MAX(day) >= {days.start}
            ) players"""
    )
    names = [*(each.name for each in dated), *(each.name for each in logs)]
    return Insights(
        now,
        last,
        players=[by_day.get(day, 0) for day in days],
        newcomers=[firsts.get(day, 0) for day in days],
        total=sum(firsts.values()),
        games={str(name): by_game.get(n, 0) for n, name in enumerate(names)},
    )


async def kept(tx: Transaction, guild_id: int, since: Instant) -> Insights | None:
    sql = "SELECT counts FROM insights WHERE guild_id = ? AND counted_at >= ?"
    counts = await tx.value(sql, guild_id, since)
    return Insights(*orjson.loads(counts)) if counts else None


async def keep(tx: Transaction, guild_id: int, insights: Insights) -> None:
    await tx.run(
        """INSERT INTO insights (guild_id, counted_at, counts)
           SELECT guild_id, CAST(? AS BIGINT), CAST(? AS TEXT) FROM servers WHERE guild_id = ?
           ON CONFLICT (guild_id) DO UPDATE
           SET counted_at = excluded.counted_at, counts = excluded.counts""",
        insights.counted_at,
        orjson.dumps([*insights]).decode(),
        guild_id,
    )


async def large_servers(tx: Transaction, members: int, counted_before: Instant) -> list[int]:
    """The servers with more members than this, and no counts since then."""
    return await tx.column(
        """SELECT guild_id FROM servers LEFT JOIN insights USING (guild_id)
           WHERE removed_at IS NULL AND COALESCE(counted_at, 0) < ? AND EXISTS (
               SELECT 1 FROM members WHERE members.guild_id = servers.guild_id LIMIT 1 OFFSET ?
           )""",
        counted_before,
        members,
    )
