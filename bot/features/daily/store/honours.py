"""What was special about a daily's solve, for the next post to praise. It goes with its result."""

from collections.abc import Iterable

from bot.core.days import Day
from bot.db.database import Transaction
from bot.features.daily.rules.highlights import Feat, Highlight
from bot.features.daily.rules.posts import Honoured
from bot.features.leaderboards.rules.leaderboards import DAILY
from bot.features.leaderboards.store.rankings import LISTED


async def add(
    tx: Transaction, guild_ids: Iterable[int], user_id: int, day: Day, won: Highlight
) -> None:
    await tx.run_many(
        """INSERT INTO honours (user_id, guild_id, leaderboard, day, feat, size)
           VALUES (?, ?, ?, ?, ?, ?)""",
        [(user_id, guild_id, DAILY, day, *won) for guild_id in guild_ids],
    )


async def greatest(
    tx: Transaction, guild_id: int, day: Day, feat: Feat, most: int
) -> list[Honoured]:
    """The listed players who did best at this feat."""
    rows = await tx.rows(
        f"""SELECT user_id, name, size FROM honours JOIN members USING (user_id, guild_id)
            WHERE guild_id = ? AND day = ? AND feat = ? AND {LISTED}
            ORDER BY size DESC, user_id LIMIT ?""",
        guild_id,
        day,
        feat,
        most,
    )
    return [Honoured(user_id, name, feat, size) for user_id, name, size in rows]
