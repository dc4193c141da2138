"""Notes about digits, in words."""

from collections.abc import Iterable, Sequence

from bot.render.text import listed
from bot.rules.lock.notes import AT, IN, NOT_AT, OUT, Fact, Premise
from bot.rules.lock.puzzle import Clue

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def place(position: int, length: int) -> str:
    return "last" if position == length - 1 else _ORDINALS[position]


def spelt(number: int, noun: str = "") -> str:
    """As in "two correct digits". A numeral here would be taken for one of the code's digits."""
    plural = "s" if noun and number != 1 else ""
    return f"{_NUMBERS[number]} {noun}{plural}".rstrip()


def are(subjects: Sequence[str], predicate: str) -> str:
    return f"{listed(subjects)} {'is' if len(subjects) == 1 else 'are'} {predicate}"


def joined(clauses: Sequence[str]) -> str:
    """Clauses as one, with a comma where their own "and" would otherwise blur the join."""
    if len(clauses) > 1 and any(" and " in clause or "," in clause for clause in clauses):
        return f"{', '.join(clauses[:-1])}, and {clauses[-1]}"
    return listed(clauses)


def stated(facts: Iterable[Fact], length: int) -> list[str]:
    """A clause for each placing, one for the digits that are in, and one for those that are out."""
    facts = list(facts)
    placings = sorted((f for f in facts if f.claim in (AT, NOT_AT)), key=lambda f: f.position)
    clauses = [
        f"{digit} is {'' if claim is AT else 'not '}{place(position, length)}"
        for claim, digit, position in placings
    ]
    for claim, words in ((IN, "in"), (OUT, "out")):
        if digits := [fact.digit for fact in facts if fact.claim is claim]:
            clauses.append(are(digits, words))
    return clauses


def recalled(premises: Sequence[Premise], clues: Sequence[Clue]) -> list[str]:
    """The notes, then what is read off other clues."""
    clauses = stated((fact for fact, row in premises if row is None), len(clues[0].guess))
    read = (read_off(fact, clues[row]) for fact, row in premises if row is not None)
    return list(dict.fromkeys((*clauses, *read)))


def read_off(fact: Fact, clue: Clue) -> str:
    """Why this clue keeps a digit out of a place."""
    length = len(clue.guess)
    if not clue.placed:
        return f"{clue.guess} says {fact.digit} is not {place(fact.position, length)}"
    places = [place(p, length) for p, digit in enumerate(clue.guess) if digit == fact.digit]
    return f"{clue.guess} says {fact.digit} could only be {listed(places, 'or')}"
