from collections import Counter
from random import Random

import numpy as np
import pytest

from bot.core.language import ENGLISH
from bot.features.pegs.rules.space import FEW_CODES, space_of
from bot.features.pegs.rules.variants import (
    BULLS_AND_COWS,
    CLASSIC,
    SUPER,
    choose_variant,
    random_code,
)
from tests.pegs.rules.brute_force import every_code, strike_off

LARGEST = choose_variant(None, pegs=6, colours=9, language=ENGLISH)
SHUFFLES = choose_variant(None, pegs=6, colours=6, repeats=False, language=ENGLISH)


@pytest.mark.parametrize("variant", [CLASSIC, BULLS_AND_COWS, SHUFFLES])
def test_holds_every_code_in_order(variant):
    space, codes = space_of(variant), every_code(variant)
    assert [space.code(index) for index in range(len(space))] == codes
    assert [space.index(code) for code in codes] == list(range(len(codes)))


@pytest.mark.parametrize("variant", [CLASSIC, SUPER, BULLS_AND_COWS, SHUFFLES, LARGEST])
@pytest.mark.parametrize("many", [FEW_CODES, FEW_CODES + 1])
def test_part_sizes_agree_with_scoring_one_by_one(variant, many):
    space, rng = space_of(variant), Random(0)
    codes = [space.code(len(space) - 1), *(random_code(variant, rng) for _ in range(many - 1))]
    indices = np.array([space.index(code) for code in codes])
    for guess, sizes in zip(codes, space.part_sizes(indices, indices), strict=True):
        counted = {space.feedback(reply): size for reply, size in enumerate(sizes) if size}
        assert counted == Counter(strike_off(code, guess) for code in codes)
