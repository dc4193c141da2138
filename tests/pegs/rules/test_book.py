from random import Random

import pytest

from bot.core.language import ENGLISH
from bot.features.pegs.rules.book import best_second_guess, book_guess, opening_kind, opening_totals
from bot.features.pegs.rules.search import Position, Search
from bot.features.pegs.rules.space import space_of
from bot.features.pegs.rules.typed_code import check_code
from bot.features.pegs.rules.variants import BULLS_AND_COWS, CLASSIC, SUPER
from tests.pegs.rules.brute_force import every_code, parts, rows


def lengths(variant, history, codes):
    """Of the games that follow the tree, and name its last one or two codes in turn."""
    if len(codes) <= 2:
        return [len(history) + 1, len(history) + 2][: len(codes)]
    guess = book_guess(variant, history)
    check_code(guess, variant, ENGLISH)
    found = [len(history) + 1] * (guess in codes)
    for feedback, part in parts(guess, codes).items():
        found += lengths(variant, [*history, (guess, feedback)], part)
    return found


@pytest.mark.parametrize(
    ("variant", "total", "worst"),
    [(CLASSIC, 5626, 5), (BULLS_AND_COWS, 26_274, 7), (SUPER, 178_794, 7)],
)
def test_each_tree_cracks_every_secret(variant, total, worst):
    codes = every_code(variant)
    games = lengths(variant, [], codes)
    assert (len(games), sum(games), max(games)) == (len(codes), total, worst)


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


def test_a_tree_has_no_answer_to_guesses_that_are_not_its_own():
    secret, opening, other = (5, 4, 0, 3), book_guess(CLASSIC, []), (2, 1, 0, 0)
    second = book_guess(CLASSIC, rows(secret, [opening]))
    assert book_guess(CLASSIC, rows(secret, [opening, second])) is not None
    for guesses in ([other], [other, second], [opening, other]):
        assert book_guess(CLASSIC, rows(secret, guesses)) is None
