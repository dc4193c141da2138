"""A proof by contradiction in words: one inference a line, so that it reads well on a phone."""

from collections.abc import Iterator, Sequence

from bot.core.language import Language
from bot.core.markdown import sentences, width
from bot.features.locks.rules.notes import AT, IN, NOT_AT, OUT, Fact, Premise
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.rules.steps import Rule, Step
from bot.features.locks.text import templates as t
from bot.features.locks.text.arguments import reasons
from bot.features.locks.text.clauses import Clause, composed
from bot.features.locks.text.compounds import TERSE
from bot.features.locks.text.facts import consequences, noted
from bot.features.locks.text.twist_arguments import supposed_true, verdicts

_LINE = 72  # letters' widths: two lines of a phone
_SUPPOSING = {IN: t.SUPPOSE_IN, OUT: t.SUPPOSE_OUT, AT: t.SUPPOSE_AT, NOT_AT: t.SUPPOSE_NOT_AT}
_OBJECTING = {t.IS_IN: t.BUT_IN, t.IS_OUT: t.BUT_OUT, t.ONLY_LEFT: t.BUT_ONLY_LEFT}


def supposition(step: Step, clues: Sequence[Clue], say: Language) -> str:
    def told(*clauses: Clause) -> list[str]:
        return composed(clauses, TERSE, len(clues[0].guess), say)

    if step.rule is Rule.SUPPOSE:
        claim, digit, position = step.facts[0].opposite()
        lines = told(Clause(_SUPPOSING[claim], [digit], [position] if position >= 0 else []))
        proved = consequences(step.facts)
    else:
        lines = told(Clause(t.SUPPOSE_TRUE, clues=supposed_true(step, clues)))
        proved = verdicts(step, clues)
    said: set[Fact] = set()
    for link in (part for whole in step.chain for part in _one_by_one(whole, clues)):
        if link.facts and said.issuperset(link.facts):
            continue
        said.update(link.facts)
        lines += _wrapped(told(*_grounds(link, clues)) + told(*consequences(link.facts)))
    ending = sentences(*told(Clause(t.IMPOSSIBLE), *proved))
    return "\n".join([*lines, ending])


def _grounds(link: Step, clues: Sequence[Clue]) -> list[Clause]:
    """The reasons for one link of the chain. The last, the contradiction, ends on a "but"."""
    *earlier, last = (clause for clause in reasons(link, clues) if clause.template is not t.NOWHERE)
    if not link.facts:
        last = last._replace(template=_OBJECTING.get(last.template, last.template))
    return [*earlier, last]


def _wrapped(whole: Sequence[str]) -> list[str]:
    """Breaks a long inference between sentences, from the end, where its conclusion is."""
    lines = [whole[-1]]
    for sentence in reversed(whole[:-1]):
        both = sentences(sentence, lines[0])
        lines[:1] = [both] if width(both) <= _LINE else [sentence, lines[0]]
    return lines


def _one_by_one(link: Step, clues: Sequence[Clue]) -> Iterator[Step]:
    """Splits a step about a well-placed clue into smaller ones, which are easier to follow.

    Each digit that cannot stay in its place is ruled out first, and the rest are counted after.
    """
    if link.rule is not Rule.PLACED_LEFT or _moved(link, clues[link.clues[0]]):
        yield link
        return
    counting = not link.facts or any(fact.claim is AT for fact in link.facts)
    lost = []
    for position, digit in enumerate(clues[link.clues[0]].guess):
        if premise := _barring(link, digit, position):
            lost.append(out := Fact(OUT, digit))
            if premise.fact != out and (counting or out in link.facts):
                yield Step(Rule.OWN_PLACE, link.clues, (premise,), (out,))
    if counting:
        placings = tuple(fact for fact in link.facts if fact.claim is AT)
        yield Step(link.rule, link.clues, tuple(map(Premise, lost)), placings)


def _barring(link: Step, digit: str, position: int) -> Premise | None:
    """The premise, if any, that keeps the digit from this place. Being out is preferred."""

    def bars(fact: Fact) -> bool:
        taken = fact.claim is AT and fact.position == position and fact.digit != digit
        return taken or fact in (Fact(OUT, digit), Fact(NOT_AT, digit, position))

    found = (premise for premise in link.because if bars(premise.fact))
    return min(found, key=lambda p: (OUT, NOT_AT, AT).index(p.fact.claim), default=None)


def _moved(link: Step, clue: Clue) -> list[str]:
    """The digits already placed, if the step relies on their being nowhere else in the code."""
    barred = [digit for at, digit in enumerate(clue.guess) if _barring(link, digit, at)]
    needed = len(clue.guess) - clue.placed + (not link.facts)
    return noted(link, AT) if len(barred) < needed else []
