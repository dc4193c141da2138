"""Tells the features that who is listed in a server has changed."""

from bot.app.context import App
from bot.db.database import Transaction


async def listing_changed(
    app: App, tx: Transaction, guild_id: int, user_id: int | None = None
) -> None:
    for feature in app.features:
        await feature.listing_changed(app, tx, guild_id, user_id)
