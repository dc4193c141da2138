"""A rated lock as a game between a player and the lock: how it ends, and what went wrong."""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from bot.core.time import MINUTE, Duration
from bot.features.leaderboards.rules.ratings import Outcome, Rating, at_points, rate
from bot.features.lessons.rules.curriculum import Lesson, lesson_for
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.rules.board import LockBoard
from bot.features.locks.rules.hints import walkthrough
from bot.features.locks.rules.steps import Rule

RATED, REPLAY = "rated", "replay"  # the names of the locks' modes
PRACTICE_RATINGS = "practice"  # the name of the leaderboard
WIN_WITHIN = 3 * MINUTE
_LOWEST = at_points(100, 0).mu


class RatedFault(Enum):
    NO_MISSES = auto()


class RatedGame(Struct, frozen=True):
    puzzle_id: int
    number: int  # of the player's rated locks, from 1
    pool_id: int
    before: int  # their rating in points
    outcome: Outcome | None = None
    after: int | None = None
    lesson: str | None = None  # for a loss, once worked out: what would have helped, or ""
    replayed: bool = False


class RatedBoard(LockBoard, frozen=True, kw_only=True):
    game: RatedGame


class ReplayBoard(LockBoard, frozen=True, kw_only=True):
    has_more: bool = False  # misses to replay, once this one is over


def outcome_of(attempt: Attempt, down: Duration) -> Outcome | None:
    """How a game has ended, if it has. `down` is for how long the bot was away meanwhile."""
    if attempt.hints or attempt.gave_up or len(attempt.tries) > bool(attempt.solved_at):
        return Outcome.LOSS
    if attempt.solved_at is None:
        return None
    is_quick = attempt.solved_at - attempt.opened_at - down <= WIN_WITHIN
    return Outcome.WIN if is_quick else Outcome.DRAW


def rate_both(player: Rating, lock: Rating, outcome: Outcome) -> tuple[Rating, Rating]:
    rated = rate(player, lock, outcome)
    return replace(rated, mu=max(_LOWEST, rated.mu)), rate(lock, player, outcome.for_the_other)


def lesson_missed(attempt: Attempt) -> Lesson | None:
    """The lesson for the step at which a lost lock went wrong. This may search for a while.

    That is the first step that their first try breaks, or else the one that they were stuck at.
    """
    first_hint = attempt.hints[0] if attempt.hints else None
    if first_hint and not first_hint.after_tries and first_hint.step.rule is not Rule.MISTAKE:
        return lesson_for(first_hint.step)
    steps = walkthrough(attempt.puzzle)
    if attempt.tries and (tried := attempt.tries[0].code) != attempt.puzzle.code:
        broken = (step for step in steps if not all(f.holds_for(tried) for f in step.facts))
    else:
        broken = (step for step in steps if not {*step.facts} <= {*attempt.notes})
    return next(map(lesson_for, broken), None)
