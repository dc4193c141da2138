"""Rewriting steps so that none reads more than one clue."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.features.locks.rules.notes import Fact, Premise, forbidden
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.rules.steps import Rule, Step


def without_glances(steps: Sequence[Step], clues: Sequence[Clue], repeats: bool) -> Iterator[Step]:
    """What steps read off a second clue is noted by one step of its own, just before it is used."""
    noted: dict[Fact, int] = {}
    rewritten = []
    for step in steps:
        own = step.cited_clues[:1]
        in_view = {fact: row for row in own for fact in forbidden(clues[row], repeats)}
        because = []
        for fact, row in step.because:
            if row is not None and fact not in in_view:
                noted.setdefault(fact, row)
            because.append(Premise(fact, None if row is None else in_view.get(fact)))
        rule = Rule.OWN_PLACE if step.rule is Rule.CLASH else step.rule
        rewritten.append(replace(step, rule=rule, because=tuple(because)))

    unread = set(noted.values())
    for step in rewritten:
        for row in sorted(unread & {noted.get(fact) for fact in step.cited_notes}):
            unread.remove(row)
            yield Step(Rule.BARRED, (row,), (), tuple(f for f in noted if noted[f] == row))
        yield step
