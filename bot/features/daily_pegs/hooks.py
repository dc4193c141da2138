"""What this feature gives the rest of the app."""

from bot.app.context import App
from bot.app.feature import Feature
from bot.features.daily_pegs.data import DATA
from bot.features.daily_pegs.guesses import PegsGuesses
from bot.features.daily_pegs.leaderboards import GROUP_RANKING, LEADERBOARD
from bot.features.daily_pegs.service.game import PegsGame
from bot.features.daily_pegs.service.playing import check_help
from bot.features.daily_pegs.stats import STATS
from bot.features.daily_pegs.text import REFUSALS

FEATURE = Feature[App](
    refusals=REFUSALS,
    extensions=[LEADERBOARD, GROUP_RANKING, STATS, PegsGame(), PegsGuesses()],
    data=DATA,
    check_help=check_help,
)
