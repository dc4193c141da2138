from random import Random

import pytest

from bot.core.language import ENGLISH
from bot.features.pegs.rules.space import space_of
from bot.features.pegs.rules.symmetry import distinct_guesses
from bot.features.pegs.rules.variants import BULLS_AND_COWS, CLASSIC, choose_variant, random_code
from tests.pegs.rules.brute_force import rows


@pytest.mark.parametrize(
    "variant", [CLASSIC, BULLS_AND_COWS, choose_variant(None, pegs=5, colours=4, language=ENGLISH)]
)
def test_no_way_of_splitting_the_codes_is_lost(variant):
    space, rng = space_of(variant), Random(0)
    for turns in [1, 2, 3] * 8:
        played = [random_code(variant, rng) for _ in range(turns)]
        codes = space.possible(rows(random_code(variant, rng), played))
        kept, everything = (
            {sizes.tobytes() for sizes in space.part_sizes(guesses, codes)}
            for guesses in (distinct_guesses(space, played, codes), space.everything())
        )
        assert kept == everything


def test_few_openings_are_left():
    space = space_of(CLASSIC)
    assert len(distinct_guesses(space, [], space.everything())) <= 8
