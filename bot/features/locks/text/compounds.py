"""Single sentences for clauses that often come together, and would sound choppy apart."""

from bot.core.language import counted, phrase
from bot.features.locks.text import shapes as s
from bot.features.locks.text.clauses import Compounds

COMPOUNDS: Compounds = {
    # Translators: A number after a placeholder's name only tells it from another of its kind.
    (s.IS_AT, s.IS_AT): phrase("{digit} is {place} and {digit2} is {place2}."),
    (s.IS_AT, s.IS_OUT): counted(
        "{digit} is {place} and {digits2} is out.",
        "{digit} is {place}, and {digits2} are out.",
        "n2",
    ),
    (s.IS_NOT_AT, s.IS_NOT_AT): phrase("{digit} is not {places} and {digit2} is not {places2}."),
    (s.IS_OUT, s.BLOCKED): counted(
        "{digits} is out, and {digit2} would be {place2} but {other2} is there.",
        "{digits} are out, and {digit2} would be {place2} but {other2} is there.",
    ),
    # Conclusions.
    (s.SO_AT, s.IS_AT): phrase("So {digit} is {place} and {digit2} is {place2}."),
    (s.SO_AT, s.IS_OUT): counted(
        "So {digit} is {place} and {digits2} is out.",
        "So {digit} is {place}, and {digits2} are out.",
        "n2",
    ),
    (s.SO_AT, s.IS_AT, s.IS_OUT): counted(
        "So {digit} is {place}, {digit2} is {place2} and {digits3} is out.",
        "So {digit} is {place}, {digit2} is {place2}, and {digits3} are out.",
        "n3",
    ),
    (s.SO_NOT_AT, s.IS_NOT_AT): counted(
        "So {digits} is not {places} and {digit2} is not {places2}.",
        "So {digits} are not {places}, and {digit2} is not {places2}.",
    ),
    # Translators: {any_digit2} is one digit, or several listed with "or". None of them is in.
    (s.SO_IN, s.IS_OUT): counted(
        "So {digits} is in, but not {any_digit2}.", "So {digits} are in, but not {any_digit2}."
    ),
    # A reason and what follows from it.
    (s.MISS, s.SO_OUT): counted(
        "Nothing in {clue} is correct, so {digits2} is out.",
        "Nothing in {clue} is correct, so {digits2} are out.",
        "n2",
    ),
    (s.NOTHING_PLACED, s.SO_NOT_AT): phrase(
        "{clue} has nothing well placed, so {digit2} is not {places2}."
    ),
    (s.IS_IN, s.SO_OUT): counted(
        "{digit} is in, so {digits2} is out.", "{digit} is in, so {digits2} are out.", "n2"
    ),
    (s.IS_OUT, s.SO_IN): counted(
        "{digits} is out, so {digit2} is in.", "{digits} are out, so {digit2} is in."
    ),
    (s.IS_OUT, s.SO_AT): counted(
        "{digits} is out, so {digit2} is {place2}.", "{digits} are out, so {digit2} is {place2}."
    ),
    (s.IS_OUT, s.SO_AT, s.IS_AT): counted(
        "{digits} is out, so {digit2} is {place2} and {digit3} is {place3}.",
        "{digits} are out, so {digit2} is {place2} and {digit3} is {place3}.",
    ),
    (s.IS_IN, s.SO_AT): phrase("{digit} is in, so {digit2} is {place2}."),
    (s.IS_IN, s.SO_AT, s.IS_OUT): counted(
        "{digit} is in, so {digit2} is {place2} and {digits3} is out.",
        "{digit} is in, so {digit2} is {place2}, and {digits3} are out.",
        "n3",
    ),
    (s.IS_NOT_AT, s.SO_AT, s.IS_AT): phrase(
        "{digit} is not {places}, so {digit2} is {place2} and {digit3} is {place3}."
    ),
    (s.OUT_LEAVING, s.SO_IN): counted(
        "{digits} is out, which leaves {others}, so {digit2} is in.",
        "{digits} are out, which leaves {others}, so {digit2} is in.",
    ),
    (s.REST_OUT_OR_PLACED, s.SO_AT): phrase(
        "Every digit but {digit} is out or already placed, so {digit2} is {place2}."
    ),
    (s.IN_WITH_ONE_FREE, s.SO_AT): phrase(
        "{digit} is in and only one place is still free, so {digit} is {place2}."
    ),
    (s.COULD_ONLY_BE, s.SO_NOT_AT): phrase(
        "{digit} could only be {places}, so {digit2} is not {places2}."
    ),
    (s.CROWDED, s.SO_IN): counted(
        "There is room for only {count} of them, so {digit2} is in.",
        "There is room for only {count} of them, so {digit2} is in.",
        "n_count",
    ),
    (s.NOWHERE, s.SO_OUT): phrase("So {digit} has nowhere to go, and is out."),
    (s.IMPOSSIBLE, s.SO_IN): phrase("That is impossible, so {digit2} is in."),
    (s.IMPOSSIBLE, s.SO_OUT): phrase("That is impossible, so {digit2} is out."),
}

# A supposition takes many inferences, so each has fewer words.
TERSE: Compounds = {
    **COMPOUNDS,
    **dict.fromkeys(
        [(s.HAS_CORRECT, s.IS_OUT), (s.HAS_CORRECT, s.OUT_LEAVING)],
        # Translators: As short as can be: "0231 has two correct, but not 0 or 2", which are out.
        counted(
            "{clue} has {count} correct, but not {any_digit2}.",
            "{clue} has {count} correct, but not {any_digit2}.",
            "n_count",
        ),
    ),
    (s.HAS_PLACED, s.IS_OUT): counted(
        "{clue} has {count} well placed, but not {any_digit2}.",
        "{clue} has {count} well placed, but not {any_digit2}.",
        "n_count",
    ),
    # Translators: As short as can be: "2514 has only one correct: 5."
    (s.HAS_ONLY_CORRECT, s.IS_IN): counted(
        "{clue} has only {count} correct: {digits2}.",
        "{clue} has only {count} correct: {digits2}.",
        "n_count",
    ),
    (s.HAS_ONLY_CORRECT_PLACED, s.IS_IN): counted(
        "{clue} has just {count}, well placed: {digits2}.",
        "{clue} has just {count}, well placed: {digits2}.",
        "n_count",
    ),
    (s.IF_IN_TAKEN,): phrase("{clue} would put {digit} {places}, but {other} is there."),
    **dict.fromkeys(
        [(s.BARRED_AS_MISPLACED,), (s.BARRED_AS_PLACED,)],
        phrase("{digit} cannot be {places} (see {clues})."),
    ),
}
