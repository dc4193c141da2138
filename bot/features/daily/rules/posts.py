"""What a daily post says."""

from dataclasses import dataclass

from bot.core.days import Day
from bot.core.time import SECOND
from bot.features.leaderboards.rules.leaderboards import Line
from bot.features.leaderboards.rules.podiums import Podium
from bot.features.locks.rules.puzzle import Clue, Tier

EDIT_EVERY = 10 * SECOND  # the shortest time between two edits of one post


@dataclass(frozen=True, slots=True)
class Post:
    """A daily post that has been sent."""

    guild_id: int
    day: Day
    channel_id: int
    message_id: int
    role_id: int | None  # the role that it pings


@dataclass(frozen=True, slots=True)
class Recap:
    """What a daily post says about the day before."""

    solvers: int
    top: list[Line]
    tied_after_top: int  # how many share the next place, if they are too many to name
    server_streak: int
    podiums: tuple[Podium, ...]  # of a week or a month that has just closed


@dataclass(frozen=True, slots=True)
class PostContent:
    """All that a post is drawn from. The lock's code is left out, so no post can show it."""

    day: Day
    tier: Tier
    length: int
    open_clues: tuple[Clue, ...]  # empty unless the operator has the post show them
    solvers: int
    recap: Recap
    role_id: int | None  # the role that it pings
