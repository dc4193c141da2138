"""What this feature gives the rest of the app."""

from bot.app.context import App
from bot.app.feature import Feature
from bot.features.rush.data import DATA
from bot.features.rush.leaderboards import LEADERBOARDS
from bot.features.rush.service.playing import RushMode
from bot.features.rush.service.timekeeping import redraw_naming
from bot.features.rush.stats import PLAYS, STATS
from bot.features.rush.store import rushes
from bot.features.rush.text import refusals

FEATURE = Feature[App](
    refusals=refusals.WORDS,
    extensions=[*LEADERBOARDS, STATS, PLAYS, RushMode()],
    data=DATA,
    listing_changed=redraw_naming,
    language_changed=rushes.redraw_cards,
)
