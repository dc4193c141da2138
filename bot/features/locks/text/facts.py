"""Notes about digits, as clauses."""

from collections.abc import Iterable, Sequence

from bot.core.language import Phrase
from bot.features.locks.rules.notes import AT, IN, NOT_AT, OUT, Fact, Premise
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.text import shapes as s
from bot.features.locks.text.clauses import Clause

_CONCLUDING = {s.IS_AT: s.SO_AT, s.IS_NOT_AT: s.SO_NOT_AT, s.IS_IN: s.SO_IN, s.IS_OUT: s.SO_OUT}


def statements(facts: Iterable[Fact]) -> list[Clause]:
    """A clause for each placing, then one for each group of digits of which the same is true."""
    facts = list(facts)
    in_order = sorted(facts, key=lambda fact: fact.position)
    clauses = [Clause(s.IS_AT, [f.digit], [f.position]) for f in in_order if f.claim is AT]
    bars: dict[str, list[int]] = {}
    for fact in in_order:
        if fact.claim is NOT_AT:
            bars.setdefault(fact.digit, []).append(fact.position)
    for places in dict.fromkeys(map(tuple, bars.values())):
        alike = [digit for digit in bars if tuple(bars[digit]) == places]
        clauses.append(Clause(s.IS_NOT_AT, alike, places))
    for claim, shape in ((IN, s.IS_IN), (OUT, s.IS_OUT)):
        clauses += about(shape, [fact.digit for fact in facts if fact.claim is claim])
    return clauses


def consequences(facts: Iterable[Fact]) -> list[Clause]:
    """The same, led by "so"."""
    clauses = statements(facts)
    return [lead._replace(shape=_CONCLUDING[lead.shape]) for lead in clauses[:1]] + clauses[1:]


def about(shape: Phrase, digits: Sequence[str]) -> list[Clause]:
    """The clause, unless there are no digits to say it of."""
    return [Clause(shape, digits)] if digits else []


def reminders(premises: Sequence[Premise], clues: Sequence[Clue]) -> list[Clause]:
    """The notes, then the places that other clues keep each digit out of."""
    misplaced: dict[str, list[tuple[int, str]]] = {}
    elsewhere: dict[tuple[str, str], list[int]] = {}
    for (_, digit, position), row in sorted((f, row) for f, row in premises if row is not None):
        if clues[row].placed:
            elsewhere.setdefault((digit, clues[row].guess), []).append(position)
        else:
            misplaced.setdefault(digit, []).append((position, clues[row].guess))
    clauses = statements(fact for fact, row in premises if row is None)
    for digit, bars in misplaced.items():
        places, guesses = zip(*bars, strict=True)
        clauses.append(Clause(s.BARRED_AS_MISPLACED, [digit], places, [*dict.fromkeys(guesses)]))
    return clauses + [
        Clause(s.BARRED_AS_PLACED, [digit], at, [guess]) for (digit, guess), at in elsewhere.items()
    ]
