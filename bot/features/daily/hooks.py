"""What this feature gives the rest of the app."""

from bot.app.feature import Feature

FEATURE = Feature()
