"""One player's attempt at one date's Code Breaker. Each move gives the next, or is refused."""

from enum import Enum, auto
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from bot.core.days import Day, deadline, is_on_time, live_days
from bot.core.scoring import score
from bot.core.time import Instant
from bot.features.leaderboards.rules.leaderboards import Result
from bot.features.pegs.rules.drafts import Draft
from bot.features.pegs.rules.typed_code import check_new
from bot.features.pegs.rules.variants import CLASSIC, Code, Row

GIVEN = 1  # rows played for the player. They count among the guesses.
CRACK_POINTS, SPARE_ROW_POINTS = 100, 10
COST_UNITS = 1_000_000  # in a guess. Whole numbers of these let equal play tie exactly.
_UNGRADED = 100 * COST_UNITS - 1  # more than any choices can cost, and less than a row


class PegsFault(Enum):
    NO_BOARD = auto()
    NOT_FINISHED = auto()
    STILL_LIVE = auto()
    OWN_POSITION = auto()


class PegsAttempt(Struct, frozen=True):
    day: Day
    secret: Code
    guesses: tuple[Code, ...]
    opened_at: Instant
    viewed_at: Instant
    draft: Draft = ()
    due_at: Instant | None = None  # the last moment at which a crack is on time, if one can be
    replay: bool = False  # the player deleted an earlier attempt at this date
    finished_at: Instant | None = None
    cost: int | None = None  # of their choices, once they are graded
    shared: bool = False

    @property
    def rows(self) -> list[Row]:
        return [(guess, score(self.secret, guess)) for guess in self.guesses]

    @property
    def over(self) -> bool:
        return self.finished_at is not None

    @property
    def solved_at(self) -> Instant | None:
        return self.finished_at if self.guesses[-1] == self.secret else None

    @property
    def result(self) -> Result | None:
        """What goes on the leaderboards."""
        if self.solved_at is None or not self.on_time_at(self.solved_at):
            return None
        return score_crack(self.day, self.solved_at, len(self.guesses), self.cost)

    def on_time_at(self, now: Instant) -> bool:
        return is_on_time(now, self.due_at)

    def is_ranked_at(self, now: Instant) -> bool:
        """Whether it is still being played for a place."""
        return not self.over and self.on_time_at(now)

    def reveals_at(self, now: Instant) -> bool:
        """Whether they may see the secret: by cracking it, or once nobody can be ranked on it."""
        return self.solved_at is not None or (self.over and self.day < live_days(now).start)

    def with_deadline(self, midnight: Instant) -> Self:
        """Sets the deadline for a date that ends at this `midnight`. A replay gets none."""
        if self.replay or self.over:
            return self
        return replace(self, due_at=deadline(self.opened_at, midnight, self.due_at))

    def guess(self, code: Code, now: Instant) -> Self:
        check_new(code, self.rows)
        guesses = (*self.guesses, code)
        ends = code == self.secret or len(guesses) == CLASSIC.guesses
        return replace(self, guesses=guesses, draft=(), finished_at=now if ends else None)


def score_crack(day: Day, cracked_at: Instant, rows: int, cost: int | None) -> Result:
    """A crack's score and points. Until it is graded, it ranks last among its equals."""
    rank = -rows * (_UNGRADED + 1) - (_UNGRADED if cost is None else cost)
    points = CRACK_POINTS + SPARE_ROW_POINTS * (CLASSIC.guesses - rows)
    return Result(day, cracked_at, rank, points, None, rows, 0)


def cost_of(result: Result) -> float | None:
    """What a result's choices cost, in guesses. None if they are yet to be graded."""
    cost = -result.score % (_UNGRADED + 1)
    return None if cost == _UNGRADED else cost / COST_UNITS
