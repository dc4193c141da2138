import pytest

from bot.core.language import ENGLISH
from bot.features.locks.rules.attempt import fresh
from bot.features.locks.rules.puzzle import Puzzle, Tier
from bot.features.locks.text.misses import contradiction
from tests.locks.rules.samples import clues_of

ATTEMPT = fresh(1, Puzzle(Tier.MEDIUM, "1278", clues_of(("1234", 2, 0))), "daily", 0)


@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        ("5678", "no digit is correct"),
        ("1678", "one digit is well placed"),
        ("2178", "two digits are misplaced"),
        ("1248", "two digits are well placed and one is misplaced"),
        ("1342", "one digit is well placed and three are misplaced"),
    ],
)
def test_a_wrong_try_spells_out_its_counts(code, verdict):
    assert contradiction(ATTEMPT, code, ENGLISH) == (
        f"❌ **Not {code}.** Clue 1234 says two digits are well placed. "
        f"With your code, it would say {verdict}."
    )
