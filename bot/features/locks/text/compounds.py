"""Single sentences for clauses that often come together, and would sound choppy apart."""

from bot.core.language import counted, phrase
from bot.features.locks.text import templates as t
from bot.features.locks.text.clauses import Compounds

COMPOUNDS: Compounds = {
    # Translators: A number after a placeholder's name only tells it from another of its kind.
    (t.IS_AT, t.IS_AT): phrase("{digit} is {place} and {digit2} is {place2}."),
    (t.IS_AT, t.IS_OUT): counted(
        "{digit} is {place} and {digits2} is out.",
        "{digit} is {place}, and {digits2} are out.",
        "n2",
    ),
    (t.IS_NOT_AT, t.IS_NOT_AT): phrase(
        "{digit} is not {any_place} and {digit2} is not {any_place2}."
    ),
    (t.IS_OUT, t.BLOCKED): counted(
        "{digits} is out, and {digit2} cannot be {place2}, because {other2} is there.",
        "{digits} are out, and {digit2} cannot be {place2}, because {other2} is there.",
    ),
    # Conclusions.
    (t.SO_AT, t.IS_AT): phrase("So {digit} is {place} and {digit2} is {place2}."),
    (t.SO_AT, t.IS_OUT): counted(
        "So {digit} is {place} and {digits2} is out.",
        "So {digit} is {place}, and {digits2} are out.",
        "n2",
    ),
    (t.SO_AT, t.IS_AT, t.IS_OUT): counted(
        "So {digit} is {place}, {digit2} is {place2} and {digits3} is out.",
        "So {digit} is {place}, {digit2} is {place2}, and {digits3} are out.",
        "n3",
    ),
    (t.SO_NOT_AT, t.IS_NOT_AT): counted(
        "So {digits} is not {any_place} and {digit2} is not {any_place2}.",
        "So {digits} are not {any_place}, and {digit2} is not {any_place2}.",
    ),
    # Translators: {any_digit2} is the list under "none of these digits".
    (t.SO_IN, t.IS_OUT): counted(
        "So {digits} is in, but not {any_digit2}.", "So {digits} are in, but not {any_digit2}."
    ),
    # A reason and what follows from it.
    (t.MISS, t.SO_OUT): counted(
        "Nothing in {clue} is correct, so {digits2} is out.",
        "Nothing in {clue} is correct, so {digits2} are out.",
        "n2",
    ),
    (t.NOTHING_PLACED, t.SO_NOT_AT): phrase(
        "{clue} has nothing well placed, so {digit2} is not {any_place2}."
    ),
    (t.IS_IN, t.SO_OUT): counted(
        "{digit} is in, so {digits2} is out.", "{digit} is in, so {digits2} are out.", "n2"
    ),
    (t.IS_OUT, t.SO_IN): counted(
        "{digits} is out, so {digit2} is in.", "{digits} are out, so {digit2} is in."
    ),
    (t.IS_OUT, t.SO_AT): counted(
        "{digits} is out, so {digit2} is {place2}.", "{digits} are out, so {digit2} is {place2}."
    ),
    (t.IS_OUT, t.SO_AT, t.IS_AT): counted(
        "{digits} is out, so {digit2} is {place2} and {digit3} is {place3}.",
        "{digits} are out, so {digit2} is {place2} and {digit3} is {place3}.",
    ),
    (t.IS_IN, t.SO_AT): phrase("{digit} is in, so {digit2} is {place2}."),
    (t.IS_IN, t.SO_AT, t.IS_OUT): counted(
        "{digit} is in, so {digit2} is {place2} and {digits3} is out.",
        "{digit} is in, so {digit2} is {place2}, and {digits3} are out.",
        "n3",
    ),
    (t.IS_NOT_AT, t.SO_AT, t.IS_AT): phrase(
        "{digit} is not {any_place}, so {digit2} is {place2} and {digit3} is {place3}."
    ),
    (t.OUT_LEAVING, t.SO_IN): counted(
        "{digits} is out, which leaves {others}, so {digit2} is in.",
        "{digits} are out, which leaves {others}, so {digit2} is in.",
    ),
    (t.REST_OUT_OR_PLACED, t.SO_AT): phrase(
        "Every digit but the {digit} is out or already placed, so {digit2} is {place2}."
    ),
    (t.IN_WITH_ONE_FREE, t.SO_AT): phrase(
        "{digit} is in and only one place is still free, so {digit} is {place2}."
    ),
    (t.COULD_ONLY_BE, t.SO_NOT_AT): phrase(
        "{digit} could only be {places}, so {digit2} is not {any_place2}."
    ),
    (t.CROWDED, t.SO_IN): counted(
        "There is room for only {count} of them, so {digit2} is in.",
        "There is room for only {count} of them, so {digit2} is in.",
        "n_count",
    ),
    (t.NOWHERE, t.SO_OUT): phrase("So {digit} has nowhere to go, and is out."),
    (t.IMPOSSIBLE, t.SO_IN): phrase("That is impossible, so {digit2} is in."),
    (t.IMPOSSIBLE, t.SO_OUT): phrase("That is impossible, so {digit2} is out."),
    # Translators: "The two" are clues.
    (t.IMPOSSIBLE, t.ONE_IS_FALSE): phrase("That is impossible, so one of the two is false."),
    (t.IMPOSSIBLE, t.IS_FALSE): phrase("That is impossible, so {clue2} is the false clue."),
}

# A supposition takes many inferences, so each has fewer words.
TERSE: Compounds = {
    **COMPOUNDS,
    **dict.fromkeys(
        [(t.HAS_CORRECT, t.IS_OUT), (t.HAS_CORRECT, t.OUT_LEAVING)],
        # Translators: As short as can be: "0231 has two correct, but not 0 or 2", which are out.
        counted(
            "{clue} has {count} correct, but not {any_digit2}.",
            "{clue} has {count} correct, but not {any_digit2}.",
            "n_count",
        ),
    ),
    (t.HAS_PLACED, t.IS_OUT): counted(
        "{clue} has {count} well placed, but not {any_digit2}.",
        "{clue} has {count} well placed, but not {any_digit2}.",
        "n_count",
    ),
    # Translators: As short as can be: "2514 has only one correct: 5."
    (t.HAS_ONLY_CORRECT, t.IS_IN): counted(
        "{clue} has only {count} correct: {digits2}.",
        "{clue} has only {count} correct: {digits2}.",
        "n_count",
    ),
    (t.HAS_ONLY_CORRECT_PLACED, t.IS_IN): counted(
        "{clue} has only {count} correct, well placed: {digits2}.",
        "{clue} has only {count} correct, well placed: {digits2}.",
        "n_count",
    ),
    (t.IF_IN_TAKEN,): phrase("{clue} would put {digit} {places}, but {other} is there."),
    (t.IF_IN_ELSEWHERE,): phrase(
        "{clue} would put {digit} {places}, but {other_clue} would put it {own_place}."
    ),
    (t.IF_IN_MISPLACED,): phrase("{clue} would put {digit} {places}, but {other_clue} forbids it."),
    **dict.fromkeys(
        [(t.BARRED_AS_MISPLACED,), (t.BARRED_AS_PLACED,)],
        phrase("{digit} cannot be {any_place} (see {clues})."),
    ),
}
