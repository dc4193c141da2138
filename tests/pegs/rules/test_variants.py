from random import Random

import pytest

from bot.core.language import ENGLISH
from bot.core.refusal import Refusal
from bot.features.pegs.rules.variants import (
    BULLS_AND_COWS,
    CLASSIC,
    SUPER,
    VARIANTS,
    BadVariant,
    Variant,
    choose_variant,
    random_code,
)
from tests.pegs.rules.brute_force import every_code
from tests.refusals import explain


@pytest.mark.parametrize(
    "name", ["bulls and cows", "bulls-and-cows", "bulls_and_cows", "BULLS", " Bulls & Cows "]
)
def test_names_are_forgiving(name):
    assert choose_variant(name, language=ENGLISH) == BULLS_AND_COWS


def test_every_listed_variant_can_be_chosen_and_classic_is_the_default():
    assert {name: choose_variant(name, language=ENGLISH) for name in VARIANTS} == VARIANTS
    assert choose_variant(None, language=ENGLISH) == choose_variant("", language=ENGLISH) == CLASSIC


def test_classic_offers_more_guesses():
    assert choose_variant(None, guesses=12, language=ENGLISH) == Variant("classic", 4, 6, True, 12)


def test_restating_a_variants_own_shape_is_fine():
    assert (
        choose_variant("super", pegs=5, colours=8, repeats=True, guesses=12, language=ENGLISH)
        == SUPER
    )


def test_a_shape_with_no_name_means_custom():
    assert choose_variant(None, repeats=False, language=ENGLISH) == Variant(
        "custom", 4, 6, False, 12
    )
    assert choose_variant(None, pegs=6, colours=9, guesses=15, language=ENGLISH) == Variant(
        "custom", 6, 9, True, 15
    )
    assert choose_variant(None, pegs=3, colours=4, guesses=4, language=ENGLISH) == Variant(
        "custom", 3, 4, True, 4
    )


@pytest.mark.parametrize(
    ("name", "options", "reason", "words"),
    [
        ("chess", {}, BadVariant.UNKNOWN, "classic, super, bulls and cows, custom"),
        ("classic", {"pegs": 5}, BadVariant.FIXED_SHAPE, "custom"),
        ("bulls", {"repeats": True}, BadVariant.FIXED_SHAPE, "bulls and cows"),
        ("super", {"guesses": 8}, BadVariant.FIXED_GUESSES, "12 guesses"),
        (None, {"guesses": 9}, BadVariant.CLASSIC_GUESSES, "8, 10 or 12"),
        (None, {"pegs": 0}, BadVariant.PEGS, "3 to 6"),
        (None, {"pegs": 7}, BadVariant.PEGS, "3 to 6"),
        (None, {"colours": 3}, BadVariant.COLOURS, "4 to 9"),
        (None, {"colours": 10}, BadVariant.COLOURS, "4 to 9"),
        ("custom", {"guesses": 3}, BadVariant.GUESSES, "4 to 15"),
        ("custom", {"guesses": 16}, BadVariant.GUESSES, "4 to 15"),
        (
            None,
            {"pegs": 5, "colours": 4, "repeats": False},
            BadVariant.TOO_FEW_COLOURS,
            "5 colours",
        ),
    ],
)
def test_refusals_name_the_fix(name, options, reason, words):
    with pytest.raises(Refusal) as refused:
        choose_variant(name, **options, language=ENGLISH)
    assert refused.value.reason is reason
    assert words in explain(refused.value)


@pytest.mark.parametrize("repeats", [True, False])
def test_random_codes_are_all_the_legal_ones(repeats):
    variant, rng = (
        choose_variant(None, pegs=3, colours=4, repeats=repeats, language=ENGLISH),
        Random(0),
    )
    assert {random_code(variant, rng) for _ in range(1000)} == set(every_code(variant))
