"""What a feature gives the rest of the app. `bot/assembly.py` lists them all."""

from collections.abc import Awaitable, Callable, Mapping, Sequence, Set
from enum import Enum
from typing import Generic, TypeVar
from zoneinfo import ZoneInfo

from msgspec import Struct, field

from bot.core.scoring import Scored
from bot.core.time import Instant
from bot.db.backlogs import Backlog
from bot.db.database import Transaction

App = TypeVar("App")  # always `context.App`, which holds the features and so cannot be imported
Done = Awaitable[None]


async def _do_nothing(*_: object) -> None:
    pass


async def _no_export(*_: object) -> Mapping[str, object]:
    return {}


def _no_rows(*_: object) -> Sequence[Backlog]:
    return ()


class StoredData(Struct, Generic[App], frozen=True, kw_only=True):
    """How a feature's own tables are exported, erased and tidied.

    The `..._rows` are erased in small writes, and a crash may come between any two. One last write
    then deletes the player or the server, and foreign keys delete what is left. A feature is erased
    before those that it builds on.
    """

    # The keys that it adds to a player's export.
    export: Callable[[Transaction, int], Awaitable[Mapping[str, object]]] = _no_export

    # Runs in the write that begins a player's deletion.
    begin_deletion: Callable[[App, Transaction, int], Done] = _do_nothing
    # A deleted player's rows, except games in progress, which `finish_deletion` needs to see.
    player_rows: Callable[[App, int], Sequence[Backlog]] = _no_rows
    # Runs in the last write, for what foreign keys would not delete.
    finish_deletion: Callable[[App, Transaction, int], Done] = _do_nothing

    # What a reset of a server's leaderboards erases, and what else goes with the server.
    leaderboard_rows: Callable[[int], Sequence[Backlog]] = _no_rows
    server_rows: Callable[[int], Sequence[Backlog]] = _no_rows

    # The rows that are no longer needed at this time.
    expired_rows: Callable[[Instant], Sequence[Backlog]] = _no_rows


class Feature(Struct, Generic[App], frozen=True, kw_only=True):
    """A feature's hooks. Each runs in its caller's transaction, in the order of `FEATURES`."""

    refusals: Mapping[Enum, str] = field(default_factory=dict)  # the words for each reason
    data: StoredData[App] = field(default_factory=StoredData)
    # Objects of types that an earlier feature defines and looks for, such as a lock's mode.
    extensions: Sequence[object] = ()

    # (server, player, when they had left it): they have first played there, or are back.
    member_joined: Callable[[App, Transaction, int, int, Instant | None], Done] = _do_nothing
    # (server, player): they were hidden, barred or deleted, or left or came back, so whatever
    # names them is out of date. Their results are still stored. No player means everyone there.
    listing_changed: Callable[[App, Transaction, int, int | None], Done] = _do_nothing
    # (server, player, roles): Discord has said which roles they have there.
    roles_seen: Callable[[App, Transaction, int, int, Set[int]], Done] = _do_nothing
    # (player, their old zone): the new one is stored. A refusal undoes the change.
    zone_changed: Callable[[App, Transaction, int, ZoneInfo], Done] = _do_nothing
    # (server, now): its public messages are to be drawn again in its new language.
    language_changed: Callable[[Transaction, int, Instant], Done] = _do_nothing
    # (player, rows): they want a solver's help with these. A refusal keeps it from a ranked game.
    # It has no transaction, since it may have to search.
    check_help: Callable[[App, int, Sequence[Scored]], Done] = _do_nothing
