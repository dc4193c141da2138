"""What a game adds to `/stats`. It lists a `StatsPart` among its feature's `extensions`."""

from collections.abc import Awaitable, Callable, Sequence

from msgspec import Struct

from bot.core.language import Language
from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Player

Drawing = Callable[[], tuple[bytes, str]]  # gives a picture and its description


class StatsRequest(Struct, frozen=True):
    player: Player  # whose record it is
    viewer: Player
    guild_id: int | None
    now: Instant
    say: Language


class Section(Struct, frozen=True):
    """One game's record of a player, in the viewer's language. Whatever is empty is left out."""

    text: str
    under_name: str = ""  # a line for the heading
    drawing: Drawing | None = None
    offers: Sequence[object] = ()  # what to do next. The cog has a button for each type of them
    details: "Section | None" = None  # what stands in its place behind More


class StatsPart(Struct, frozen=True, kw_only=True):
    paragraph: int  # lower comes first
    place: int  # within that paragraph
    read: Callable[[Transaction, StatsRequest], Awaitable[Section]]


def stats_line(name: str, *facts: str) -> str:
    """A name in bold and its facts, or nothing if there are none."""
    return " · ".join([f"**{name}**", *facts]) if facts else ""


class PlayLog(Struct, frozen=True):
    """Who has played a game in a server, for `/admin insights`. Dated puzzles need none."""

    name: str
    title: str
    sql: str  # takes the server's id, and selects `user_id` and the instant `played_at`
