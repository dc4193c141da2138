"""Hints and walkthroughs, and the form in which a hint is stored."""

import json
from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

from bot.features.locks.rules.deduction import Deduction
from bot.features.locks.rules.notes import Claim, Fact, Premise
from bot.features.locks.rules.puzzle import Puzzle
from bot.features.locks.rules.steps import Rule, Step


def walkthrough(puzzle: Puzzle) -> tuple[Step, ...]:
    return Deduction(puzzle.clues, puzzle.code).steps()


def next_hint(puzzle: Puzzle, notes: Sequence[Fact], given: Sequence[Step]) -> Step | None:
    """The simplest step towards the code that the player lacks, or None if they have it all.

    A wrong note comes first, once, as a MISTAKE whose fact is the truth about its digit.
    """
    known = [note for note in notes if note.holds_for(puzzle.code)]
    for wrong in (note for note in notes if note not in known):
        mistake = Step(Rule.MISTAKE, tuple(range(len(puzzle.clues))), (), (wrong.opposite(),))
        if mistake not in given:
            return mistake
    known += [fact for step in given for fact in step.facts]
    return next(iter(Deduction(puzzle.clues, puzzle.code).steps(known)), None)


def step_to_json(step: Step) -> str:
    """`[rule, clues, because, facts, chain]`, a fact being `[claim, digit, position]`."""
    return json.dumps(astuple(step), separators=(",", ":"))


def step_from_json(text: str) -> Step:
    return _step(*json.loads(text))


def _step(rule: str, clues: list[int], because: Any, facts: Any, chain: Any) -> Step:
    return Step(
        Rule(rule),
        tuple(clues),
        tuple(Premise(_fact(*fact), clue) for fact, clue in because),
        tuple(_fact(*fact) for fact in facts),
        tuple(_step(*link) for link in chain),
    )


def _fact(claim: str, digit: str, position: int) -> Fact:
    return Fact(Claim(claim), digit, position)
