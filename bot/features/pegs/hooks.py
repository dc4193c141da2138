"""What this feature gives the rest of the app."""

from bot.app.feature import Feature
from bot.features.pegs.text import refusals

FEATURE = Feature(refusals=refusals.WORDS)
