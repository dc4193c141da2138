"""Each lesson's drills, in order, and a player's way through them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from bot.core.scoring import Feedback
from bot.features.lessons.rules import lock_positions as locks
from bot.features.lessons.rules import peg_drills as pegs
from bot.features.lessons.rules.curriculum import Lesson
from bot.features.lessons.rules.lock_drills import WhichClueBreaks, WhichCode, WhichFact, WhichLabel
from bot.features.lessons.rules.lock_positions import Recipe
from bot.features.lessons.rules.peg_drills import WhichColour, WhichOpening, WhichSecret
from bot.features.locks.rules.notes import AT, IN, OUT
from bot.features.locks.rules.puzzle import MISS
from bot.features.locks.rules.steps import Rule

LockDrill = WhichLabel | WhichCode | WhichFact | WhichClueBreaks
PegDrill = WhichOpening | WhichColour | WhichSecret
Drill = LockDrill | PegDrill

_NOTHING = [MISS]
_PLACED, _MISPLACED = [Feedback(1, 0), Feedback(2, 0)], [Feedback(0, 1), Feedback(0, 2)]
_ONE_PLACED, _ONE_MISPLACED, _TWO_MISPLACED = [Feedback(1, 0)], [Feedback(0, 1)], [Feedback(0, 2)]
_ONE, _TWO = [Feedback(1, 0), Feedback(0, 1)], [Feedback(2, 0), Feedback(0, 2)]

DRILLS: dict[Lesson, Sequence[Callable[[Random], Drill]]] = {
    Lesson.LABELS: (
        partial(locks.which_label, _ONE),
        partial(locks.which_label, [*_TWO, MISS]),
        locks.which_code,
    ),
    Lesson.CROSSING_OUT: (
        Recipe([_NOTHING, _ONE], [Rule.MISS], OUT),
        Recipe([_ONE_MISPLACED, _ONE], [Rule.CORRECT_LEFT], IN, given=[OUT, OUT]),
        Recipe([_NOTHING, _MISPLACED, _ONE], [Rule.MISS, Rule.CORRECT_LEFT], IN),
    ),
    Lesson.WELL_PLACED: (
        Recipe([_PLACED], [Rule.OWN_PLACE], AT, given=[IN]),
        Recipe([_ONE_PLACED], [Rule.OWN_PLACE], OUT, given=[AT]),
        Recipe([[Feedback(2, 0)], _ONE_MISPLACED], [Rule.PLACED_LEFT], AT, given=[OUT]),
    ),
    Lesson.MISPLACED: (
        Recipe([_MISPLACED, _MISPLACED], [Rule.PLACES], AT, given=[IN]),
        Recipe([_MISPLACED], [Rule.PLACES], AT, given=[IN, AT]),
        Recipe([_ONE_MISPLACED, _MISPLACED], [Rule.PLACES], OUT, given=[AT]),
    ),
    Lesson.COMPARING: (
        Recipe([_ONE_PLACED, _ONE_MISPLACED], [Rule.CLASH], OUT),
        Recipe([_ONE_PLACED, _ONE_PLACED], [Rule.CLASH], OUT),
        Recipe([_ONE_MISPLACED, _TWO_MISPLACED], [Rule.DIFFERENCE], IN),
    ),
    Lesson.COUNTING: (
        Recipe([_ONE_MISPLACED, _ONE], [Rule.CORRECT_FOUND], OUT, given=[IN]),
        Recipe([_TWO_MISPLACED, _TWO], [Rule.OVERLAP], IN),
        Recipe([_TWO, _ONE], [Rule.OVERLAP], OUT),
    ),
    Lesson.SUPPOSING: (
        Recipe(
            [_ONE_MISPLACED, _MISPLACED],
            [Rule.CORRECT_FOUND, Rule.CORRECT_LEFT],
            IN,
            given=[IN],
            is_supposed=True,
        ),
        locks.which_clue_breaks,
        locks.which_supposition_fails,
    ),
    Lesson.WHOLE_LOCK: [partial(locks.step_of_a_lock, n) for n in range(locks.WHOLE_LOCK_STEPS)],
    Lesson.OPENING: (
        partial(pegs.which_opening, ["aaaa", "aaab"]),
        partial(pegs.which_opening, ["aaab", "abcd"]),
        pegs.which_colour,
    ),
    Lesson.FEEDBACK: [partial(pegs.which_secret, guesses) for guesses in (1, 2, 3)],
}


class Progress(NamedTuple):
    """How many of a lesson's drills a player has answered, rightly and wrongly.

    A right answer moves on, and a wrong one brings another drill of the same kind. After its last
    drill a lesson starts again.
    """

    lesson: Lesson
    right: int = 0
    wrong: int = 0

    @property
    def length(self) -> int:
        return len(DRILLS[self.lesson])

    @property
    def stage(self) -> int:
        """Which of the lesson's drills is next, from 0."""
        return self.right % self.length

    @property
    def is_finished(self) -> bool:
        """Whether they have been through it at least once."""
        return self.right >= self.length

    def after(self, *, is_right: bool) -> "Progress":
        return self._replace(right=self.right + is_right, wrong=self.wrong + (not is_right))


def drill_at(progress: Progress, seed: str) -> Drill:
    """The drill that comes next. It follows from the seed, so it need not be stored."""
    lesson, right, wrong = progress
    # The steps of a whole lock share their draw, and so their lock, until an answer is wrong.
    draw = right - progress.stage if lesson is Lesson.WHOLE_LOCK else right
    return DRILLS[lesson][progress.stage](Random(f"{seed} {lesson} {draw} {wrong}"))


def first_unfinished(course: Mapping[Lesson, Progress]) -> Lesson | None:
    return next((lesson for lesson in Lesson if not course[lesson].is_finished), None)
