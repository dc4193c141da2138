import pytest

from bot.core.language import ENGLISH
from bot.features.locks.rules.labels import label
from bot.features.locks.rules.puzzle import Clue


@pytest.mark.parametrize(
    ("placed", "misplaced", "words"),
    [
        (0, 0, "Nothing is correct"),
        (1, 0, "1 correct and well placed"),
        (2, 0, "2 correct and well placed"),
        (0, 1, "1 correct but misplaced"),
        (0, 2, "2 correct but misplaced"),
        (1, 2, "1 well placed, 2 misplaced"),
    ],
)
def test_labels(placed, misplaced, words):
    assert label(Clue("1234", placed, misplaced), ENGLISH) == words
