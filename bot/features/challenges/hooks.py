"""What this feature gives the rest of the app."""

from bot.app.context import App
from bot.app.feature import Feature
from bot.features.challenges.data import DATA
from bot.features.challenges.service import cards
from bot.features.challenges.service.playing import ChallengeMode
from bot.features.challenges.text import REFUSALS

FEATURE = Feature[App](
    refusals=REFUSALS,
    extensions=[ChallengeMode()],
    data=DATA,
    listing_changed=cards.redraw_naming,
    language_changed=cards.redraw_all,
)
