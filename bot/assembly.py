"""The list of features, and the app that is put together from them."""

import random
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.app.context import App, wall_clock
from bot.core.config import Settings
from bot.core.time import Clock
from bot.db import facts, restores
from bot.db.opening import open_database
from bot.features.accounts.hooks import FEATURE as ACCOUNTS
from bot.features.challenges.hooks import FEATURE as CHALLENGES
from bot.features.daily.hooks import FEATURE as DAILY
from bot.features.daily.store import first_twist
from bot.features.daily_pegs.hooks import FEATURE as DAILY_PEGS
from bot.features.insights.hooks import FEATURE as INSIGHTS
from bot.features.leaderboards.hooks import FEATURE as LEADERBOARDS
from bot.features.leaderboards.leaderboard import Leaderboard
from bot.features.lessons.hooks import FEATURE as LESSONS
from bot.features.locks.hooks import FEATURE as LOCKS
from bot.features.matches.hooks import FEATURE as MATCHES
from bot.features.pegs.hooks import FEATURE as PEGS
from bot.features.rated.hooks import FEATURE as RATED
from bot.features.rush.hooks import FEATURE as RUSH

# A new feature is added here. Each may rely on those before it.
FEATURES = [
    ACCOUNTS,
    LEADERBOARDS,
    LOCKS,
    DAILY,
    PEGS,
    LESSONS,
    DAILY_PEGS,
    MATCHES,
    RUSH,
    CHALLENGES,
    RATED,
    INSIGHTS,
]
# For the choices of `/leaderboard`, which are declared before there is an app.
ALL_LEADERBOARDS = [
    each for feature in FEATURES for each in feature.extensions if isinstance(each, Leaderboard)
]
LEADERBOARD_NAMES = [leaderboard.name for leaderboard in ALL_LEADERBOARDS]


@asynccontextmanager
async def open_app(
    settings: Settings, clock: Clock = wall_clock, rng: random.Random | None = None
) -> AsyncIterator[App]:
    async with open_database(settings) as db:
        async with db.write() as tx:
            await restores.begin_recovery(tx)
            if (secret := await facts.get(tx, "secret")) is None:
                await facts.put(tx, "secret", secret := secrets.token_hex(32))
                await first_twist.settle(tx, 1)  # a new install has no past to keep
        yield App(settings, db, clock, rng or random.SystemRandom(), secret, FEATURES)
