"""What this feature gives the rest of the app."""

from bot.app.context import App
from bot.app.feature import Feature
from bot.features.locks.data import DATA
from bot.features.locks.guesses import LockGuesses
from bot.features.locks.service.practice import PracticeMode
from bot.features.locks.stats import STATS
from bot.features.locks.text import refusals
from bot.features.locks.text.tiles import TILES

FEATURE = Feature[App](
    refusals=refusals.WORDS,
    extensions=[STATS, LockGuesses(), PracticeMode(), *TILES],
    data=DATA,
)
