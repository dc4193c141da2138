from collections import Counter
from random import Random

import pytest

from bot.core.scoring import Feedback
from bot.features.daily_pegs.rules.positions import copies_board, disguised, start_from
from bot.features.pegs.rules.book import par_after
from bot.features.pegs.rules.review import review
from bot.features.pegs.rules.variants import CLASSIC, random_code
from tests.pegs.rules import brute_force
from tests.pegs.rules.brute_force import every_code, fitting, parts, rows


def codes_left(start):
    return fitting(CLASSIC, rows(start.secret, [start.opening]))


def splits(codes):
    """How every possible guess would split these codes, whatever the guess's name."""
    return Counter(
        frozenset((reply, len(part)) for reply, part in parts(guess, codes).items())
        for guess in every_code(CLASSIC)
    )


def test_a_date_starts_with_40_to_320_codes_and_follows_from_its_seed():
    starts = [start_from(f"seed {n}") for n in range(40)]
    assert all(40 <= len(codes_left(start)) <= 320 for start in starts)
    assert len({*starts}) == 40
    assert start_from("seed 0") == starts[0]


def test_every_copy_is_the_same_position():
    start = next(s for n in range(99) if len(codes_left(s := start_from(str(n)))) < 50)
    copies = [disguised(start, f"player {n}") for n in range(200)]
    assert len({copy.secret for copy in copies}) > 50
    original = codes_left(start)
    assert {len(codes_left(copy)) for copy in copies[:20]} == {len(original)}
    assert all(splits(codes_left(copy)) == splits(original) for copy in copies[:2])


@pytest.mark.slow
def test_every_copy_has_the_same_best_play_which_is_the_par_that_is_shown():
    start = next(s for n in range(999) if len(codes_left(s := start_from(str(n)))) == 40)
    for copy in (disguised(start, f"player {n}") for n in range(2)):
        codes = codes_left(copy)
        best = 1 + brute_force.least_total_within(codes) / len(codes)
        assert par_after(*rows(copy.secret, [copy.opening])) == pytest.approx(best)


@pytest.mark.parametrize("seed", range(4))
def test_the_same_choices_cost_the_same_in_any_copy_and_the_first_row_costs_nothing(seed):
    start, rng = start_from(str(seed)), Random(seed)
    guesses = [
        start.opening,
        rng.choice(codes_left(start)),
        random_code(CLASSIC, rng),
        start.secret,
    ]
    costs = set()
    for player in "abc":
        copy = [disguised(start._replace(opening=guess), player).opening for guess in guesses]
        graded = review(CLASSIC, copy[-1], copy, given=1)
        assert (graded.moves[0].cost, graded.moves[0].luck) == (0, 0)
        assert graded.par == pytest.approx(par_after(*rows(copy[-1], copy[:1])))
        assert graded.par + graded.cost - graded.luck == pytest.approx(len(copy))
        costs.add(graded.cost)
    assert len(costs) == 1


def test_a_board_is_known_by_its_first_row_alone_or_by_any_two():
    board = rows((0, 1, 1, 5), [(0, 0, 1, 2), (3, 1, 4, 4), (5, 5, 1, 0)])
    first, second, third = (("".join(str(9 - p) for p in g[::-1]), keys) for g, keys in board)
    other = ("1234", Feedback(0, 3))
    assert copies_board([first], board)
    assert copies_board([first, first], board)
    assert copies_board([third, other, second], board)
    assert not copies_board([first, other], board)
    assert not copies_board([(first[0], Feedback(0, 1))], board)
    assert not copies_board([("123", Feedback(1, 0))], board)
    assert not copies_board([], board)
