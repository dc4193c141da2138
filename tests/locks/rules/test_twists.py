"""Twisted locks against a brute force. TWISTED_LOCKS sets how many of each."""

import json
import os
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from bot.core.language import ENGLISH, LANGUAGES
from bot.core.tiles import NO_TILES, Tiles
from bot.features.locks.rules.attempt import Note, fresh
from bot.features.locks.rules.board import LockBoard
from bot.features.locks.rules.conditions import Condition
from bot.features.locks.rules.generator import generate, lock_around, varieties_for
from bot.features.locks.rules.hints import step_from_json, step_to_json, walkthrough
from bot.features.locks.rules.labels import printed_rows
from bot.features.locks.rules.puzzle import DIGITS, Clue, Puzzle, Tier, Twist
from bot.features.locks.rules.solver import solve_paste
from bot.features.locks.rules.steps import Rule
from bot.features.locks.rules.typed_lock.reader import read_paste
from bot.features.locks.store.puzzles import from_columns, to_columns
from bot.features.locks.text import board
from bot.features.locks.text.digits import lock_rows
from bot.features.locks.text.steps import conclusion, numbered, reasoning, where_to_look
from bot.features.locks.text.tiles import TILES
from tests.locks.rules.brute_force import check_step, codes_of
from tests.pseudo import english_in

LOCKS = int(os.environ.get("TWISTED_LOCKS", "8"))
EXAMPLES = json.loads(Path(__file__).with_name("twisted_locks.json").read_text())
SHAPES = {"mixed": (4, 4), "rule": (4, 3), "liar": (3, 5), "repeats": (4, 5)}
PLAIN_LABELS = {(0, 0), (1, 0), (2, 0), (0, 1), (0, 2)}


@cache
def lock(twist, number):
    return generate(twist, Random(f"{twist} {number}"))


def codes_for(puzzle):
    return codes_of(puzzle.length, puzzle.twist == "repeats")


def check_terms(puzzle):
    """It has its twist's shape, one solution and nothing spare, and needs its twist."""
    twist, clues, codes = puzzle.twist, puzzle.clues, codes_for(puzzle)
    rows = [*map(codes.scoring, clues), *(codes.obeying(c.to_json()) for c in puzzle.conditions)]
    held = np.sum(rows, axis=0)
    assert (puzzle.length, len({clue.guess for clue in clues})) == SHAPES[twist]
    assert all(len(set(clue.guess)) == puzzle.length for clue in clues)
    assert len(set(puzzle.code)) == puzzle.length - (twist == "repeats")
    assert len(puzzle.conditions) in ((1, 2) if twist == "rule" else (0,))
    both = [clue for clue in clues if clue.feedback not in PLAIN_LABELS]
    assert all(clue.placed and clue.misplaced for clue in both)
    assert len(both) >= 2 if twist == "mixed" else not both
    if twist == "liar":
        assert codes.spelt(held >= 4) == (puzzle.code,)
        assert any(not (one & other).any() for one, other in combinations(rows, 2))
    else:
        assert codes.spelt(held == len(rows)) == (puzzle.code,)
        assert all((held - row == len(rows) - 1).sum() > 1 for row in rows)


def check_hint(step, puzzle, known):
    """The step follows from what it cites, and reads no clue that may still be the liar."""
    codes, clues = codes_for(puzzle), puzzle.clues
    verdicts = {fact for fact in step.facts if not fact.digit}
    code = codes.fitting(facts=[("at", digit, place) for place, digit in enumerate(puzzle.code)])
    true = {row for row, clue in enumerate(clues) if verdicts and codes.scoring(clue)[code].all()}
    assert all((row in true) == (claim == "true") for claim, _, row in verdicts)
    proved = {row for claim, _, row in known if claim == "true"}
    doubted = set(range(len(clues))) - proved if puzzle.twist == "liar" else set()
    if not verdicts:
        assert doubted.isdisjoint(step.cited_clues)
        for twice in (fact for fact in step.facts if fact.claim == "twice"):
            assert len({f for f in known | {*step.facts} if f[:2] == ("at", twice.digit)}) == 2
        facts = tuple(fact for fact in step.facts if fact.claim != "twice")
        check_step(replace(step, facts=facts), clues, known, codes)
    elif step.rule is not Rule.TRIAL:
        supposed = {row for claim, _, row in verdicts if claim == "false"} or set(step.clues)
        assert len(supposed) == 2 or len(doubted) == 2
        assert {row for claim, _, row in verdicts if claim == "true"} == doubted - supposed
        imagined = set(known)
        for link in step.chain:
            assert set(link.cited_clues) <= proved | supposed
            check_step(link, clues, imagined, codes)
            imagined |= set(link.facts)
        assert not step.chain[-1].facts


def check_walkthrough(puzzle):
    steps, known = walkthrough(puzzle), set()
    for step in steps:
        check_hint(step, puzzle, known)
        known |= set(step.facts)
    assert {("at", digit, place) for place, digit in enumerate(puzzle.code)} <= known
    return steps


def ruled_out_by(fact, puzzle):
    """The digits and places that one note rules out by itself."""
    (claim, digit, place), places = fact, range(puzzle.length)
    if claim != "at":
        return [(digit, p) for p in places if claim == "out"]
    elsewhere = [(digit, p) for p in places if p != place and puzzle.twist != "repeats"]
    return elsewhere + [(other, place) for other in DIGITS if other != digit]


def hint_to_the_end(puzzle, rng=None):
    """Presses Hint until the lock opens, with some notes, right or wrong, if given an `rng`."""
    attempt = fresh(1, puzzle, "practice", 0)
    for digit in rng.sample(DIGITS, rng.randrange(6)) if rng else ():
        attempt = attempt.note(digit, rng.choice([Note.IN, Note.OUT]))
        attempt = attempt.note_place(rng.choice(DIGITS), rng.randrange(3), is_out=True)
    while step := attempt.next_step():
        known = {note for note in attempt.notes if note.holds_for(puzzle.code)} | {*attempt.proven}
        known |= {("not at", *spot) for fact in known for spot in ruled_out_by(fact, puzzle)}
        if step.rule is Rule.MISTAKE:
            assert puzzle.code in codes_for(puzzle).spelt(codes_for(puzzle).where(step.facts[0]))
        else:
            check_hint(step, puzzle, known)
            assert not known.issuperset(step.facts)
        assert step_from_json(step_to_json(step)) == step
        assert all(w(step, puzzle.clues, ENGLISH) for w in (where_to_look, reasoning, conclusion))
        attempt = attempt.take_hint(step).take_hint(step)
        assert all(d in attempt.possible_digits[p] for c, d, p in attempt.proven if c == "at")
    assert attempt.unlock(1).solved_at
    return [hint.step for hint in attempt.hints]


@pytest.mark.parametrize("twist", Twist)
def test_each_meets_its_terms_and_is_explained_truly_and_briefly(twist):
    rng = Random(1)
    for number in range(LOCKS):
        check_terms(puzzle := lock(twist, number))
        assert from_columns(*to_columns(puzzle)) == puzzle
        for steps in (check_walkthrough(puzzle), hint_to_the_end(puzzle)):
            assert len(steps) <= 16
            assert sum(bool(step.chain) for step in steps) <= 3
            assert all(step.rule is not Rule.TRIAL for step in steps)
        assert all(step.rule is not Rule.TRIAL for step in hint_to_the_end(puzzle, rng))


def test_each_new_kind_of_step_has_words_that_name_what_it_cites(greek):
    seen = set()
    for puzzle in (lock(twist, n) for twist in Twist for n in range(40 if twist == "rule" else 4)):
        for step in walkthrough(puzzle):
            seen |= {step.rule, *(link.rule for link in step.chain)}
            words = reasoning(step, puzzle.clues, ENGLISH)
            assert all(puzzle.clues[row].guess in words for row in step.cited_clues), words
            assert all(fact.digit in words for fact in step.facts), words
            for tell in (where_to_look, reasoning, conclusion):
                assert not english_in(tell(step, puzzle.clues, greek))
    assert seen >= {Rule.SUM, Rule.PARTNER, Rule.GREATER, Rule.CONFLICT, Rule.LIAR}


@pytest.mark.parametrize("twist", Twist)
def test_examples_from_elsewhere_are_solved_however_hard(twist):
    for example in EXAMPLES[twist]:
        clues = tuple(Clue(**clue) for clue in example["clues"])
        conditions = tuple(map(Condition.from_json, example.get("rules", ())))
        assert [each.to_json() for each in conditions] == example.get("rules", [])
        check_terms(puzzle := Puzzle(Tier.HARD, example["code"], clues, twist, conditions))
        steps = check_walkthrough(puzzle)
        solution = solve_paste(
            read_paste("\n".join(printed_rows(clues, conditions, twist, ENGLISH)))
        )
        assert (solution.solutions, solution.steps) == ((puzzle.code,), steps)
        assert numbered(steps, clues, ENGLISH)


def test_a_pasted_liar_whose_clues_could_all_be_true_gets_its_code_without_steps():
    rows = [
        "8360 1 0",
        "2048 0 2",
        "1357 0 1",
        "6148 0 0",
        "5749 0 2",
        "5268 1 0",
        "0563 0 1",
        "8194 1 0",
    ]
    twist = ["Liar: exactly one clue is false.", "Sum of all digits = 18", "3rd digit > 4th digit"]
    solution = solve_paste(read_paste("\n".join(rows + twist)))
    assert (solution.solutions, solution.steps) == (("9270",), ())


@pytest.mark.parametrize(
    ("code", "varieties"),
    [
        ("012", "easy liar"),
        ("0123", "medium hard mixed rule"),
        ("9876", "medium hard mixed rule"),
        ("2468", "medium hard mixed rule"),
        ("1991", ""),
        ("1999", ""),
        ("1994", "repeats"),
        ("90210", ""),
        ("13579", "expert"),
        ("12a", ""),
    ],
)
def test_a_lock_is_built_around_any_code_that_fits(code, varieties):
    assert varieties_for(code) == varieties.split()
    for variety in varieties_for(code):
        puzzle = lock_around(code, variety, Random(code))
        assert (puzzle.code, puzzle.variety) == (code, variety)
        if puzzle.twist:
            check_terms(puzzle)
        else:
            assert codes_for(puzzle).spelt(codes_for(puzzle).fitting(puzzle.clues)) == (code,)
    with pytest.raises(ValueError, match="shape"):
        lock_around(code + "00", Twist.RULE, Random(0))


@pytest.mark.parametrize("say", LANGUAGES.values(), ids=LANGUAGES)
def test_a_board_is_read_back_with_its_twist_and_rules(say):
    tiled = Tiles({tile.name: 1 for tile in TILES})
    for puzzle in (lock(twist, n) for twist in Twist for n in range(6 if twist == "rule" else 2)):
        opened = hinted = fresh(1, puzzle, "practice", 0)
        for step in walkthrough(puzzle)[:-1]:
            hinted = hinted.take_hint(step).take_hint(step)
        hinted = hinted.guess("9753"[: puzzle.length], 1)
        example = board.status(LockBoard(opened, 0, twist_is_new=True), "", say)
        miss = board.status(LockBoard(hinted, 0), "", say)
        for text in (
            "\n".join(printed_rows(puzzle.clues, puzzle.conditions, puzzle.twist, say)),
            f"{lock_rows(puzzle, tiled, say, opened)}\n{example.removeprefix('-# ')}",
            f"{lock_rows(puzzle, NO_TILES, say, hinted)}\n{miss}",
        ):
            paste = read_paste(text)
            assert replace(puzzle, clues=paste.clues, conditions=paste.conditions) == puzzle
            assert paste.twist is puzzle.twist
