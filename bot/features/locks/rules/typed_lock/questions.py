"""What only the person who pasted a lock can say: an unclear verdict, or what its columns count."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct

from bot.core.refusal import Refusal
from bot.core.scoring import Feedback
from bot.features.locks.rules.puzzle import Digits
from bot.features.locks.rules.typed_lock.lines import BadLock, Line

LONGEST_QUOTE = 200  # characters


class Columns(Enum):
    """What the two numbers after a guess count, in order."""

    PLACED_MISPLACED = auto()
    MISPLACED_PLACED = auto()
    CORRECT_PLACED = auto()
    PLACED_CORRECT = auto()

    def feedback(self, first: int, second: int) -> Feedback:
        return {
            Columns.PLACED_MISPLACED: Feedback(first, second),
            Columns.MISPLACED_PLACED: Feedback(second, first),
            Columns.CORRECT_PLACED: Feedback(second, first - second),
            Columns.PLACED_CORRECT: Feedback(first, second - first),
        }[self]


Answer = Feedback | Columns | None  # None is "ignore that line"


class Question(Struct, frozen=True):
    line: Line  # the one that was not understood
    quotes: tuple[Line, ...]  # all that bears on it, which may be more lines or a part of one
    guess: Digits | None  # whose verdict is wanted; None if the line may be a table's heading

    @property
    def choices(self) -> Sequence[Feedback | Columns]:
        return possible_verdicts(len(self.guess)) if self.guess else list(Columns)


class Unanswered(Refusal):
    """A paste that needs more answers. As a plain refusal, it names the first unclear line."""

    def __init__(self, questions: Sequence[Question], answered: int) -> None:
        line = questions[0].line
        super().__init__(BadLock.UNCLEAR_ROW, line=line.number, row=line.typed)
        self.questions = questions
        self.answered = answered  # how many of the given answers were used


def possible_verdicts(length: int) -> list[Feedback]:
    """Fewest correct first. A lone misplaced digit needs a free place to go to."""
    every = (Feedback(n - astray, astray) for n in range(length + 1) for astray in range(n + 1))
    return [verdict for verdict in every if verdict != (length - 1, 1)]
