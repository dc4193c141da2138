"""What a daily post says."""

from dataclasses import dataclass

from bot.core.days import Day
from bot.core.time import SECOND
from bot.features.leaderboards.rules.leaderboards import Recap
from bot.features.locks.rules.puzzle import Clue, Tier

EDIT_EVERY = 10 * SECOND  # at most, for each post


@dataclass(frozen=True, slots=True)
class Post:
    guild_id: int
    day: Day
    channel_id: int
    message_id: int
    role_id: int | None


@dataclass(frozen=True, slots=True)
class PostContent:
    """It has no room for the code, so no post can show one."""

    day: Day
    tier: Tier
    length: int
    open_clues: tuple[Clue, ...]  # none while they are sealed
    solvers: int
    recap: Recap
    role_id: int | None
