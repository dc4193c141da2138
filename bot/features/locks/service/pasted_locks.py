"""Solving a pasted lock, unless it is one of ours that still counts."""

from collections.abc import Sequence
from itertools import product

from bot.app.context import App
from bot.app.thinking import Lane
from bot.core.days import live_days, today
from bot.core.refusal import Refusal
from bot.features.accounts.store import players
from bot.features.daily.service.puzzles import prepared
from bot.features.locks.rules.attempt import LockFault
from bot.features.locks.rules.disguise import hides
from bot.features.locks.rules.kinds import DATED
from bot.features.locks.rules.puzzle import Clue, Puzzle
from bot.features.locks.rules.solver import LockSolution, gives_away, solve_lock
from bot.features.locks.rules.typed_lock import read_paste
from bot.features.locks.store import attempts
from bot.features.rush.rules.event import RushFault
from bot.features.rush.store import runs


async def solve(app: App, text: str, user_id: int) -> LockSolution:
    """The refusal of a live lock has its `day`, which may not have come for whoever pasted it.

    Easy locks have few shapes, so only the paster's own unfinished ones are known in disguise.
    """
    paste = await app.think(read_paste, text, lane=Lane.SLOW, user_id=user_id)
    now = app.now()
    live = {each: await prepared(app, *each) for each in product(live_days(now), DATED)}
    for (day, kind), puzzle in live.items():
        if gives_away(paste.clues, puzzle):
            raise Refusal(LockFault.LIVE_DAILY_PASTED, day=day, kind=kind)
    async with app.db.read() as tx:
        if any(gives_away(paste.clues, each) for each in await runs.in_play(tx, paste.clues)):
            raise Refusal(RushFault.LOCK_IN_PLAY)
        racing = await runs.unfinished_locks(tx, user_id)
        own = [(puzzle, Refusal(RushFault.LOCK_IN_PLAY)) for puzzle in racing]
        their_today = today(now, (await players.load(tx, user_id)).zone)
        for (day, kind), puzzle in live.items():
            attempt = await attempts.find(tx, user_id, kind.id_of(day))
            # One that they have yet to open counts too: a friend may have passed its clues on.
            is_in_time = attempt.on_time_at(now) if attempt else day >= their_today
            if is_in_time and not (attempt and attempt.over):
                own.append((puzzle, Refusal(LockFault.OWN_LOCK_PASTED, day=day, kind=kind)))
    if refusal := await app.think(_refusal, paste.clues, own, lane=Lane.SLOW, user_id=user_id):
        raise refusal
    return await app.think(
        solve_lock, paste.clues, None, paste.ignored, lane=Lane.SLOW, user_id=user_id
    )


def _refusal(clues: Sequence[Clue], own: list[tuple[Puzzle, Refusal]]) -> Refusal | None:
    return next((refusal for puzzle, refusal in own if hides(clues, puzzle)), None)
