import pytest

from bot.rules.breaker.lookahead import estimated_totals, guesses_to_try
from bot.rules.breaker.space import space_of
from bot.rules.breaker.symmetry import distinct_guesses
from bot.rules.breaker.variants import SUPER
from tests.rules.breaker.brute_force import rows


@pytest.mark.parametrize("played", [[(0, 0, 1, 2, 3), (0, 1, 1, 2, 3)], [(0, 1, 2, 3, 3)] * 2])
def test_a_shortlist_keeps_a_guess_as_good_as_any(played):
    space = space_of(SUPER)
    codes = space.possible(rows((3, 4, 5, 6, 0), played))
    shortlist, everything = (
        estimated_totals(space.part_sizes(choose(space, played, codes), codes)) / len(codes)
        for choose in (guesses_to_try, distinct_guesses)
    )
    assert len(shortlist) < len(everything)
    assert shortlist.min() == pytest.approx(everything.min(), abs=0.01)
