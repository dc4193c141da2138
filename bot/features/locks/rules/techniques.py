"""The short arguments that people make about a lock.

A technique looks at the notes and offers a step, or nothing. A step with no facts says that the
notes cannot all be true.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations, permutations

from msgspec.structs import replace

from bot.features.locks.rules.notes import AT, IN, NOT_AT, OUT, Claim, Fact, Notes
from bot.features.locks.rules.puzzle import DIGITS, Clue
from bot.features.locks.rules.steps import Rule, Step

Technique = Callable[[Notes], Step | None]

MOST_RULED_OUT = 2  # nobody fills a place by ruling out more digits than this, one by one


def simple_techniques(clues: Sequence[Clue], repeats: bool) -> list[Technique]:
    length = len(clues[0].guess)
    found = [] if repeats else counting_techniques((), DIGITS, length)
    found += [t for row, clue in enumerate(clues) for t in _from_one_clue(row, clue, repeats)]
    found += [_places(Rule.PLACES, (), digit, range(length)) for digit in DIGITS]
    return [*found, *(_only_digit(position) for position in range(length))]


def comparing_techniques(clues: Sequence[Clue], repeats: bool) -> Iterator[Technique]:
    """The techniques that compare the counts of two clues."""
    rows = [row for row, clue in enumerate(clues) if clue.correct and _countable(clue, repeats)]
    for pair in permutations(rows, 2):
        one, other = (clues[row] for row in pair)
        ours, theirs = set(one.guess) - set(other.guess), set(other.guess) - set(one.guess)
        if len(set(one.guess) - ours) > 1:
            count = one.correct - other.correct + len(theirs)
            yield _left(Rule.DIFFERENCE, pair, _all(IN, ours) + _all(OUT, theirs), count)
    for pair in combinations(() if repeats else rows, 2):
        one, other = (clues[row] for row in pair)
        shared, neither = (
            set(one.guess) & set(other.guess),
            set(DIGITS) - {*one.guess, *other.guess},
        )
        count = one.correct + other.correct - len(one.guess) + len(neither)
        yield _left(Rule.OVERLAP, pair, _all(IN, shared) + _all(OUT, neither), count)


def crowding_techniques(clues: Sequence[Clue], repeats: bool) -> Iterator[Technique]:
    """The techniques that ask whether a clue's digits have room in the code together."""
    for row, clue in enumerate(clues):
        if clue.misplaced and _countable(clue, repeats):
            yield partial(_crowding, row, clue)


def _from_one_clue(row: int, clue: Clue, repeats: bool) -> Iterator[Technique]:
    cited, digits = (row,), list(dict.fromkeys(clue.guess))
    present = [Fact(IN, digit) for digit in digits]
    staying = [Fact(AT, digit, position) for position, digit in enumerate(clue.guess)]
    if not clue.correct:
        yield _found(Rule.MISS, cited, present, 0)
        return
    if not clue.misplaced and len(digits) == len(clue.guess):
        yield partial(_placed_left, _left(Rule.PLACED_LEFT, cited, staying, clue.placed), staying)
        yield partial(
            _placed_found, _found(Rule.PLACED_FOUND, cited, present, clue.placed), staying
        )
    else:
        if _countable(clue, repeats):
            yield _left(Rule.CORRECT_LEFT, cited, present, clue.correct)
            yield _found(Rule.CORRECT_FOUND, cited, present, clue.correct)
        yield _left(Rule.STAYING_LEFT, cited, staying, clue.placed)
        yield _found(Rule.STAYING_FOUND, cited, staying, clue.placed)
    for digit in () if clue.misplaced else digits:
        places = [fact.position for fact in staying if fact.digit == digit]
        yield _places(Rule.OWN_PLACE, cited, digit, places)
    if not repeats:
        others = (digit for digit in DIGITS if digit not in digits)
        yield from counting_techniques(cited, others, len(clue.guess) - clue.correct)


def _countable(clue: Clue, repeats: bool) -> bool:
    """Whether the clue counts distinct digits. It may not, if both it and the code repeat one."""
    return not repeats or len(set(clue.guess)) == len(clue.guess)


def _all(claim: Claim, digits: Iterable[str]) -> list[Fact]:
    return [Fact(claim, digit) for digit in sorted(digits)]


def counting_techniques(
    cited: tuple[int, ...], digits: Iterable[str], count: int
) -> list[Technique]:
    """The techniques for `digits` of which exactly `count` are in the code."""
    present = _all(IN, digits)
    return [
        _found(Rule.OUTSIDE_FOUND, cited, present, count),
        _left(Rule.OUTSIDE_LEFT, cited, present, count),
    ]


def _found(rule: Rule, cited: tuple[int, ...], options: list[Fact], count: int) -> Technique:
    """At most `count` options are true, so once that many are, the rest are false."""
    watched = frozenset(options)
    denied = frozenset(option.opposite() for option in options)

    def technique(notes: Notes) -> Step | None:
        true = watched & notes.known
        if len(true) < count:
            return None
        if len(true) > count:
            return Step(rule, cited, notes.why(true), ())
        # More than all of them, if a supposition has put one digit in two places.
        if count + len(denied & notes.known) >= len(options):
            return None
        rest = (option.opposite() for option in options if option not in true)
        return Step(rule, cited, notes.why(true), tuple(f for f in rest if f not in notes.known))

    return technique


def _left(rule: Rule, cited: tuple[int, ...], options: list[Fact], count: int) -> Technique:
    """At least `count` options are true, so once only that many are left, they all are."""
    return _found(rule, cited, [option.opposite() for option in options], len(options) - count)


def _placed_left(technique: Technique, staying: list[Fact], notes: Notes) -> Step | None:
    """Runs the technique, and adds that a digit which cannot stay in its place is out."""
    step = technique(notes)
    if not step or not step.facts:
        return step
    blocked = (Fact(OUT, fact.digit) for fact in staying if notes.contradict([fact]))
    return replace(step, facts=(*step.facts, *(f for f in blocked if f not in notes.known)))


def _placed_found(technique: Technique, staying: list[Fact], notes: Notes) -> Step | None:
    """Runs the technique, and adds that the digits which are in stay in their places."""
    step = technique(notes)
    if not step or not step.facts:
        return step
    placed = (fact for fact in staying if Fact(IN, fact.digit) in notes.known)
    return replace(step, facts=(*(f for f in placed if f not in notes.known), *step.facts))


def _places(rule: Rule, cited: tuple[int, ...], digit: str, places: Iterable[int]) -> Technique:
    """The digit is in one of these places, or it is out."""
    present, absent = Fact(IN, digit), Fact(OUT, digit)
    denials = frozenset(Fact(NOT_AT, digit, position) for position in places)

    def technique(notes: Notes) -> Step | None:
        if absent in notes.known or len(open_places := denials - notes.known) > 1:
            return None
        facts = tuple(place.opposite() for place in open_places)
        if present not in notes.known:
            if facts:
                return None
            because = notes.why(denials)
            clash = len(because) == len(cited) == 1 and because[0].clue is not None
            return Step(Rule.CLASH if clash else rule, cited, because, (absent,))
        if facts and facts[0] in notes.known:
            return None
        return Step(rule, cited, notes.why([present, *denials - open_places]), facts)

    return technique


def _crowding(row: int, clue: Clue, notes: Notes) -> Step | None:
    """Reasons from some of a clue's digits being confined to a few places.

    Those digits give at most one correct digit for each such place. If the clue can then only just
    reach its count, its other digits are all in, and no other digit can use those places.
    """
    places = {digit: notes.places(digit) for digit in clue.guess}
    filled = {fact.position for fact in notes.known if fact.claim is AT}
    free = [position for position in range(notes.length) if position not in filled]
    for room in (set(c) for size in range(clue.correct) for c in combinations(free, size + 1)):
        confined = [digit for digit in places if places[digit] <= room]
        rest = [digit for digit in places if digit not in confined]
        if len(rest) + len(room) != clue.correct:
            continue
        elsewhere = [position for position in range(notes.length) if position not in room]
        bars = [Fact(NOT_AT, d, p) for d in confined if places[d] for p in elsewhere]
        because = notes.why([*bars, *(Fact(OUT, d) for d in confined if not places[d])])
        others = [Fact(NOT_AT, d, p) for d in DIGITS if d not in confined for p in sorted(room)]
        for rule, facts in ((Rule.CROWDED, _all(IN, rest)), (Rule.RESERVED, others)):
            if new_facts := tuple(fact for fact in facts if fact not in notes.known):
                return Step(rule, (row,), because, new_facts)
    return None


def _only_digit(position: int) -> Technique:
    """If every digit but one is ruled out of a position, that one goes there."""
    denials = frozenset(Fact(NOT_AT, digit, position) for digit in DIGITS)

    def technique(notes: Notes) -> Step | None:
        left = denials - notes.known
        if len(left) != 1 or notes.contradict(left):
            return None
        because = notes.why(denials - left)
        if sum(premise.fact.claim is NOT_AT for premise in because) > MOST_RULED_OUT:
            return None
        return Step(Rule.ONLY_DIGIT, (), because, (min(left).opposite(),))

    return technique
