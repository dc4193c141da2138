"""What a feature gives the rest of the app. `bot/assembly.py` lists them all."""

from collections.abc import Awaitable, Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from enum import Enum
from typing import Generic, TypeVar
from zoneinfo import ZoneInfo

from bot.app.stored_data import StoredData
from bot.core.time import Instant
from bot.db.database import Transaction

App = TypeVar("App")  # always `context.App`, which holds the features and so cannot be imported
Done = Awaitable[None]


async def _do_nothing(*_: object) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Feature(Generic[App]):
    """Each hook runs in its caller's transaction, feature by feature in the order of the list."""

    refusals: Mapping[Enum, str] = field(default_factory=dict)  # the words for each reason
    data: StoredData[App] = field(default_factory=StoredData)
    # Objects of types that an earlier feature defines and looks for, such as a lock's mode.
    extensions: Sequence[object] = ()

    # (server, player, when they had left it): they have first played there, or are back.
    member_joined: Callable[[App, Transaction, int, int, Instant | None], Done] = _do_nothing
    # (server, player): they are hidden, barred, gone, back or being deleted, so what names them
    # is out of date. Their results are still stored. With no player, it holds for everyone there.
    listing_changed: Callable[[App, Transaction, int, int | None], Done] = _do_nothing
    # (server, player, roles): Discord has said which roles they have there.
    roles_seen: Callable[[App, Transaction, int, int, Set[int]], Done] = _do_nothing
    # (player, their old zone): the new one is stored. A refusal undoes the change.
    zone_changed: Callable[[App, Transaction, int, ZoneInfo], Done] = _do_nothing
    # (server, now): its public messages are to be drawn again in its new language.
    language_changed: Callable[[Transaction, int, Instant], Done] = _do_nothing
