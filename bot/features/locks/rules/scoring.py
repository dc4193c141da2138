"""How a solve scores. One figure, its time with penalties, gives both its rank and its points."""

from typing import NamedTuple

from bot.core.days import Day
from bot.core.time import MINUTE, SECOND, Duration, Instant
from bot.features.leaderboards.rules.leaderboards import Result
from bot.features.locks.rules.puzzle import Tier, Variety

WRONG_TRY = 30 * SECOND
HINT = 2 * MINUTE
SOLVE_POINTS = 100
SPEED_POINTS = 50
SPEED_POINT_EVERY = 6 * SECOND
LEAST_TIME_PER_DIGIT = SECOND  # a quicker solve cannot have come from the clues
_SLOWER = {Tier.HARD: 3, Tier.EXPERT: 6}  # multiplies a hint's cost, and SPEED_POINT_EVERY
_TOO_FAST = 1 << 39  # more than any time, so that a solve too fast to time ranks last


class Solve(NamedTuple):
    """A dated lock in a player's record."""

    day: Day
    variety: Variety
    duration: Duration | None  # only if it was on time, unaided and in one sitting
    on_time: bool


def is_too_fast(took: Duration, digits: int) -> bool:
    return took < LEAST_TIME_PER_DIGIT * digits


def score_solve(
    day: Day,
    tier: Tier,
    solved_at: Instant,
    duration: Duration | None,
    tries: int,
    hints: int,
    *,
    too_fast: bool,
) -> Result:
    """A solve's score and points. Times count in whole seconds, so two that look equal tie."""
    time = (duration or 0) // SECOND * SECOND + WRONG_TRY * (tries - 1) + hint_cost(tier) * hints
    if too_fast:
        score, bonus = -time - _TOO_FAST, 0
    else:
        score = -time
        bonus = max(0, SPEED_POINTS - time // (SPEED_POINT_EVERY * _SLOWER.get(tier, 1)))
    return Result(day, solved_at, score, SOLVE_POINTS + bonus, duration, tries, hints)


def hint_cost(tier: Tier) -> Duration:
    return HINT * _SLOWER.get(tier, 1)


def ranked_time(result: Result) -> Duration:
    """The time of a timed solve, with its penalties."""
    return -result.score


def was_too_fast(result: Result) -> bool:
    return -result.score >= _TOO_FAST
