"""How a feature's own tables are exported, erased and tidied."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.core.time import Instant
from bot.db.backlogs import Backlog
from bot.db.database import Transaction

App = TypeVar("App")  # always `context.App`, which holds the features and so cannot be imported


async def _no_export(*_: object) -> Mapping[str, object]:
    return {}


async def _no_change(*_: object) -> None:
    pass


def _no_rows(*_: object) -> Sequence[Backlog]:
    return ()


@dataclass(frozen=True, kw_only=True)
class StoredData(Generic[App]):
    """The `rows` are erased in small writes, in an order that must be able to stop anywhere.

    One last write then deletes the player or the server, and foreign keys take what is left.
    A feature is erased before those that it builds on.
    """

    # The keys that it adds to a player's export.
    export: Callable[[Transaction, int], Awaitable[Mapping[str, object]]] = _no_export

    # In the write that begins a player's deletion.
    begin_deletion: Callable[[App, Transaction, int], Awaitable[None]] = _no_change
    # What is still being played stays, for the last write to see.
    player_rows: Callable[[App, int], Sequence[Backlog]] = _no_rows
    # In the last write, for what foreign keys would not delete.
    finish_deletion: Callable[[App, Transaction, int], Awaitable[None]] = _no_change

    # What a reset of a server's leaderboards erases, and what else goes with the server.
    leaderboard_rows: Callable[[int], Sequence[Backlog]] = _no_rows
    server_rows: Callable[[int], Sequence[Backlog]] = _no_rows

    # What has no more use at this time.
    expired_rows: Callable[[Instant], Sequence[Backlog]] = _no_rows
