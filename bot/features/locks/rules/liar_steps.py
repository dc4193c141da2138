"""Finding the false clue of a `liar` lock. Until a clue is proved true, no other step reads it."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bot.features.locks.rules.notes import Fact, Notes, Premise, exposed, trusted
from bot.features.locks.rules.steps import Rule, Step, by_contradiction

# Gives a short chain of steps from some supposed facts to a contradiction, if there is one.
Refuter = Callable[[Sequence[Fact], Notes], tuple[Step, ...] | None]


def towards_the_liar(liar: int, notes: Notes, refute: Refuter) -> Step:
    """Narrows the suspects to two clues that conflict, or tells those two apart."""
    rows = range(len(notes.doubted))
    suspects = [row for row in rows if not notes.may_read([row])]
    verdicts = (exposed(liar), *(trusted(row) for row in suspects if row != liar))
    if len(suspects) > 2:
        step = _conflict(liar, suspects, notes, refute)
    elif chain := refute([trusted(liar)], notes):
        step = by_contradiction(Rule.LIAR, [trusted(liar)], chain, verdicts)
        # Both suspects are named, so that saying where to look does not say which is false.
        named = tuple(dict.fromkeys((*suspects, *step.clues)))
        cleared = (Premise(trusted(row)) for row in rows if row not in suspects)
        step = replace(step, clues=named, because=(*step.because, *cleared))
    else:
        step = None
    return step or Step(Rule.TRIAL, tuple(rows), (), verdicts)


def _conflict(liar: int, suspects: list[int], notes: Notes, refute: Refuter) -> Step | None:
    """The plainest proof that two clues cannot both be true, whatever else is known."""
    blank = replace(notes, known=set(), sources={})
    steps = []
    for pair in (tuple(sorted((liar, row))) for row in suspects if row != liar):
        if chain := refute([trusted(row) for row in pair], blank):
            others = tuple(trusted(row) for row in suspects if row not in pair)
            steps.append(Step(Rule.CONFLICT, pair, (), others, chain))
    return min(steps, key=lambda step: len(step.chain), default=None)
