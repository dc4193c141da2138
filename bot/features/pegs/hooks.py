"""What this feature gives the rest of the app."""

from bot.app.context import App
from bot.app.feature import Feature
from bot.features.pegs.text import refusals
from bot.features.pegs.text.tiles import TILES

FEATURE = Feature[App](refusals=refusals.WORDS, extensions=TILES)
