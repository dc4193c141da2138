"""What this feature gives the rest of the app."""

from bot.app.context import App
from bot.app.feature import Feature
from bot.features.accounts.data import DATA
from bot.features.accounts.text import refusals

FEATURE = Feature[App](
    refusals=refusals.WORDS,
    data=DATA,
)
