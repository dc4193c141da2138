"""The short arguments that people make from a lock's conditions, if its digits all differ."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations, permutations

from msgspec.structs import replace

from bot.features.locks.rules.conditions import EVEN_DIGITS, ODD_DIGITS, Condition, Measure
from bot.features.locks.rules.notes import AT, IN, NOT_AT, OUT, Fact, Notes, Premise, implied
from bot.features.locks.rules.puzzle import DIGITS, Digits
from bot.features.locks.rules.steps import Rule, Step
from bot.features.locks.rules.techniques import MOST_RULED_OUT, Technique, counting_techniques

_MOST_SUMS = 2  # that a person keeps in mind at once
_MOST_PREMISES = 4


def condition_techniques(conditions: Iterable[Condition], length: int) -> Iterator[Technique]:
    for condition in conditions:
        match condition.measure:
            case Measure.SUM:
                techniques: list[Technique] = [partial(_sum, condition)]
                if not condition.is_sum_of_all:
                    techniques += [partial(_partner, condition, digit) for digit in DIGITS]
            case Measure.GREATER:
                techniques = [partial(_greater, condition, place) for place in condition.places]
            case Measure.EVEN:
                techniques = counting_techniques((), EVEN_DIGITS, condition.value)
                techniques += counting_techniques((), ODD_DIGITS, length - condition.value)
        yield from (partial(_citing, condition, technique) for technique in techniques)


def sums_left(condition: Condition, notes: Notes) -> list[Digits]:
    """The digits that could still make a sum: in the order of its places, if it has two."""
    ways = _ways(condition, notes.length)
    return [digits for digits, way in ways.items() if notes.known.isdisjoint(way.denials)]


def partner_of(digit: str, condition: Condition) -> str | None:
    """The other digit that makes a sum of two with this one, if there is such a digit."""
    other = str(condition.value - int(digit))
    return other if other in set(DIGITS) - {digit} else None


class _Way:
    """One way to make a sum: all that would then be true, and what would rule it out."""

    def __init__(self, facts: Sequence[Fact], length: int) -> None:
        self.facts = facts
        self.implied = {each for fact in facts for each in implied(fact, length, False)}
        self.denials = {fact.opposite() for fact in facts}


@cache  # bounded: there are few conditions
def _ways(condition: Condition, length: int) -> dict[Digits, _Way]:
    def facts(digits: Sequence[str]) -> list[Fact]:
        if condition.is_sum_of_all:
            return [Fact(IN if digit in digits else OUT, digit) for digit in DIGITS]
        return [Fact(AT, d, place) for d, place in zip(digits, condition.places, strict=True)]

    pick = combinations if condition.is_sum_of_all else permutations
    return {
        "".join(digits): _Way(facts(digits), length)
        for digits in pick(DIGITS, len(condition.places))
        if sum(map(int, digits)) == condition.value
    }


def _citing(condition: Condition, technique: Technique, notes: Notes) -> Step | None:
    step = technique(notes)
    return step and replace(step, conditions=(condition,))


def _sum(condition: Condition, notes: Notes) -> Step | None:
    """Once few ways are left to make the sum, whatever they agree on is true."""
    ways, left = _ways(condition, notes.length), sums_left(condition, notes)
    if len(left) > _MOST_SUMS:
        return None
    if len(left) == 1:
        agreed = ways[left[0]].facts
    else:
        shared = set.intersection(*(ways[digits].implied for digits in left)) if left else set()
        agreed = sorted(f for f in shared if f.claim is not NOT_AT or not condition.is_sum_of_all)
    facts = tuple(fact for fact in agreed if fact not in notes.known)
    if left and not facts:
        return None
    because = _ruling_out([way for digits, way in ways.items() if digits not in left], notes)
    return Step(Rule.SUM, (), because, facts) if len(because) <= _MOST_PREMISES else None


def _partner(condition: Condition, digit: str, notes: Notes) -> Step | None:
    """A digit that is in cannot be half of a sum unless its partner can be the other half."""
    if Fact(IN, digit) not in notes.known or len(notes.places(digit)) < 2:
        return None
    partner, facts, obstacles = partner_of(digit, condition), [], []
    for own, other in permutations(condition.places):
        if own in notes.places(digit) and not (partner and other in notes.places(partner)):
            facts.append(Fact(NOT_AT, digit, own))
            obstacles += [Fact(NOT_AT, partner, other)] if partner else []
    return Step(Rule.PARTNER, (), notes.why(obstacles), tuple(facts)) if facts else None


def _ruling_out(ways: list[_Way], notes: Notes) -> tuple[Premise, ...]:
    """A few premises that rule out all these ways, each the one that rules out most of the rest."""
    sources = sorted(set(notes.sources.values()), key=lambda p: (p.fact.claim is NOT_AT, p.fact))
    says = {premise: implied(premise.fact, notes.length, False) for premise in sources}
    spared = {p: {way for way in ways if way.denials.isdisjoint(says[p])} for p in sources}
    left, because = set(ways), []
    while left:
        because.append(min(spared, key=lambda premise: len(left & spared[premise])))
        left &= spared[because[-1]]
    return tuple(because)


def _greater(condition: Condition, place: int, notes: Notes) -> Step | None:
    """Rules digits out of one of the two places, by the best that the other has left."""
    high, low = condition.places
    highs, lows = notes.digits(high), notes.digits(low)
    if not (highs and lows):
        return None
    too_high = [Fact(NOT_AT, digit, high) for digit in DIGITS if digit > highs[-1]]
    too_low = [Fact(NOT_AT, digit, low) for digit in DIGITS if digit < lows[0]]
    ceiling, floor = _bound(too_high, highs[-1], high, notes), _bound(too_low, lows[0], low, notes)
    if is_impossible := highs[-1] <= lows[0]:
        because, barred = tuple(dict.fromkeys(ceiling + floor)), []
    elif place == high:
        because, barred = floor, [digit for digit in highs if digit <= lows[0]]
    else:
        because, barred = ceiling, [digit for digit in lows if digit >= highs[-1]]
    is_plain = sum(premise.fact.claim is NOT_AT for premise in because) <= MOST_RULED_OUT
    if not (is_plain and (barred or is_impossible)):
        return None
    return Step(Rule.GREATER, (), because, tuple(Fact(NOT_AT, d, place) for d in barred))


def _bound(beyond: list[Fact], digit: str, place: int, notes: Notes) -> tuple[Premise, ...]:
    """Why a place has no digit beyond this one: it is there, or each of those is ruled out."""
    placed = Fact(AT, digit, place)
    return notes.why([placed] if placed in notes.known else beyond)
