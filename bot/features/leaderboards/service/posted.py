"""Has the leaderboards that are posted in a server's channels drawn again."""

from bot.app.context import App
from bot.core.jobs import JobKind
from bot.db import jobs, messages
from bot.db.database import Transaction


async def redraw_naming(app: App, tx: Transaction, guild_id: int, user_id: int | None) -> None:
    """Redraws those that have named this player, or with none, anyone."""
    subjects = await messages.subjects_naming(tx, JobKind.LEADERBOARD, guild_id, user_id)
    edits = (
        (subject, app.now() + place * messages.OLD_EDITS_EVERY, guild_id)
        for place, subject in enumerate(subjects)
    )
    await jobs.wake_each(tx, JobKind.LEADERBOARD, edits)
