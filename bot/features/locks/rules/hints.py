"""Hints and walkthroughs, and the form in which a hint is stored."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from bot.features.locks.rules.conditions import Condition
from bot.features.locks.rules.deduction import Deduction
from bot.features.locks.rules.notes import AT, Claim, Fact, Premise, implied
from bot.features.locks.rules.puzzle import Puzzle
from bot.features.locks.rules.steps import Rule, Step


def walkthrough(puzzle: Puzzle) -> tuple[Step, ...]:
    if not puzzle.twist:
        return _deduction(puzzle).steps()
    return tuple(_noting_repeats(_whole_way(puzzle), ()))


def next_hint(puzzle: Puzzle, notes: Sequence[Fact], given: Sequence[Step]) -> Step | None:
    """The simplest step towards the code that the player lacks, or None if they have it all.

    A wrong note comes first, once, as a MISTAKE whose fact is the truth about its digit.
    """
    known = [note for note in notes if note.holds_for(puzzle.code)]
    for wrong in (note for note in notes if note not in known):
        mistake = Step(Rule.MISTAKE, tuple(range(len(puzzle.clues))), (), (wrong.opposite(),))
        if mistake not in given:
            return mistake
    proven = [fact for step in given for fact in step.facts if fact.claim is not Claim.TWICE]
    if puzzle.twist:
        return next(_noting_repeats(_twisted_steps(puzzle, known, proven), proven), None)
    return next(iter(_deduction(puzzle).steps([*known, *proven])), None)


def _deduction(puzzle: Puzzle) -> Deduction:
    return Deduction(puzzle.clues, puzzle.code, puzzle.repeats, puzzle.conditions)


@lru_cache(8)  # each hint on a twisted lock starts from it
def _whole_way(puzzle: Puzzle) -> tuple[Step, ...]:
    return _deduction(puzzle).steps_across_clues()


def _twisted_steps(puzzle: Puzzle, notes: list[Fact], proven: list[Fact]) -> Sequence[Step]:
    """What is left of the walkthrough, unless the player's own notes open an easier way.

    The generator has checked the walkthrough, so no hint is harder than the rules allow.
    """

    def closure(facts: list[Fact]) -> set[Fact]:
        return {each for fact in facts for each in implied(fact, puzzle.length, puzzle.repeats)}

    def difficulty(steps: Sequence[Step]) -> tuple[int, ...]:
        trials = sum(step.rule is Rule.TRIAL for step in steps)
        return trials, sum(bool(step.chain) for step in steps), len(steps)

    known = closure([*notes, *proven])
    wanted = {Fact(AT, digit, place) for place, digit in enumerate(puzzle.code)}
    left: list[Step] = []
    for step in reversed(_whole_way(puzzle)):
        if (wanted - known).intersection(step.facts):
            left.insert(0, step)
            wanted.update(step.rests_on)
    if known == closure(proven):
        return left
    afresh = _deduction(puzzle).steps_across_clues([*notes, *proven])
    return min(afresh, tuple(left), key=difficulty)


def _noting_repeats(steps: Sequence[Step], known: Sequence[Fact]) -> Iterator[Step]:
    """The same steps, but one that places a digit for the second time says so."""
    placed = {fact for fact in known if fact.claim is AT}
    for step in steps:
        new = [fact for fact in step.facts if fact.claim is AT and fact not in placed]
        twice = (Fact(Claim.TWICE, f.digit) for f in new for old in placed if old.digit == f.digit)
        yield replace(step, facts=(*step.facts, *twice))
        placed.update(new)


def step_to_json(step: Step) -> str:
    """`[rule, clues, because, facts, chain, *conditions]`, a fact as `[claim, digit, position]`."""
    return json.dumps(_fields(step), separators=(",", ":"))


def _fields(step: Step) -> list[object]:
    chain, conditions = map(_fields, step.chain), map(Condition.to_json, step.conditions)
    return [step.rule, step.clues, step.because, step.facts, [*chain], *conditions]


def step_from_json(text: str) -> Step:
    return _step(*json.loads(text))


def _step(
    rule: str, clues: list[int], because: Any, facts: Any, chain: Any, *conditions: Any
) -> Step:
    return Step(
        Rule(rule),
        tuple(clues),
        tuple(Premise(_fact(*fact), clue) for fact, clue in because),
        tuple(_fact(*fact) for fact in facts),
        tuple(_step(*link) for link in chain),
        tuple(map(Condition.from_json, conditions)),
    )


def _fact(claim: str, digit: str, position: int) -> Fact:
    return Fact(Claim(claim), digit, position)
