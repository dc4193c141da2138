import json

from bot.rules.breaker.book import BOOKS, tree_name
from bot.rules.breaker.rebuild import TREES, find_tree
from bot.rules.breaker.variants import CLASSIC


def test_the_search_finds_the_shipped_classic_tree_again():
    tree, total = find_tree(CLASSIC, *TREES[CLASSIC])
    assert total == 5626
    assert tree == json.loads((BOOKS / tree_name(CLASSIC)).read_text())
