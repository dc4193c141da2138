"""What a daily post says."""

from msgspec import Struct

from bot.core.days import Day
from bot.features.daily.rules.dated_locks import Dated
from bot.features.daily.rules.highlights import Feat
from bot.features.leaderboards.rules.leaderboards import Line
from bot.features.leaderboards.rules.podiums import Podium
from bot.features.locks.rules.puzzle import Clue, Tier, Twist

LATEST_NAMED = 10
ALL_NAMED_UP_TO = 15  # solvers, in the recap
HONOURS = (Feat.FIRST_SOLVE, Feat.PERSONAL_BEST, Feat.MILESTONE)
NAMED_FOR_AN_HONOUR = 3


class Post(Struct, frozen=True):
    """A daily post that has been sent."""

    guild_id: int
    day: Day
    channel_id: int
    message_id: int
    role_id: int | None  # the role that it pings


class Turnout(Struct, frozen=True):
    """What a daily post says about who has played on its own date."""

    solvers: dict[Dated, int]
    leader: Line | None  # None too if several share the lead
    latest: list[str]  # the names of the last to solve the daily, but for the leader's


class Honoured(Struct, frozen=True):
    user_id: int
    name: str
    feat: Feat
    size: int  # of a streak, its days


class Recap(Struct, frozen=True):
    """What a daily post says about the day before."""

    solvers: int
    top: list[Line]
    tied_after_top: int  # how many share the next place, if they are too many to name
    others: list[str]  # the names of everyone else, if they are few
    honoured: list[Honoured]  # if they are not
    server_streak: int
    podiums: tuple[Podium, ...]  # of a week or a month that has just closed


class PostContent(Struct, frozen=True):
    """All that a post is drawn from. The lock's code is left out, so no post can show it."""

    day: Day
    tier: Tier
    length: int
    open_clues: tuple[Clue, ...]  # empty unless the operator has the post show them
    turnout: Turnout
    recap: Recap
    role_id: int | None  # the role that it pings
    twist: Twist | None  # of the date's hard lock
