"""What goes with a server, a player or the passing of time, in an order that can stop anywhere.

A table that is missing here still goes by cascade in the last write, only not in batches.
"""

from bot.core.days import Day
from bot.core.jobs import JobKind
from bot.core.time import Instant
from bot.db import backlogs
from bot.db.backlogs import Backlog, deleting, unlinking
from bot.db.database import Transaction
from bot.features.locks.rules.kinds import LockKind

_SUMMED_IN_STANDINGS = ("results", "wins")
_BOARDS = (
    *("standings", "podium_places", *_SUMMED_IN_STANDINGS),
    *("duel_results", "ratings", "erased_duels"),
)
# A match goes whole, since nothing can read half of one.
_ROWS_A_MATCH = 20
_ROWS_A_SOLO_RUSH = 40
_RUSH_IS_OVER = "EXISTS (SELECT 1 FROM rushes r WHERE r.rush_id = {}.rush_id AND ended_at < ?)"
_EVER = 1 << 62


def of_boards(guild_id: int) -> list[Backlog]:
    return [deleting(table, "guild_id = ?", guild_id) for table in _BOARDS]


def of_server(guild_id: int) -> list[Backlog]:
    """Players' copies of its rushes' locks are left for `outlived`."""
    in_its_rushes = "rush_id IN (SELECT rush_id FROM rushes WHERE guild_id = ?)"
    of_rushes = ("run_locks", "runs", "rush_locks")
    its_own = ("rushes", "posts", "discussions", "podiums", "erased_bars", "journal", "members")
    return [
        *of_boards(guild_id),
        deleting("messages", "guild_id = ?", guild_id),
        deleting("matches", "guild_id = ?", guild_id, weight=_ROWS_A_MATCH),
        *(deleting(table, in_its_rushes, guild_id) for table in of_rushes),
        *(deleting(table, "guild_id = ?", guild_id) for table in its_own),
        unlinking("players", "zone_guild_id", guild_id),
        deleting("jobs", "guild_id = ? AND kind <> ?", guild_id, JobKind.ERASE_SERVER),
    ]


def of_player(user_id: int, live_from: Day) -> list[Backlog]:
    """For one who is hidden. What is still being played stays, for the last write to see."""
    past = "user_id = ? AND day < ?"
    not_running = """NOT EXISTS (
        SELECT 1 FROM run_locks l JOIN rushes USING (rush_id)
        WHERE l.puzzle_id = attempts.puzzle_id AND ended_at IS NULL
    )"""
    own_locks = f"""SELECT puzzle_id FROM attempts JOIN puzzles USING (puzzle_id)
                    WHERE user_id = ? AND kind IN (?, ?) AND {not_running}"""
    past_dates = "user_id = ? AND puzzle_id >= ? AND puzzle_id < ?"
    solos = "host_id = ? AND guild_id IS NULL AND ended_at IS NOT NULL"
    return [
        deleting("standings", "user_id = ?", user_id),
        deleting("podium_places", "user_id = ?", user_id),
        *(deleting(table, past, user_id, live_from) for table in _SUMMED_IN_STANDINGS),
        deleting("duel_results", past, user_id, live_from),
        unlinking("duel_results", "opponent_id", user_id, "day < ?", live_from),
        _erasing_locks(own_locks, user_id, LockKind.PRACTICE, LockKind.RUSH),
        *(
            deleting("attempts", past_dates, user_id, kind.id_of(0), kind.id_of(live_from))
            for kind in LockKind
            if kind.is_dated
        ),
        deleting("rushes", solos, user_id, weight=_ROWS_A_SOLO_RUSH),
        unlinking("rushes", "host_id", user_id, "guild_id IS NOT NULL AND ended_at IS NOT NULL"),
        deleting("runs", f"user_id = ? AND {_RUSH_IS_OVER.format('runs')}", user_id, _EVER),
        deleting("excused_days", "user_id = ?", user_id),
    ]


def outlived(
    sent_before: Instant, invited_before: Instant, played_before: Day, rush_ended_before: Instant
) -> list[Backlog]:
    """A rush's scores stay. A match that all its players have left waits until Discord shows so."""
    deserted = """match_id IN (SELECT match_id FROM seats WHERE user_id IS NULL)
        AND NOT EXISTS (
            SELECT 1 FROM seats s WHERE s.match_id = matches.match_id AND user_id IS NOT NULL
        )
        AND NOT EXISTS (SELECT 1 FROM jobs WHERE kind = ? AND subject = matches.match_id)"""
    unused = """SELECT puzzle_id FROM puzzles WHERE kind = 'rush' AND NOT EXISTS (
        SELECT 1 FROM run_locks l JOIN rushes USING (rush_id)
        WHERE l.puzzle_id = puzzles.puzzle_id AND (ended_at IS NULL OR ended_at >= ?)
    )"""
    return [
        deleting("sends", "tried_at < ?", sent_before),
        deleting("invitations", "sent_at <= ?", invited_before),
        deleting("erased_attempts", "day < ?", played_before),
        deleting("erased_duels", "day < ?", played_before),
        deleting("matches", deserted, JobKind.MATCH, weight=_ROWS_A_MATCH),
        deleting("rush_locks", _RUSH_IS_OVER.format("rush_locks"), rush_ended_before),
        _erasing_locks(unused, rush_ended_before),
    ]


def _erasing_locks(select: str, *args: object) -> Backlog:
    """Each is one player's alone, so its puzzle goes with their attempt."""
    both = (f"DELETE FROM {table} WHERE puzzle_id = ?" for table in ("attempts", "puzzles"))
    return backlogs.of(select, args, *both, weight=3)


async def past_matches(tx: Transaction, user_id: int) -> list[tuple[int, int | None]]:
    """Some in which they have a seat, each with its server; the newest messages first."""
    rows = await tx.rows(
        """SELECT match_id, guild_id FROM seats JOIN matches m USING (match_id)
           WHERE user_id = ? AND m.is_open = 0
           ORDER BY COALESCE(board_id, card_id, 0) DESC LIMIT ?""",
        *(user_id, backlogs.ROWS_A_READ),
    )
    return [(row[0], row[1]) for row in rows]


async def vacate_seats(tx: Transaction, user_id: int, match_ids: list[int]) -> None:
    await tx.run_many(
        """UPDATE seats SET user_id = NULL, draft = '', used_at = 0
           WHERE match_id = ? AND user_id + 0 = ?""",  # a sum, so that it is found by its match
        [(match_id, user_id) for match_id in match_ids],
    )
