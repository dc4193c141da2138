from itertools import combinations, permutations
from random import Random

import pytest
from msgspec.structs import replace

from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.rules.recognition import gives_away
from bot.features.locks.rules.solver import solve_lock
from tests.locks.rules.brute_force import check_steps, codes_of
from tests.locks.rules.samples import EXAMPLE, PUBLISHED, clues_of, random_lock


def check(solution):
    clues = solution.clues
    codes = codes_of(len(clues[0].guess), solution.repeats)
    assert solution.solutions == codes.spelt(codes.fitting(clues))
    if len(solution.solutions) == 1:
        check_steps(solution.steps, clues, solution.solutions[0], codes)
    else:
        assert not solution.steps
    assert bool(solution.clash) != bool(solution.solutions)
    if solution.clash:
        assert not codes.fitting(solution.clash).any()
        spared = combinations(solution.clash, len(solution.clash) - 1)
        assert all(codes.fitting(rest).any() for rest in spared)


@pytest.mark.parametrize("lock", PUBLISHED, ids=lambda lock: lock["rows"][0][0])
def test_published_locks(lock):
    clues = clues_of(*lock["rows"])
    distinct, repeats = tuple(lock["solutions_distinct"]), tuple(lock["solutions_repeats"])
    for flag, expected in ((False, distinct), (True, repeats), (None, distinct or repeats)):
        solution = solve_lock(clues, flag)
        assert solution.solutions == expected
        assert solution.fell_back == (flag is None and not distinct)
        check(solution)


@pytest.mark.parametrize("repeats", [False, True])
@pytest.mark.parametrize(("length", "count"), [(3, 200), (4, 60), (5, 6)])
def test_random_locks_agree_with_brute_force(length, count, repeats):
    rng = Random(length)
    for _ in range(count):
        clues = random_lock(rng, length, rng.randint(length + 1, 10), repeats)
        if rng.random() < 0.2:
            clues = (*clues, replace(clues[0], guess=clues[1].guess[::-1]))
        check(solve_lock(clues, repeats))


def test_six_digits():
    solution = solve_lock(random_lock(Random(6), 6, 12, repeats=False))
    assert len(solution.solutions) == 1
    check(solution)


def test_a_clue_that_no_code_could_earn_clashes_alone():
    solution = solve_lock(clues_of(("456", 0, 0), ("123", 2, 1)))
    assert solution.clash == (Clue("123", 2, 1),)


def test_a_puzzle_is_known_in_any_order_and_however_padded():
    assert all(gives_away(order, EXAMPLE) for order in permutations(EXAMPLE.clues))
    assert gives_away((*EXAMPLE.clues, *EXAMPLE.clues, Clue("4502", 0, 0)), EXAMPLE)
    assert gives_away(EXAMPLE.clues[1:], EXAMPLE)


def test_giving_away_says_nothing_about_the_code():
    assert not gives_away([Clue(EXAMPLE.code, 4, 0)], EXAMPLE)
    assert not gives_away((*EXAMPLE.clues[2:], Clue(EXAMPLE.code, 4, 0)), EXAMPLE)
