import json

import pytest

from bot.core.scoring import Feedback
from bot.features.pegs.rules.book import BOOKS, book_guess, tree_name
from bot.features.pegs.rules.rebuild import TREES, find_tree
from bot.features.pegs.rules.search import Position, Search
from bot.features.pegs.rules.space import space_of
from bot.features.pegs.rules.variants import BULLS_AND_COWS, CLASSIC, SUPER, Variant


@pytest.mark.slow
def test_the_search_finds_the_shipped_classic_tree_again():
    tree, total = find_tree(CLASSIC, *TREES[CLASSIC])
    assert total == 5626
    assert tree == json.loads((BOOKS / tree_name(CLASSIC)).read_text())


@pytest.mark.parametrize(
    ("variant", "feedback"), [(BULLS_AND_COWS, Feedback(1, 2)), (SUPER, Feedback(3, 1))]
)
def test_the_settings_find_a_small_branch_of_each_larger_tree_again(variant, feedback):
    settings, space, opening = TREES[variant], space_of(variant), book_guess(variant, [])
    history = [(opening, feedback)]
    position = Position((opening,), space.possible(history), settings.turns - 1)
    guess, _ = Search(space, settings.breadth).best(position)
    assert space.code(guess) == book_guess(variant, history)


def test_an_exact_search_of_small_positions_improves_a_narrow_tree():
    assert find_tree(CLASSIC, 6, 1, exact_up_to=50)[1] < find_tree(CLASSIC, 6, 1)[1]


def test_an_opening_can_be_insisted_on():
    small = Variant("small", 3, 3, repeats=True, guesses=10)
    tree, total = find_tree(small, 5, None, (0, 0, 0))
    assert tree[""] == "000"
    assert total > find_tree(small, 5, None)[1]
