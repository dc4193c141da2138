"""What this feature gives the rest of the app."""

from bot.app.context import App
from bot.app.feature import Feature
from bot.features.leaderboards.data import DATA
from bot.features.leaderboards.service import champions, membership
from bot.features.leaderboards.text import refusals

FEATURE = Feature[App](
    refusals=refusals.WORDS,
    member_joined=membership.list_member,
    listing_changed=champions.check_soon,
    roles_seen=champions.restore_lost,
    data=DATA,
)
