"""Tells the features that a player has come onto a server's leaderboards, or gone off them."""

from bot.app.context import App
from bot.db.database import Transaction


async def listing_changed(
    app: App, tx: Transaction, guild_id: int, user_id: int | None = None
) -> None:
    for feature in app.features:
        await feature.listing_changed(app, tx, guild_id, user_id)
