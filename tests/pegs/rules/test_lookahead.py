import pytest

from bot.features.pegs.rules.lookahead import estimated_totals, guesses_to_try
from bot.features.pegs.rules.space import space_of
from bot.features.pegs.rules.symmetry import distinct_guesses
from bot.features.pegs.rules.variants import SUPER
from tests.pegs.rules.brute_force import rows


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
