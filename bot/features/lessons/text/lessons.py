"""What each lesson teaches, and the list of them."""

from collections.abc import Mapping

from bot.core.language import Language, phrase
from bot.features.lessons.rules.curriculum import TITLES, Lesson
from bot.features.lessons.rules.drills import Drill, Progress

# What each lesson says, by the first of its drills that needs it.
IDEAS = {
    # Translators: Use the words of the clues' own labels for those in bold.
    (Lesson.LABELS, 0): phrase(
        "A lock has a secret code of different digits, and each clue is a guess with a label. "
        "A digit is **correct** if it is in the code: **well placed** if in the same place, "
        "**misplaced** if in another. The label counts them, but never says which they are."
    ),
    (Lesson.CROSSING_OUT, 0): phrase(
        "A digit that is not in the code is **out**: cross it off in every clue. "
        "When a clue has only as many digits left as it says are correct, those are **in**."
    ),
    (Lesson.WELL_PLACED, 0): phrase(
        "In a well-placed clue, each digit is either right where it stands, or out. "
        "So one that is in stays in its place, and one whose place is taken is out."
    ),
    (Lesson.MISPLACED, 0): phrase(
        "In a misplaced clue, no digit belongs where it stands. "
        "So one that is in must move to another free place, and one with nowhere to go is out."
    ),
    (Lesson.COMPARING, 0): phrase(
        "To start a lock, look for a digit that is in two clues. "
        "If one would keep it in a place and the other forbids that place, the digit is out."
    ),
    (Lesson.COMPARING, 2): phrase(
        "Two clues may differ by just one digit. "
        "If one clue has more correct, the digit that only it has is in the code."
    ),
    (Lesson.COUNTING, 0): phrase(
        "A label's count is exact. "
        "Once you know all of a clue's correct digits, its others are out."
    ),
    (Lesson.COUNTING, 1): phrase(
        "Count the correct digits of two clues together. Four will not fit in a code of three, "
        "so if the clues share just one digit, it must be in."
    ),
    (Lesson.COUNTING, 2): phrase(
        "If two clues share no digit and have three correct between them, "
        "they hold the whole code. Every digit outside them is out."
    ),
    (Lesson.SUPPOSING, 0): phrase(
        "When you are stuck, suppose that a digit is in, and follow that through the clues. "
        "If a clue becomes impossible, you supposed wrongly, so that digit is out."
    ),
    (Lesson.SUPPOSING, 2): phrase(
        "For each digit below in turn, suppose that it is in the code. "
        "One of them makes a clue impossible."
    ),
    (Lesson.WHOLE_LOCK, 0): phrase(
        "Now crack a real lock, a step at a time. "
        "Start by comparing or counting two clues that share a digit. "
        "After each find, read every clue again."
    ),
    (Lesson.OPENING, 0): phrase(
        "In Code Breaker you make the guesses, and each gets a reply. "
        "A good opening leaves few possible secrets, even after the worst reply. "
        "Two pairs do that well, and so does one pair with two other colours."
    ),
    (Lesson.OPENING, 2): phrase(
        "Read the first reply for colours. "
        "Each mark stands for one peg of your guess that is also in the secret."
    ),
    (Lesson.FEEDBACK, 0): phrase(
        "Before you play a guess, pretend that it is the secret. "
        "Would every earlier guess have got the same marks? If not, it cannot win."
    ),
}
_FIRST_ON_PEGS = Lesson.OPENING


def name(lesson: Lesson, say: Language) -> str:
    return f"{[*Lesson].index(lesson) + 1}. {say(TITLES[lesson])}"


def contents(course: Mapping[Lesson, Progress], say: Language) -> str:
    lines = [
        f"### 🎓 {say('Lessons')}",
        "-# " + say("One idea each, in about a minute. Your progress is kept."),
        f"**{say('Locks')}**",
    ]
    for lesson, progress in course.items():
        if lesson is _FIRST_ON_PEGS:
            lines.append(f"**{say('Code Breaker')}**")
        begun = f" · {progress.right}/{progress.length}" if progress.right else ""
        title = name(lesson, say)
        lines.append(f"✅ {title}" if progress.is_finished else f"▫️ {title}{begun}")
    return "\n".join(lines)


def heading(progress: Progress, say: Language) -> str:
    # Translators: Where they are in a lesson.
    place = say("Question {number} of {most}", number=progress.stage + 1, most=progress.length)
    return f"### 🎓 {name(progress.lesson, say)}\n-# {place}"


def idea(progress: Progress, say: Language) -> str:
    """What the lesson says for this drill. Once it has been read, it stays in small type."""
    lesson, stage = progress.lesson, progress.stage
    since = max(first for each, first in IDEAS if each is lesson and first <= stage)
    return ("" if since == stage else "-# ") + say(IDEAS[lesson, since])


def any_will_do(drill: Drill, say: Language) -> str:
    """A line for a drill with several right answers, so that nobody hunts for the only one."""
    several = sum(map(drill.is_right, range(len(drill.options)))) > 1
    return "-# " + say("More than one is right. Any will do.") if several else ""


def ending(lesson: Lesson, say: Language) -> str:
    lines = [f"🎉 **{say('Lesson complete.')}**"]
    if lesson is Lesson.WHOLE_LOCK:
        # Translators: Each placeholder is the label of a button.
        on_a_board = say(
            "On a board, **{notes}** crosses digits off, and **{hint}** shows the next step.",
            notes=say("Notes"),
            hint=say("Hint"),
        )
        lines.append(on_a_board)
    return "\n".join(lines)
