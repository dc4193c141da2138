from itertools import product

import pytest

from bot.core.scoring import score
from tests.pegs.rules.brute_force import strike_off


@pytest.mark.parametrize(
    ("secret", "guess", "feedback"),
    [
        ("RBRY", "RYBG", (1, 2)),
        ("RBRY", "RBYY", (3, 0)),
        ("RGBY", "RRRR", (1, 0)),
        ("RGBY", "GRRR", (0, 2)),
        ("RRBY", "BRRR", (1, 2)),
        ("6684", "6666", (2, 0)),
        ("6684", "8866", (0, 3)),
        ("6684", "8466", (0, 4)),
    ],
)
def test_each_symbol_is_matched_once_and_well_placed_first(secret, guess, feedback):
    assert score(secret, guess) == feedback


def test_agrees_with_crossing_pegs_off():
    codes = list(product(range(4), repeat=4))
    assert all(score(a, b) == strike_off(a, b) for a in codes for b in codes)
