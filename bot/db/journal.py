"""The journal's table: what must be done again after a restore. It names no player."""

from enum import StrEnum
from typing import NamedTuple

from bot.core.time import Instant
from bot.db.backlogs import Backlog, deleting
from bot.db.database import Row, Transaction


class Deed(StrEnum):
    """What an entry records. The values are stored and hashed, so they must not change."""

    DELETE = "delete"
    HIDE = "hide"  # value: 1, or 0 once it is undone
    BAR = "bar"  # likewise
    REMIND = "remind"  # likewise
    REMOVE_RESULT = "remove_result"  # detail: the leaderboard and the day
    RESET = "reset"
    ERASE_SERVER = "erase_server"
    CROWN = "crown"  # detail: the champion's role. value: its holder's masked id, or 0 for none
    FORGET = "forget"  # dated as the newest entry that has been dropped


class Entry(NamedTuple):
    who: str  # a keyed hash of the deed, the server and the player
    detail: str
    deed: Deed
    guild_id: int | None
    value: int
    done_at: Instant  # no two are the same, so it gives their order


_SELECT = f"SELECT {', '.join(Entry._fields)} FROM journal"


def _entry(row: Row) -> Entry:
    return Entry(row[0], row[1], Deed(row[2]), *row[3:])


async def put(tx: Transaction, entry: Entry) -> None:
    """Stores an entry. Its server, if it has one, must be stored already."""
    await tx.run(
        """INSERT INTO journal (who, detail, deed, guild_id, value, done_at)
           VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (who, detail)
           DO UPDATE SET value = excluded.value, done_at = excluded.done_at""",
        *entry,
    )


async def find(tx: Transaction, who: str, detail: str = "") -> Entry | None:
    row = await tx.row(f"{_SELECT} WHERE who = ? AND detail = ?", who, detail)
    return None if row is None else _entry(row)


async def lacks(tx: Transaction, entry: Entry) -> bool:
    """Whether the table has neither this entry nor a later one about the same thing."""
    known = await find(tx, entry.who, entry.detail)
    return known is None or known.done_at < entry.done_at


async def entries(tx: Transaction) -> list[Entry]:
    return [*map(_entry, await tx.rows(f"{_SELECT} ORDER BY done_at"))]


async def latest(tx: Transaction) -> Instant:
    return await tx.value("SELECT MAX(done_at) FROM journal") or 0


async def version(tx: Transaction) -> tuple[int, Instant, Instant]:
    """A value that changes whenever the journal does."""
    count = await tx.value("SELECT COUNT(*) FROM journal")
    return count, await latest(tx), await forgotten_until(tx)


async def forget(tx: Transaction, before: Instant) -> Backlog:
    """Returns the entries from before a time, to delete, and records that they are forgotten."""
    old, args = "done_at < ? AND deed <> ?", (before, Deed.FORGET)
    if newest := await tx.value(f"SELECT MAX(done_at) FROM journal WHERE {old}", *args):
        await put(tx, Entry("", "", Deed.FORGET, None, 1, newest))
    return deleting("journal", old, *args)


async def forgotten_until(tx: Transaction) -> Instant:
    """The time of the newest entry that has been dropped, or 0."""
    mark = await find(tx, "")
    return mark.done_at if mark else 0
