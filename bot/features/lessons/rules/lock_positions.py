"""Makes drills on locks, by drawing positions at random until one shows the lesson's idea."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from bot.core.scoring import Feedback, score
from bot.features.lessons.rules.lock_drills import (
    LENGTH,
    WhichClueBreaks,
    WhichCode,
    WhichFact,
    WhichLabel,
)
from bot.features.locks.rules.deduction import Deduction
from bot.features.locks.rules.generator import draw_clue, grade
from bot.features.locks.rules.notes import AT, IN, NOT_AT, OUT, Claim, Fact, Notes
from bot.features.locks.rules.puzzle import DIGITS, HITS, MISS, Clue, Digits, Tier
from bot.features.locks.rules.steps import Rule, Step
from bot.features.locks.rules.techniques import comparing_techniques, simple_techniques

Labels = Sequence[Feedback]  # one clue's label is any of these

WHOLE_LOCK_STEPS = 4
# How it may begin: as earlier lessons have drilled, with a digit that two clues share.
_WAYS_IN = ((Rule.CLASH, OUT), (Rule.OVERLAP, IN))
_CODES_OFFERED = 4


def which_label(labels: Labels, rng: Random) -> WhichLabel:
    code = _any_code(rng)
    guess = draw_clue(code, rng.choice(labels), rng).guess
    return WhichLabel(code, tuple(Clue(guess, *label) for label in (MISS, *HITS)))


def which_code(rng: Random) -> WhichCode:
    """The wrong codes each share a digit with the clue too, so that every one must be checked."""
    guess = _any_code(rng)
    # Scoring is the same both ways round, so a clue drawn for the guess is a code for that label.
    codes = tuple(draw_clue(guess, label, rng).guess for label in rng.sample(HITS, _CODES_OFFERED))
    return WhichCode(Clue(guess, *score(rng.choice(codes), guess)), codes)


class Recipe(Struct, frozen=True):
    """A kind of position, in which these `rules`, in this order, prove a fact with this `claim`."""

    labels: Sequence[Labels]  # for each clue
    rules: Sequence[Rule]
    claim: Claim
    given: Sequence[Claim] = ()  # a fact of each of these kinds is known at the start
    is_supposed: bool = False

    def __call__(self, rng: Random) -> WhichFact:
        while True:
            code = _any_code(rng)
            clues = _clues(code, self.labels, rng)
            known = _given(self.given, code, clues, rng)
            for steps in _ways(self.rules, clues, known):
                if drill := self._drill(clues, known, steps):
                    return drill

    def _drill(
        self, clues: tuple[Clue, ...], known: tuple[Fact, ...], steps: tuple[Step, ...]
    ) -> WhichFact | None:
        """The drill, if its steps use all that is given and no answer needs any other idea."""
        proved = [fact for fact in steps[-1].facts if fact.claim is self.claim]
        cited = {fact for step in steps for fact in step.cited_notes}
        if not (proved and cited.issuperset(known)):
            return None
        if self.claim is AT:
            options = tuple(proved[0]._replace(position=place) for place in range(LENGTH))
        else:
            options = _digit_options(self.claim, clues, known, proved)
        drill = WhichFact(clues, known, options, steps, self.is_supposed)
        right = {fact for option, fact in enumerate(options) if drill.is_right(option)}
        return drill if right.issubset(proved) and 2 * len(right) <= len(options) else None


def which_clue_breaks(rng: Random) -> WhichClueBreaks:
    drills = (WhichClueBreaks(clues, step) for clues, step in _short_suppositions(rng))
    return next(each for each in drills if sum(map(each.is_right, range(LENGTH))) == 1)


def which_supposition_fails(rng: Random) -> WhichFact:
    """The options are the digits of a clue that has only one correct."""

    def drill(clues: tuple[Clue, ...], step: Step) -> WhichFact:
        digits = sorted(clues[step.chain[0].clues[0]].guess)
        return WhichFact(clues, (), tuple(Fact(OUT, digit) for digit in digits), (step,))

    drills = (drill(*found) for found in _short_suppositions(rng))
    return next(each for each in drills if sum(map(each.is_right, range(LENGTH))) == 1)


def step_of_a_lock(number: int, rng: Random) -> WhichFact:
    """One step of a real easy lock. The same `rng` gives the same lock for every `number`."""
    while True:
        code = _any_code(rng)
        clues = _clues(code, [HITS] * LENGTH, rng)
        if grade([*clues]) is not Tier.EASY:
            continue
        steps = Deduction(clues, code).steps_across_clues()
        if len(steps) == WHOLE_LOCK_STEPS and (steps[0].rule, steps[0].facts[0].claim) in _WAYS_IN:
            drills = [_guided(clues, steps[:done], step) for done, step in enumerate(steps)]
            if not any(all(map(each.is_right, range(len(each.options)))) for each in drills):
                return drills[number]


def _guided(clues: tuple[Clue, ...], done: Sequence[Step], step: Step) -> WhichFact:
    known = tuple(fact for each in done for fact in each.facts)
    asked = step.facts[0]
    if asked.claim is AT:
        placed = {fact.digit for fact in known if fact.claim is AT}
        digits = {asked.digit, *(digit for clue in clues for digit in clue.guess)} - placed
        options = tuple(asked._replace(digit=digit) for digit in sorted(digits))
    else:
        options = _digit_options(asked.claim, clues, known, step.facts)
    return WhichFact(clues, known, options, (step,), is_guided=True)


def _any_code(rng: Random) -> Digits:
    return "".join(rng.sample(DIGITS, LENGTH))


def _clues(code: Digits, labels: Sequence[Labels], rng: Random) -> tuple[Clue, ...]:
    """Clues for this code, in any order. No two have the same digits."""
    while True:
        clues = [draw_clue(code, rng.choice(each), rng) for each in labels]
        if len({frozenset(clue.guess) for clue in clues}) == len(clues):
            return tuple(rng.sample(clues, len(clues)))


def _given(
    claims: Sequence[Claim], code: Digits, clues: Sequence[Clue], rng: Random
) -> tuple[Fact, ...]:
    """A true fact for each claim, each about another digit."""
    present = rng.sample(code, LENGTH)
    absent = sorted({digit for clue in clues for digit in clue.guess} - set(code))
    rng.shuffle(absent)
    digits = ((claim, (absent if claim is OUT else present).pop()) for claim in claims)
    return tuple(Fact(claim, d, code.index(d) if claim is AT else -1) for claim, d in digits)


def _ways(
    rules: Sequence[Rule], clues: Sequence[Clue], known: Sequence[Fact]
) -> Iterator[tuple[Step, ...]]:
    """Each run of steps by these rules in which a step builds on the one before."""
    notes = Notes.blank(clues, False)
    notes.add(known)
    kinds = (simple_techniques, comparing_techniques)
    offers = (technique(notes) for kind in kinds for technique in kind(clues, False))
    for step in (offer for offer in offers if offer and offer.rule is rules[0]):
        if not rules[1:]:
            yield (step,)
            continue
        for later in _ways(rules[1:], clues, [*known, *step.facts]):
            if set(step.facts) & set(later[0].cited_notes):
                yield (step, *later)


def _digit_options(
    claim: Claim, clues: Sequence[Clue], known: Sequence[Fact], proved: Sequence[Fact]
) -> tuple[Fact, ...]:
    """The claim about each digit of the clues that is not yet settled.

    If the answer is a digit in no clue, all such digits are offered, so that it does not stand out.
    """
    in_clues = {digit for clue in clues for digit in clue.guess}
    digits = in_clues if all(fact.digit in in_clues for fact in proved) else set(DIGITS)
    settled = {fact.digit for fact in known if fact.claim is not NOT_AT}
    return tuple(Fact(claim, digit) for digit in sorted(digits - settled))


def _short_suppositions(rng: Random) -> Iterator[tuple[tuple[Clue, ...], Step]]:
    """Endless positions in which a digit's being in crosses off others, and that breaks a clue."""
    one, two = [Feedback(0, 1)], [Feedback(0, 2), Feedback(2, 0)]
    while True:
        code = _any_code(rng)
        clues = _clues(code, [one, two, HITS], rng)
        lone = next(clue for clue in clues if clue.feedback in one)
        digit = rng.choice([digit for digit in lone.guess if digit not in code])
        step = Deduction(clues, code).disproof(Fact(IN, digit))
        if step and len(step.chain) == 2 and step.chain[0].rule is Rule.CORRECT_FOUND:
            first, last = step.chain
            if len(last.cited_clues) == 1:
                others = (Fact(OUT, d) for d in clues[first.clues[0]].guess if d != digit)
                yield clues, replace(step, chain=(replace(first, facts=tuple(others)), last))
