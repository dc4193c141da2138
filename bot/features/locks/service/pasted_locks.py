"""Solving a pasted lock, unless it is one of ours that is still in play."""

from collections.abc import Sequence

from bot.app.context import App
from bot.app.thinking import Lane
from bot.core.refusal import Refusal
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.rules.recognition import contains_disguised, gives_away
from bot.features.locks.rules.solver import LockSolution, solve_paste
from bot.features.locks.rules.typed_lock.questions import Answer
from bot.features.locks.service.modes import LockMode, SecretLock


async def solve(app: App, text: str, user_id: int, answers: Sequence[Answer] = ()) -> LockSolution:
    """Raises `Unanswered` while any line is unclear. The guard sees the clues as answered."""
    from bot.features.locks.rules.typed_lock.reader import read_paste  # slow to load

    paste = await app.think(read_paste, text, answers, lane=Lane.SLOW, user_id=user_id)
    await app.check_help(user_id, [(clue.guess, clue.feedback) for clue in paste.clues])
    secrets: list[SecretLock] = []
    for mode in reversed(app.extensions(LockMode)):
        secrets += await mode.secret_locks(app, user_id, paste.clues)
    if refusal := await app.think(_refusal, paste.clues, secrets, lane=Lane.SLOW, user_id=user_id):
        raise refusal
    return await app.think(solve_paste, paste, lane=Lane.SLOW, user_id=user_id)


def _refusal(clues: Sequence[Clue], secrets: list[SecretLock]) -> Refusal | None:
    """The refusal of the first secret lock among the clues, if any.

    Exact matches are tried first, since their refusals can say more.
    """
    for secret in sorted(secrets, key=lambda secret: secret.in_disguise):
        if gives_away(clues, secret.puzzle) or (
            secret.in_disguise and contains_disguised(clues, secret.puzzle.clues)
        ):
            return secret.refusal
    return None
