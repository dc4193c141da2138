"""Facts about digits, as clauses."""

from collections.abc import Iterable, Sequence

from bot.core.language import Phrase
from bot.features.locks.rules.notes import AT, IN, NOT_AT, OUT, Claim, Fact, Premise
from bot.features.locks.rules.puzzle import DIGITS, Clue
from bot.features.locks.rules.steps import Step
from bot.features.locks.text import templates as t
from bot.features.locks.text.clauses import Clause

_CONCLUDING = {t.IS_AT: t.SO_AT, t.IS_NOT_AT: t.SO_NOT_AT, t.IS_IN: t.SO_IN, t.IS_OUT: t.SO_OUT}


def statements(facts: Iterable[Fact]) -> list[Clause]:
    """A clause for each placing, then one for each group of digits of which the same is true."""
    facts = list(facts)
    in_order = sorted(facts, key=lambda fact: fact.position)
    clauses = [Clause(t.IS_AT, [f.digit], [f.position]) for f in in_order if f.claim is AT]
    bars: dict[str, list[int]] = {}
    for fact in in_order:
        if fact.claim is NOT_AT:
            bars.setdefault(fact.digit, []).append(fact.position)
    for places in dict.fromkeys(map(tuple, bars.values())):
        alike = [digit for digit in bars if tuple(bars[digit]) == places]
        clauses.append(Clause(t.IS_NOT_AT, alike, places))
    for claim, template in ((IN, t.IS_IN), (OUT, t.IS_OUT), (Claim.TWICE, t.IS_TWICE)):
        clauses += about(template, [fact.digit for fact in facts if fact.claim is claim])
    return clauses


def consequences(facts: Iterable[Fact]) -> list[Clause]:
    """The same clauses as `statements`, but the first starts with "So"."""
    clauses = statements(facts)
    return [lead._replace(template=_CONCLUDING[lead.template]) for lead in clauses[:1]] + clauses[
        1:
    ]


def noted(step: Step, *claims: Claim, order: str = DIGITS) -> list[str]:
    """The digits about which the notes that the step cites make one of these claims."""
    digits = {fact.digit for fact in step.cited_notes if fact.claim in claims}
    return [digit for digit in dict.fromkeys(order) if digit in digits]


def about(template: Phrase, digits: Sequence[str]) -> list[Clause]:
    """The clause, unless there are no digits to say it of."""
    return [Clause(template, digits)] if digits else []


def reminders(premises: Sequence[Premise], clues: Sequence[Clue]) -> list[Clause]:
    """A step's premises as clauses: the notes, then the places that other clues rule out."""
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
        clauses.append(Clause(t.BARRED_AS_MISPLACED, [digit], places, [*dict.fromkeys(guesses)]))
    return clauses + [
        Clause(t.BARRED_AS_PLACED, [digit], at, [guess]) for (digit, guess), at in elsewhere.items()
    ]
