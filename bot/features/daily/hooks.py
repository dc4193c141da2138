"""What this feature gives the rest of the app."""

from bot.app.context import App
from bot.app.feature import Feature
from bot.features.daily.service.zone_changes import adjust_to_zone

FEATURE = Feature[App](
    zone_changed=adjust_to_zone,
)
