"""What this feature gives the rest of the app."""

from bot.app.context import App
from bot.app.feature import Feature
from bot.features.rated.data import DATA
from bot.features.rated.leaderboards import GROUP_RANKING, LEADERBOARD
from bot.features.rated.service import RatedMode, ReplayMode, list_member
from bot.features.rated.stats import STATS
from bot.features.rated.text import REFUSALS

FEATURE = Feature[App](
    refusals=REFUSALS,
    extensions=[LEADERBOARD, GROUP_RANKING, STATS, RatedMode(), ReplayMode()],
    data=DATA,
    member_joined=list_member,
)
