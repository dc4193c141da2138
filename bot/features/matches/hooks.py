"""What this feature gives the rest of the app."""

from bot.app.context import App
from bot.app.feature import Feature
from bot.features.matches.data import DATA
from bot.features.matches.guesses import MatchGuesses
from bot.features.matches.leaderboards import GROUP_RANKINGS, LEADERBOARDS
from bot.features.matches.service.coaching import check_help
from bot.features.matches.stats import PLAYS, STATS
from bot.features.matches.text import refusals

FEATURE = Feature[App](
    refusals=refusals.WORDS,
    extensions=[*LEADERBOARDS, *GROUP_RANKINGS, STATS, PLAYS, MatchGuesses()],
    data=DATA,
    check_help=check_help,
)
