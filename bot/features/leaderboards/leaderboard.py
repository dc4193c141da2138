"""How a game declares a leaderboard. It lists each among its feature's `extensions`."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto

from msgspec import Struct

from bot.app.context import App
from bot.core.days import Day, Span
from bot.core.language import Language
from bot.core.refusal import Denied, Refusal
from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.accounts.rules.players import GroupMember
from bot.features.leaderboards.rules.leaderboards import Absence, Page, Result, Standing


class Basis(Enum):
    """What a leaderboard ranks by, and so how its game writes to it."""

    RESULTS = auto()  # `results.add`: one day by score, and longer periods by the sum of points
    WINS = auto()  # `wins.add`: any period by the number of wins
    SCORE = auto()  # `standings.put`: one figure that the game keeps, with no periods


class Lookup(Struct, frozen=True):
    """A player who is missing from a server's leaderboard, and where they were looked for."""

    guild_id: int
    user_id: int
    span: Span
    now: Instant
    is_past: bool  # the span has ended in their time zone


async def _nothing(*_: object) -> None:
    pass


async def _never(*_: object) -> bool:
    return False


class Leaderboard(Struct, frozen=True, kw_only=True):
    name: str  # stored, offered in the command and carried in ids, so it never changes
    basis: Basis
    # For a score that expires, as a streak does: the leaderboard of each player's best.
    best_scores_on: str | None = None

    title: str
    how_to_join: str  # shown while it is empty
    scoring: Callable[[Page, Language], str]  # words how it is scored, under a page
    standing_words: Callable[[Standing, Language], str]
    result_words: Callable[[Result, Language], str] | None = None  # if it ranks results

    # Whether equal scores share a place over these days. If not, the earlier one is ahead.
    shares_places: Callable[[Transaction, Span], Awaitable[bool]] = _never
    # Why someone who is neither hidden nor barred is missing. None if they have not played.
    why_absent: Callable[[Transaction, Lookup], Awaitable[Absence | None]] = _nothing
    # Called with the server, the day and the time when an admin has removed a result.
    result_removed: Callable[[Transaction, int, Day, Instant], Awaitable[None]] = _nothing

    @property
    def has_periods(self) -> bool:
        return self.basis is not Basis.SCORE


class GroupLookup(Struct, frozen=True):
    """One of a group's players, and the days that are being ranked."""

    channel_id: int
    member: GroupMember
    span: Span
    now: Instant


class GroupRanking(Struct, frozen=True):
    """Offers a leaderboard in groups too, where each line is worked out when it is asked for.

    A game lists it among its `extensions`. `entry` gives None for a player who has no line.
    """

    leaderboard: Leaderboard
    entry: Callable[[Transaction, GroupLookup], Awaitable[Result | Standing | None]]


def leaderboard_named(app: App, name: str) -> Leaderboard:
    """Finds a leaderboard. An unknown name can only come from a control's id, and is refused."""
    for leaderboard in app.extensions(Leaderboard):
        if leaderboard.name == name:
            return leaderboard
    raise Refusal(Denied.UNKNOWN_CONTROL)
