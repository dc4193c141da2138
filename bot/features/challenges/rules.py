"""A challenge: a lock that one player sends to a channel, for each of the others to try once."""

from enum import Enum, auto

from msgspec import Struct

from bot.core.time import DAY, HOUR, Instant
from bot.features.leaderboards.rules.leaderboards import Line, Result
from bot.features.locks.rules.board import LockBoard
from bot.features.locks.rules.puzzle import Variety

CHALLENGE = "challenge"  # the name of its lock's mode
OPEN_FOR = 7 * DAY
UNPOSTED_FOR = DAY  # how long a made lock waits to be posted or printed
MOST_POSTS, POSTS_WITHIN = 5, HOUR
LISTED = 5


class ChallengeFault(Enum):
    CLOSED = auto()
    UNMADE = auto()
    OWN = auto()
    POSTED_ALREADY = auto()
    POSTED_ENOUGH = auto()
    NOBODY_HERE = auto()


class Challenge(Struct, frozen=True):
    puzzle_id: int
    sender_id: int | None  # None once they have deleted their data
    sender_name: str
    sender_result: Result | None  # None if they made the lock
    closes_at: Instant
    guild_id: int | None = None
    channel_id: int | None = None  # None until it is posted
    posted_at: Instant | None = None


class Card(Struct, frozen=True):
    """All that an open challenge's card is drawn from. It has neither the code nor the clues."""

    challenge: Challenge
    variety: Variety
    names_sender: bool
    best: list[Line]
    solvers: int


class ChallengeBoard(LockBoard, frozen=True, kw_only=True):
    rank: tuple[int, int] | None = None  # their place, and how many have solved it
    to_beat: Result | None = None  # the sender's
