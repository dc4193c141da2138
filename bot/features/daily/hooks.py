"""What this feature gives the rest of the app."""

from bot.app.context import App
from bot.app.feature import Feature
from bot.features.daily.data import DATA
from bot.features.daily.service.mode import DatedMode
from bot.features.daily.service.zone_changes import adjust_to_zone
from bot.features.daily.store import posts
from bot.features.locks.rules.kinds import LockKind

FEATURE = Feature[App](
    extensions=[DatedMode(LockKind.DAILY), DatedMode(LockKind.HARD)],
    zone_changed=adjust_to_zone,
    data=DATA,
    language_changed=posts.redraw_newest,
)
