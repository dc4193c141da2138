import math
from random import Random

import pytest

from bot.features.pegs.rules.search import Position, Search
from bot.features.pegs.rules.space import space_of
from bot.features.pegs.rules.variants import CLASSIC, Variant, random_code
from tests.pegs.rules.brute_force import every_code, fitting, least_total, parts, rows


@pytest.mark.parametrize("turns", [2, 3, 4, math.inf])
@pytest.mark.parametrize("shape", [(3, 3, True), (2, 5, True), (3, 4, False), (4, 4, False)])
def test_small_games_agree_with_trying_everything(shape, turns):
    variant = Variant("small", *shape, guesses=10)
    space = space_of(variant)
    start = Position((), space.everything(), turns)
    least = least_total(variant, tuple(every_code(variant)), turns)
    if least == math.inf:
        with pytest.raises(ValueError, match="no way"):
            Search(space).best(start)
    else:
        assert Search(space).best(start)[1] == least


def test_classic_endgames_agree_with_trying_everything():
    space, rng, checked = space_of(CLASSIC), Random(0), 0
    search = Search(space)
    while checked < 12:
        played = tuple(random_code(CLASSIC, rng) for _ in range(3))
        history = rows(random_code(CLASSIC, rng), played)
        codes = fitting(CLASSIC, history)
        if 3 <= len(codes) <= 6:
            checked += 1
            guess, total = search.best(Position(played, space.possible(history)))
            after = parts(space.code(guess), codes).values()
            assert total == least_total(CLASSIC, codes)
            assert total == len(codes) + sum(least_total(CLASSIC, part) for part in after)


def test_breadth_can_differ_by_turn():
    space = space_of(CLASSIC)
    start = Position((), space.everything())
    narrow, same, wider = (Search(space, breadth).best(start) for breadth in (1, (1, 1), (1, 3)))
    assert narrow == same
    assert wider[0] == narrow[0]
    assert wider[1] < narrow[1]
