from random import Random

import pytest
from msgspec.structs import replace

from bot.features.pegs.rules.coach import codes_left, contradiction, suggest
from bot.features.pegs.rules.review import review
from bot.features.pegs.rules.variants import BULLS_AND_COWS, CLASSIC, random_code
from tests.pegs.rules.brute_force import every_code, fitting, rows


@pytest.mark.parametrize("variant", [CLASSIC, BULLS_AND_COWS])
@pytest.mark.parametrize("turns", range(4))
def test_codes_left_are_those_with_no_contradiction(variant, turns):
    rng = Random(turns)
    history = rows(random_code(variant, rng), [random_code(variant, rng) for _ in range(turns)])
    codes = fitting(variant, history)
    assert codes_left(variant, history) == len(codes)
    assert codes == tuple(c for c in every_code(variant) if contradiction(history, c) is None)


def test_the_first_contradicted_row_is_named():
    history = rows((0, 4, 0, 2), [(1, 1, 1, 1), (3, 3, 3, 3), (5, 5, 5, 5)])
    assert contradiction(history, (0, 0, 0, 1)) == 0
    assert contradiction(history, (0, 0, 3, 5)) == 1


@pytest.mark.parametrize("variant", [CLASSIC, BULLS_AND_COWS])
def test_a_review_finds_no_fault_with_suggestions(variant):
    secret, guesses = (5, 2, 4, 0), [(3, 1, 0, 2)]
    while secret not in guesses:
        guesses.append(suggest(variant, rows(secret, guesses)))
    assert {move.cost for move in review(variant, secret, guesses).moves[1:]} == {0}


def test_a_suggestion_for_the_last_guess_can_win():
    history = rows((0, 0, 0, 5), [(0, 0, 0, 0), (0, 0, 0, 1), (0, 0, 1, 0)])
    assert contradiction(history, suggest(CLASSIC, history)) is not None
    assert contradiction(history, suggest(replace(CLASSIC, guesses=4), history)) is None
