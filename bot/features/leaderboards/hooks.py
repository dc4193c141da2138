"""What this feature gives the rest of the app."""

from bot.app.context import App
from bot.app.feature import Feature
from bot.db.database import Transaction
from bot.features.leaderboards.data import DATA
from bot.features.leaderboards.service import champions, membership, posted
from bot.features.leaderboards.text import refusals


async def _listing_changed(app: App, tx: Transaction, guild_id: int, user_id: int | None) -> None:
    await champions.check_soon(app, tx, guild_id)
    await posted.redraw_naming(app, tx, guild_id, user_id)


FEATURE = Feature[App](
    refusals=refusals.WORDS,
    member_joined=membership.list_member,
    listing_changed=_listing_changed,
    roles_seen=champions.restore_lost,
    data=DATA,
)
