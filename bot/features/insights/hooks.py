"""What this feature gives the rest of the app."""

from bot.app.context import App
from bot.app.feature import Feature, StoredData
from bot.db.backlogs import deleting

FEATURE = Feature[App](
    data=StoredData(
        leaderboard_rows=lambda guild_id: [deleting("insights", "guild_id = ?", guild_id)]
    )
)
