import json
from collections import Counter
from datetime import date
from hashlib import sha256
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import astuple

from bot.core.days import day_of
from bot.features.locks.rules.generator import (
    daily_puzzle,
    generate,
    grade,
    hard_puzzle,
    hard_tier_of,
    tier_of,
)
from bot.features.locks.rules.puzzle import Tier
from tests.locks.rules.brute_force import codes_of
from tests.locks.rules.samples import EXAMPLE, puzzles

LABELS = {(0, 0), (1, 0), (2, 0), (0, 1), (0, 2)}


def misses(puzzle):
    return [clue for clue in puzzle.clues if clue.feedback == (0, 0)]


def digest(made):
    locks = [(each.tier, each.code, [*map(astuple, each.clues)]) for each in made]
    return sha256(json.dumps(locks).encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    ("tier", "length"), [(Tier.EASY, 3), (Tier.MEDIUM, 4), (Tier.HARD, 4), (Tier.EXPERT, 5)]
)
@pytest.mark.slow
def test_every_puzzle_has_one_solution_and_needs_every_clue(tier, length):
    codes = codes_of(length)
    for puzzle in puzzles(tier):
        assert (puzzle.tier, len(puzzle.clues)) == (tier, length)
        assert all(len(c.guess) == len(set(c.guess)) == length for c in puzzle.clues)
        assert {clue.feedback for clue in puzzle.clues} <= LABELS
        assert codes.spelt(codes.fitting(puzzle.clues)) == (puzzle.code,)
        assert all(codes.fitting(rest).sum() > 1 for rest in combinations(puzzle.clues, length - 1))


def test_easy_has_no_miss_and_falls_to_one_clue_steps():
    for puzzle in puzzles(Tier.EASY):
        assert not misses(puzzle)
        assert codes_of(3).fall_to_one_clue_steps(puzzle.clues)


def test_medium_has_one_miss_and_an_anchor():
    codes = codes_of(4)
    for puzzle in puzzles(Tier.MEDIUM):
        [miss] = misses(puzzle)
        assert any(codes.fix_a_position(codes.fitting([miss, c])) for c in puzzle.clues if c.placed)


@pytest.mark.slow
def test_hard_needs_all_four_clues_for_any_position_and_more_than_one_clue_steps():
    codes = codes_of(4)
    for puzzle in puzzles(Tier.HARD):
        assert not misses(puzzle)
        assert not any(
            codes.fix_a_position(codes.fitting(c)) for c in combinations(puzzle.clues, 3)
        )
        assert not codes.fall_to_one_clue_steps(puzzle.clues)


def test_expert_has_no_miss_and_needs_more_than_one_clue_steps():
    for puzzle in puzzles(Tier.EXPERT):
        assert not misses(puzzle)
        assert not codes_of(5).fall_to_one_clue_steps(puzzle.clues)


def test_a_spare_clue_earns_no_tier():
    assert grade(list(EXAMPLE.clues)) is None


@pytest.mark.parametrize("tier", [Tier.EASY, Tier.MEDIUM])
def test_each_label_is_as_likely_in_any_row(tier):
    seen = Counter((c.feedback, row) for p in puzzles(tier) for row, c in enumerate(p.clues))
    rows = range(puzzles(tier)[0].length)
    for feedback in {feedback for feedback, _ in seen}:
        expected = sum(seen[feedback, row] for row in rows) / len(rows)
        assert all(abs(seen[feedback, row] - expected) < 4 * expected**0.5 for row in rows)


def test_any_digit_may_lead():
    leads = Counter(puzzle.code[0] for puzzle in puzzles(Tier.EASY))
    assert all(60 < leads[digit] < 140 for digit in "0123456789")


@pytest.mark.parametrize("tier", Tier)
def test_a_seed_gives_the_same_puzzle(tier):
    assert generate(tier, Random(7)) == generate(tier, Random(7))


def test_friday_and_saturday_are_medium():
    sunday = day_of(date(2026, 1, 4))
    week = [Tier.EASY] * 5 + [Tier.MEDIUM] * 2
    assert [tier_of(sunday + n) for n in range(7)] == week
    assert [daily_puzzle("secret", sunday + n).tier for n in range(7)] == week


def test_a_daily_depends_on_both_secret_and_date():
    assert daily_puzzle("one", 5) == daily_puzzle("one", 5)
    assert (
        len({daily_puzzle(secret, day) for secret in ("one", "two") for day in range(1, 31)}) == 60
    )


def test_the_hard_lock_is_expert_on_friday_and_saturday():
    sunday = day_of(date(2026, 1, 4))
    week = [Tier.HARD] * 5 + [Tier.EXPERT] * 2
    assert [hard_tier_of(sunday + n) for n in range(7)] == week
    assert [hard_puzzle("secret", sunday + n).tier for n in range(7)] == week


def test_a_hard_lock_depends_on_both_secret_and_date():
    assert hard_puzzle("one", 5) == hard_puzzle("one", 5)
    assert len({hard_puzzle(secret, day) for secret in ("one", "two") for day in range(1, 8)}) == 14


def test_a_hard_lock_does_not_start_with_its_dailys_code():
    """It would if they shared a seed, since the code is the first thing drawn."""
    for day in range(1, 8):
        assert not hard_puzzle("one", day).code.startswith(daily_puzzle("one", day).code)


def test_a_secret_gives_the_dailies_that_it_gave_when_released():
    assert digest(daily_puzzle("secret", day) for day in range(1, 366)) == "1f4d22cc8ac5"


@pytest.mark.parametrize(
    ("tier", "released"),
    [(Tier.EASY, "73f3e4d66080"), (Tier.MEDIUM, "ba97b247443d"), (Tier.HARD, "6f90beb75feb")],
)
def test_a_seed_gives_the_run_of_locks_that_it_gave_when_released(tier, released):
    rng = Random(b"club")
    assert digest(generate(tier, rng) for _ in range(30)) == released
