"""Hints and walkthroughs, and the form in which a hint is stored."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from bot.features.locks.rules.conditions import Condition
from bot.features.locks.rules.deduction import Deduction
from bot.features.locks.rules.notes import AT, Claim, Fact, Premise
from bot.features.locks.rules.puzzle import Puzzle
from bot.features.locks.rules.steps import Rule, Step


def walkthrough(puzzle: Puzzle) -> tuple[Step, ...]:
    return _steps(puzzle, ())


def next_hint(puzzle: Puzzle, notes: Sequence[Fact], given: Sequence[Step]) -> Step | None:
    """The simplest step towards the code that the player lacks, or None if they have it all.

    A wrong note comes first, once, as a MISTAKE whose fact is the truth about its digit.
    """
    known = [note for note in notes if note.holds_for(puzzle.code)]
    for wrong in (note for note in notes if note not in known):
        mistake = Step(Rule.MISTAKE, tuple(range(len(puzzle.clues))), (), (wrong.opposite(),))
        if mistake not in given:
            return mistake
    known += [fact for step in given for fact in step.facts if fact.claim is not Claim.TWICE]
    return next(iter(_steps(puzzle, known)), None)


def _steps(puzzle: Puzzle, known: Sequence[Fact]) -> tuple[Step, ...]:
    deduction = Deduction(puzzle.clues, puzzle.code, puzzle.repeats, puzzle.conditions)
    if not puzzle.twist:
        return deduction.steps(known)
    return tuple(_noting_repeats(deduction.steps_across_clues(known), known))


def _noting_repeats(steps: Sequence[Step], known: Sequence[Fact]) -> Iterator[Step]:
    """The same steps, but one that places a digit for the second time says so."""
    placed = [fact.digit for fact in set(known) if fact.claim is AT]
    for step in steps:
        new = [fact.digit for fact in step.facts if fact.claim is AT]
        twice = (Fact(Claim.TWICE, digit) for digit in new if digit in placed)
        yield replace(step, facts=(*step.facts, *twice))
        placed += new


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
