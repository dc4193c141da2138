"""The clauses that only twists need: reasons from a condition, and verdicts on clues."""

from collections.abc import Sequence

from bot.features.locks.rules.condition_techniques import partner_of, sums_left
from bot.features.locks.rules.conditions import EVEN_DIGITS, ODD_DIGITS, Condition, Measure
from bot.features.locks.rules.notes import AT, IN, NOT_AT, OUT, Claim, Fact, Notes
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.rules.steps import Rule, Step
from bot.features.locks.text import templates as t
from bot.features.locks.text.clauses import Clause
from bot.features.locks.text.facts import about, noted, reminders


def stated(condition: Condition) -> Clause:
    match condition.measure:
        case Measure.SUM:
            template = t.SUM_OF_ALL if condition.is_sum_of_all else t.SUM_OF_TWO
            return Clause(template, places=condition.places, figures=[str(condition.value)])
        case Measure.GREATER:
            return Clause(t.GREATER, places=condition.places)
        case Measure.EVEN:
            return Clause(t.HAS_EVEN, amount=condition.value)


def from_condition(step: Step, clues: Sequence[Clue]) -> list[Clause]:
    """The reasons for a step that reads one condition."""
    [condition] = step.conditions
    argue = {Measure.SUM: _sum, Measure.GREATER: _greater, Measure.EVEN: _even}[condition.measure]
    notes = Notes.of(step.because, len(clues[0].guess))
    return [stated(condition), *argue(step, condition, notes, clues)]


def judged(step: Step, claim: Claim, clues: Sequence[Clue]) -> list[str]:
    """The digits of the clues that a step proves true, or false."""
    return [clues[fact.position].guess for fact in step.facts if fact.claim is claim]


def supposed_true(step: Step, clues: Sequence[Clue]) -> list[str]:
    """The digits of the clues that a CONFLICT or LIAR step tests. One of them is false."""
    return judged(step, Claim.FALSE, clues) or [clues[row].guess for row in step.clues]


def verdicts(step: Step, clues: Sequence[Clue]) -> list[Clause]:
    """What a step proves about the clues themselves."""
    template = t.ONE_IS_FALSE if step.rule is Rule.CONFLICT else t.IS_FALSE
    true = judged(step, Claim.TRUE, clues)
    false = Clause(template, clues=supposed_true(step, clues))
    return [false, Clause(t.SO_TRUE, clues=true)] if true else [false]


def _sum(step: Step, condition: Condition, notes: Notes, clues: Sequence[Clue]) -> list[Clause]:
    if step.rule is Rule.PARTNER:
        digit = step.facts[0].digit
        if not (partner := partner_of(digit, condition)):
            return [Clause(t.NO_PARTNER, [digit])]
        return [Clause(t.NEEDS_PARTNER, [digit], others=[partner]), *reminders(step.because, clues)]
    if condition.is_sum_of_all:  # where a digit stands does not matter
        known = about(t.IS_IN, noted(step, IN, AT)) + about(t.IS_OUT, noted(step, OUT))
    else:
        known = reminders(step.because, clues)
    sums = [" + ".join(digits) for digits in sums_left(condition, notes)]
    return [*known, Clause(t.ONLY_SUMS if sums else t.NO_SUM, figures=sums)]


def _greater(step: Step, condition: Condition, notes: Notes, clues: Sequence[Clue]) -> list[Clause]:
    barred = [premise for premise in step.because if premise.fact.claim is NOT_AT]
    clauses = reminders(barred, clues)
    bounds = zip(condition.places, (max, min), (t.HIGHEST_LEFT, t.LOWEST_LEFT), strict=True)
    for place, best, template in bounds:
        if all(fact.position != place for fact in step.facts):
            digit = best(notes.digits(place))
            is_placed = Fact(AT, digit, place) in notes.known
            clauses.append(Clause(t.IS_AT if is_placed else template, [digit], [place]))
    return clauses


def _even(step: Step, condition: Condition, notes: Notes, _: Sequence[Clue]) -> list[Clause]:
    counted, amount, clauses = EVEN_DIGITS, condition.value, []
    if (step.facts or step.cited_notes)[0].digit in ODD_DIGITS:
        counted, amount = ODD_DIGITS, notes.length - amount
        clauses.append(Clause(t.REST_ODD, amount=amount))
    if step.rule is Rule.OUTSIDE_FOUND:
        return clauses + about(t.IS_IN, noted(step, IN, AT))
    out = noted(step, OUT)
    left = [digit for digit in counted if digit not in out]
    if 0 < len(step.facts) < len(left):
        return [*clauses, Clause(t.OUT_LEAVING, out, others=left)]
    return clauses + about(t.IS_OUT, out)
