from random import Random

from bot.rules.breaker.book import best_second_guess, opening_kind, opening_totals
from bot.rules.breaker.search import Position, Search
from bot.rules.breaker.space import space_of
from bot.rules.breaker.variants import CLASSIC
from tests.rules.breaker.brute_force import every_code


def test_opening_totals_are_the_published_ones():
    assert opening_totals() == {
        (0, 0, 1, 2): 5625,
        (0, 1, 2, 3): 5673,
        (0, 0, 1, 1): 5702,
        (0, 0, 0, 1): 5791,
        (0, 0, 0, 0): 6318,
    }


def test_second_guesses_reach_those_totals_in_any_colours_and_order():
    space, rng = space_of(CLASSIC), Random(0)
    search, start = Search(space), Position((), space.everything())
    for kind, total in opening_totals().items():
        opening = rng.choice([code for code in every_code(CLASSIC) if opening_kind(code) == kind])
        reached = len(space)
        for reply, part in space.split(space.index(opening), start.codes).items():
            second = best_second_guess((opening, space.feedback(reply)))
            reached += search.total(start.after(opening, part), space.index(second))
        assert reached == total
