"""Each player's run in a rush, and how the runs rank."""

from collections.abc import Sequence
from itertools import combinations

from msgspec.structs import astuple

from bot.core.time import HOUR, Instant
from bot.db.database import Transaction
from bot.features.locks.rules.puzzle import Clue, Puzzle
from bot.features.locks.store import puzzles
from bot.features.rush.rules.event import Racer, Rush, Turnout
from bot.features.rush.rules.run import Run

_COLUMNS = Run.__struct_fields__
_SELECT = f"SELECT runs.{', runs.'.join(_COLUMNS)}"
_SAVE = f"""INSERT INTO runs ({", ".join(_COLUMNS)}) VALUES ({", ".join("?" * len(_COLUMNS))})
            ON CONFLICT (rush_id, user_id) DO UPDATE SET
            {", ".join(f"{column} = excluded.{column}" for column in _COLUMNS[2:])}"""
_LISTED = """runs JOIN members USING (user_id)
             WHERE rush_id = ? AND guild_id = ? AND hidden = 0 AND barred = 0 AND score > 0"""
# A rush leaves dozens of finished locks, so `/guess` considers one only if it was viewed lately,
# and is typed again or the last of its run.
KEEP_FINISHED = """viewed_at >= ? AND (code = ? OR EXISTS (
    SELECT 1 FROM run_locks l JOIN runs USING (rush_id, user_id, number)
    WHERE l.puzzle_id = attempts.puzzle_id
))"""


async def find(tx: Transaction, rush_id: int, user_id: int) -> Run | None:
    row = await tx.row(f"{_SELECT} FROM runs WHERE rush_id = ? AND user_id = ?", rush_id, user_id)
    return Run(*row) if row else None


async def with_lock(tx: Transaction, puzzle_id: int) -> Run | None:
    sql = f"{_SELECT} FROM run_locks l JOIN runs USING (rush_id, user_id) WHERE l.puzzle_id = ?"
    row = await tx.row(sql, puzzle_id)
    return Run(*row) if row else None


async def save(tx: Transaction, run: Run) -> None:
    await tx.run(_SAVE, *astuple(run))


async def note_lock(tx: Transaction, run: Run, puzzle: Puzzle) -> None:
    """Records the lock that a run has just reached, indexed so that `in_play` can find it.

    The index is the three pairs of its first three clues. One survives if a paste omits a clue.
    """
    sql = """INSERT INTO run_locks (puzzle_id, rush_id, user_id, number, pair_1, pair_2, pair_3)
             VALUES (?, ?, ?, ?, ?, ?, ?)"""
    pairs = _pairs(puzzle.clues[:3])
    await tx.run(sql, run.puzzle_id, run.rush_id, run.user_id, run.number, *pairs)


async def locks_of(tx: Transaction, run: Run) -> list[int]:
    sql = "SELECT puzzle_id FROM run_locks WHERE rush_id = ? AND user_id = ? ORDER BY number"
    return await tx.column(sql, run.rush_id, run.user_id)


async def joiners(tx: Transaction, rush_id: int, most: int) -> list[int]:
    sql = """SELECT user_id FROM runs WHERE rush_id = ? AND joined_at IS NOT NULL
             ORDER BY joined_at, user_id LIMIT ?"""
    return await tx.column(sql, rush_id, most)


async def turnout(tx: Transaction, rush_id: int) -> Turnout:
    sql = "SELECT COUNT(joined_at), COUNT(puzzle_id) FROM runs WHERE rush_id = ?"
    [row] = await tx.rows(sql, rush_id)
    return Turnout(*row)


async def is_contested(tx: Transaction, rush: Rush) -> bool:
    """Whether two have scored who are not barred. The hidden count."""
    sql = """SELECT 1 FROM runs JOIN members USING (user_id)
             WHERE rush_id = ? AND guild_id = ? AND barred = 0 AND score > 0 LIMIT 2"""
    return len(await tx.rows(sql, rush.rush_id, rush.guild_id)) == 2


async def furthest(tx: Transaction, rush_id: int) -> int:
    """The number of the last lock that anyone has reached."""
    return await tx.value("SELECT MAX(number) FROM runs WHERE rush_id = ?", rush_id) or 0


async def leaders(tx: Transaction, rush: Rush, most: int) -> tuple[Racer, ...]:
    """The best of those who have scored, leaving out anyone hidden or barred."""
    sql = f"""SELECT user_id, name, score FROM {_LISTED}
              ORDER BY score DESC, reached_at, user_id LIMIT ?"""
    rows = await tx.rows(sql, rush.rush_id, rush.guild_id, most)
    return tuple(Racer(place, *row) for place, row in enumerate(rows, 1))


async def podium(tx: Transaction, rush: Rush) -> tuple[Racer, ...]:
    sql = f"SELECT place, user_id, name, score FROM {_LISTED} AND place IS NOT NULL ORDER BY place"
    return tuple(Racer(*row) for row in await tx.rows(sql, rush.rush_id, rush.guild_id))


async def place_of(tx: Transaction, rush: Rush, run: Run) -> tuple[int, int]:
    """A run's place among the listed players, and how many have played.

    It counts everyone ahead and subtracts the hidden and barred, which is quicker than checking
    each player. Only members who played since the rush opened are checked, with an hour to spare
    because `played_at` lags.
    """
    count = "SELECT COUNT(*) FROM runs WHERE rush_id = ? AND"
    earlier = "(reached_at, user_id) < (?, ?)"
    sql = f"""SELECT 1 + ({count} score > ?) + ({count} score = ? AND {earlier})
              - (SELECT COUNT(*) FROM members CROSS JOIN runs
                 WHERE guild_id = ? AND (hidden = 1 OR barred = 1) AND played_at > ?
                 AND rush_id = ? AND runs.user_id = members.user_id
                 AND (score > ? OR score = ? AND (reached_at, runs.user_id) < (?, ?))
              ), ({count} puzzle_id IS NOT NULL)"""
    tie = run.score, run.reached_at, run.user_id
    ahead = run.rush_id, run.score, run.rush_id, *tie
    unlisted_ahead = rush.guild_id, rush.opened_at - HOUR, run.rush_id, run.score, *tie
    [(place, playing)] = await tx.rows(sql, *ahead, *unlisted_ahead, run.rush_id)
    return place, playing


async def finish(tx: Transaction, rush_id: int, top: Sequence[Racer], at: Instant) -> None:
    """Notes the podium, and closes every lock that is still open.

    If it is the last lock that its player viewed, it counts as viewed now, so that a late `/guess`
    still goes to it.
    """
    placing = "UPDATE runs SET place = ? WHERE rush_id = ? AND user_id = ?"
    await tx.run_many(placing, [(racer.place, rush_id, racer.user_id) for racer in top])
    sql = """UPDATE attempts SET gave_up = 1, viewed_at = CASE WHEN viewed_at = (
                 SELECT MAX(viewed_at) FROM attempts theirs WHERE theirs.user_id = attempts.user_id
             ) THEN ? ELSE viewed_at END
             WHERE solved_at IS NULL
             AND puzzle_id IN (SELECT puzzle_id FROM runs WHERE rush_id = ?)"""
    await tx.run(sql, at, rush_id)


async def naming(tx: Transaction, guild_id: int, user_id: int) -> list[int]:
    """The rushes in a server that have this player on their podium, newest first."""
    sql = """SELECT rush_id FROM runs JOIN rushes USING (rush_id)
             WHERE user_id = ? AND guild_id = ? AND place IS NOT NULL ORDER BY ended_at DESC"""
    return await tx.column(sql, user_id, guild_id)


async def solo_best(
    tx: Transaction, user_id: int, minutes: int, before: int = 1 << 62
) -> int | None:
    """A player's best score in solo rushes of this length that began `before` then."""
    sql = """SELECT score FROM runs JOIN rushes USING (rush_id)
             WHERE user_id = ? AND solo_minutes = ? AND score > 0 AND began_at < ?
             ORDER BY score DESC LIMIT 1"""
    best: int | None = await tx.value(sql, user_id, minutes, before)
    return best


async def solo_lengths(tx: Transaction, user_id: int, most: int) -> list[int]:
    """The shortest lengths, in minutes, of the solo rushes in which a player has scored."""
    sql = """SELECT solo_minutes FROM runs WHERE user_id = ? AND solo_minutes > ? AND score > 0
             ORDER BY solo_minutes LIMIT 1"""
    lengths: list[int] = []
    while len(lengths) < most and (longer := await tx.value(sql, user_id, max(lengths, default=0))):
        lengths.append(longer)
    return lengths


async def in_play(tx: Transaction, clues: Sequence[Clue]) -> list[Puzzle]:
    """The locks of running rushes that share a pair of clues with a paste."""
    if not (pairs := _pairs(clues)):
        return []
    listed = ", ".join(map(str, pairs))
    alike = " UNION ".join(
        f"SELECT puzzle_id, rush_id FROM run_locks WHERE pair_{n} IN ({listed})" for n in (1, 2, 3)
    )
    rows = await tx.rows(
        f"""SELECT tier, code, clues FROM ({alike}) alike CROSS JOIN rushes CROSS JOIN puzzles
            WHERE rushes.rush_id = alike.rush_id AND puzzles.puzzle_id = alike.puzzle_id
            AND ended_at IS NULL"""
    )
    return [*map(puzzles.from_row, rows)]


async def unfinished_locks(tx: Transaction, user_id: int) -> list[Puzzle]:
    """The lock that a player has reached in each running rush."""
    rows = await tx.rows(
        """SELECT tier, code, clues FROM runs CROSS JOIN rushes CROSS JOIN puzzles
           WHERE user_id = ? AND rushes.rush_id = runs.rush_id AND ended_at IS NULL
           AND puzzles.puzzle_id = runs.puzzle_id""",
        user_id,
    )
    return [*map(puzzles.from_row, rows)]


def _pairs(clues: Sequence[Clue]) -> list[int]:
    """A number for each pair of clues, whatever their order. The 1 keeps a guess's leading 0."""
    spelt = sorted(f"1{clue.guess}{clue.placed}{clue.misplaced}" for clue in clues)
    return [int(first + second) for first, second in combinations(spelt, 2)]
