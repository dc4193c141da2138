"""The lessons, in the order that they are taught, and which of them teaches each kind of step."""

from enum import StrEnum
from itertools import pairwise

from bot.core.language import phrase
from bot.features.locks.rules.steps import Rule, Step


class Lesson(StrEnum):
    """The values are stored with a player's progress, so they never change."""

    LABELS = "labels"
    CROSSING_OUT = "crossing_out"
    WELL_PLACED = "well_placed"
    MISPLACED = "misplaced"
    COMPARING = "comparing"
    COUNTING = "counting"
    SUPPOSING = "supposing"
    WHOLE_LOCK = "whole_lock"
    OPENING = "opening"
    FEEDBACK = "feedback"


TITLES: dict[Lesson, str] = {
    # Translators: The title of a lesson, as are the next nine. Each also fits on a button.
    Lesson.LABELS: phrase("Reading a clue"),
    Lesson.CROSSING_OUT: phrase("Crossing out"),
    Lesson.WELL_PLACED: phrase("Well-placed clues"),
    Lesson.MISPLACED: phrase("Misplaced clues"),
    Lesson.COMPARING: phrase("Comparing two clues"),
    Lesson.COUNTING: phrase("Counting"),
    Lesson.SUPPOSING: phrase("Supposing"),
    Lesson.WHOLE_LOCK: phrase("A whole lock"),
    Lesson.OPENING: phrase("Choosing an opening"),
    Lesson.FEEDBACK: phrase("Keeping to the feedback"),
}
_TAUGHT = {
    Lesson.CROSSING_OUT: (Rule.MISS, Rule.CORRECT_LEFT),
    Lesson.WELL_PLACED: (Rule.PLACED_LEFT, Rule.PLACED_FOUND, Rule.OWN_PLACE),
    Lesson.MISPLACED: (Rule.PLACES, Rule.BARRED, Rule.ONLY_DIGIT),
    Lesson.COMPARING: (Rule.CLASH, Rule.DIFFERENCE),
    Lesson.COUNTING: (
        Rule.CORRECT_FOUND,
        Rule.OUTSIDE_FOUND,
        Rule.OUTSIDE_LEFT,
        Rule.OVERLAP,
        Rule.CROWDED,
        Rule.RESERVED,
    ),
    Lesson.SUPPOSING: (Rule.SUPPOSE, Rule.TRIAL),
}


def lesson_for(step: Step) -> Lesson | None:
    """The lesson that teaches this kind of step. None teaches a twist's steps, or a wrong note."""
    if step.conditions or step.judges_clues:
        return None
    return next((lesson for lesson, rules in _TAUGHT.items() if step.rule in rules), None)


def following(lesson: Lesson) -> Lesson | None:
    return dict(pairwise(Lesson)).get(lesson)
