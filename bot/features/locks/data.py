"""How attempts at locks are exported and erased."""

from bot.app.context import App
from bot.app.feature import StoredData
from bot.db import backlogs
from bot.db.backlogs import Backlog
from bot.db.database import Transaction
from bot.db.exports import gradually, of_player
from bot.features.locks.rules.attempt import PRACTICE, Attempt
from bot.features.locks.store import attempts


def erasing_locks(select: str, *args: object) -> Backlog:
    """Erases locks that each belong to one player, with their attempts. `select` gives the ids."""
    both = (f"DELETE FROM {table} WHERE puzzle_id = ?" for table in ("attempts", "puzzles"))
    return backlogs.of(select, args, *both, weight=3)


def erasing_own_locks(user_id: int, mode: str, where: str = "TRUE") -> Backlog:
    """Erases a player's locks of one mode. Only for modes that share no lock between players."""
    select = f"""SELECT puzzle_id FROM attempts JOIN puzzles USING (puzzle_id)
                 WHERE user_id = ? AND kind = ? AND {where}"""
    return erasing_locks(select, user_id, mode)


async def _export(tx: Transaction, user_id: int) -> dict[str, object]:
    stored = await attempts.each(tx, user_id)
    bests = await of_player(tx, user_id, practice_bests="tier, duration")
    return {"locks": await gradually(map(_exported, stored)), **bests}


def _exported(attempt: Attempt) -> dict[str, object]:
    """An attempt as it is exported: the player's own moves, without the lock's code."""
    return {
        "kind": attempt.mode,
        "day": attempt.day,
        "tier": attempt.puzzle.tier,
        "twist": attempt.puzzle.twist,
        "opened_at": attempt.opened_at,
        "viewed_at": attempt.viewed_at,
        "solved_at": attempt.solved_at,
        "on_time": attempt.result is not None,
        "tries": [made._asdict() for made in attempt.tries],
        "wheels": attempt.dial,
        "crossed_off": sorted(attempt.crossed_off),
        "marked": sorted(attempt.marked),
        "not_at": [{"digit": n.digit, "place": n.position + 1} for n in sorted(attempt.not_at)],
        "hints": len(attempt.hints),
        "gave_up": attempt.gave_up,
        "shared": attempt.shared,
    }


def _player_rows(_: App, user_id: int) -> list[Backlog]:
    return [erasing_own_locks(user_id, PRACTICE)]


async def _finish_deletion(_: App, tx: Transaction, user_id: int) -> None:
    await backlogs.clear(tx, erasing_own_locks(user_id, PRACTICE))


DATA = StoredData[App](export=_export, player_rows=_player_rows, finish_deletion=_finish_deletion)
