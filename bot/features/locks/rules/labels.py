"""The words for a lock's rows, which the bot both prints and reads back."""

from collections.abc import Sequence

from bot.core.language import Language, capitalised, counted, phrase, titled
from bot.features.locks.rules.conditions import Condition, Measure
from bot.features.locks.rules.puzzle import Clue, Twist

_NOTHING = phrase("Nothing is correct")
# Translators: A clue. With its digits it must fit a phone's line: about 25 letters.
_PLACED = counted("{n} correct and well placed", "{n} correct and well placed")
# Translators: A clue. With its digits it must fit a phone's line: about 25 letters.
_MISPLACED = counted("{n} correct but misplaced", "{n} correct but misplaced")
# Translators: A clue, of about 25 letters. The words after each number must suit any number.
_MIXED = phrase("{placed} well placed, {misplaced} misplaced")
WHEELS = (
    phrase("1st digit"),
    phrase("2nd digit"),
    phrase("3rd digit"),
    phrase("4th digit"),
    phrase("5th digit"),
)
# Translators: A rule, listed under the clues. {total} is the sum of the code's digits.
_SUM_OF_ALL = phrase("Sum of all digits = {total}")
# Translators: A rule, listed under the clues: about 32 letters.
_EVEN = counted("Exactly {n} even digit (0 is even)", "Exactly {n} even digits (0 is even)")

TWIST_NAMES = {
    Twist.MIXED: phrase("mixed", "a lock's twist"),
    Twist.RULE: phrase("rule", "a lock's twist"),
    Twist.LIAR: phrase("liar", "a lock's twist"),
    Twist.REPEATS: phrase("repeats", "a lock's twist"),
}
_TWISTS = {
    # Translators: Each of these four follows its twist's name and a colon: about 28 letters.
    Twist.MIXED: phrase("well placed and misplaced in one clue."),
    Twist.RULE: phrase("each 📐 line is true too."),
    Twist.LIAR: phrase("exactly one clue is false."),
    Twist.REPEATS: phrase("digits may repeat."),
}
# Translators: After a wrong try at a lock with one false clue. {n} is at least 2.
TOO_MANY_LIES = counted(
    "With your code, {n} clue would be false, but only one is.",
    "With your code, {n} clues would be false, but only one is.",
)
TWIST_EXAMPLES = {
    Twist.MIXED: phrase(
        "For example, if the code were 1234, then 1420 would have 1 well placed (the 1) "
        "and 2 misplaced (the 4 and the 2)."
    ),
    Twist.RULE: phrase(
        "For example, if the first two digits add up to 9 and the first is 2, the second is 7."
    ),
    Twist.LIAR: phrase(
        "For example, if 123 has nothing correct and 124 has two, one of them is false. "
        "So all the other clues are true."
    ),
    Twist.REPEATS: phrase(
        "For example, if the code were 7172, then 3756 would have just one misplaced: "
        "its 7 counts once."
    ),
}


def label(clue: Clue, say: Language) -> str:
    if clue.placed and clue.misplaced:
        return say(_MIXED, placed=clue.placed, misplaced=clue.misplaced)
    if clue.correct:
        return say(_PLACED if clue.placed else _MISPLACED, n=clue.correct)
    return say(_NOTHING)


def condition_label(condition: Condition, say: Language) -> str:
    places = [say(WHEELS[place]) for place in condition.places]
    match condition.measure:
        case Measure.SUM if condition.is_sum_of_all:
            return say(_SUM_OF_ALL, total=condition.value)
        case Measure.SUM:
            return f"{' + '.join(places)} = {condition.value}"
        case Measure.GREATER:
            return " > ".join(places)
        case Measure.EVEN:
            return say(_EVEN, n=condition.value)


def twist_label(twist: Twist, say: Language, emphasis: str = "") -> str:
    """The twist's name, between any Markdown for `emphasis`, and what it changes."""
    name = capitalised(say(TWIST_NAMES[twist]))
    return titled(f"{emphasis}{name}{emphasis}", say(_TWISTS[twist]), say)


def printed_rows(
    clues: Sequence[Clue], conditions: Sequence[Condition], twist: Twist | None, say: Language
) -> list[str]:
    """A lock as plain text."""
    return [
        *([twist_label(twist, say)] if twist else []),
        *(f"{clue.guess}  {label(clue, say)}" for clue in clues),
        *(f"📐 {condition_label(condition, say)}" for condition in conditions),
    ]
