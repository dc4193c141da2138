"""What this feature gives the rest of the app."""

from bot.app.context import App
from bot.app.feature import Feature
from bot.features.daily.data import DATA
from bot.features.daily.leaderboards import GROUP_RANKINGS, LEADERBOARDS
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.service.lock_game import LockGame
from bot.features.daily.service.mode import DatedMode
from bot.features.daily.service.posts import refresh_posts
from bot.features.daily.service.results import count_todays_solves
from bot.features.daily.service.zone_changes import adjust_to_zone
from bot.features.daily.stats import STATS
from bot.features.daily.store import posts
from bot.features.daily.text import refusals

FEATURE = Feature[App](
    refusals=refusals.WORDS,
    extensions=[
        *LEADERBOARDS,
        *GROUP_RANKINGS,
        STATS,
        *map(DatedMode, DatedLock),
        *map(LockGame, DatedLock),
    ],
    member_joined=count_todays_solves,
    listing_changed=refresh_posts,
    zone_changed=adjust_to_zone,
    data=DATA,
    language_changed=posts.redraw_newest,
)
