import pytest

from bot.core.scoring import Feedback
from bot.core.themes import Theme
from bot.drawing.sheet import TOP, Sheet
from bot.features.pegs.rules.variants import BULLS_AND_COWS, Variant
from bot.features.pegs.text.peg_shapes import COLOUR_PEGS, DIGIT_PEGS, draw_keys, draw_peg
from tests.drawing.looking import assert_told_apart, contrast

NINE_COLOURS = Variant("custom", pegs=6, symbols=9, repeats=True, guesses=15)
SMALLEST_RADIUS = 17
SMALLEST_KEY_PITCH = 18


def alone(theme, draw, *arguments, **options):
    sheet = Sheet(theme, TOP + 60)
    draw(sheet, (100, TOP + 30), *arguments, **options)
    return sheet.png()


def test_pegs_carry_the_letters_and_digits_that_players_type():
    assert "".join(peg.label for peg in COLOUR_PEGS) == "ROYGBPNWK"
    assert "".join(peg.label for peg in DIGIT_PEGS) == "0123456789"


def test_every_label_stands_out_from_its_peg():
    for peg in COLOUR_PEGS + DIGIT_PEGS:
        assert contrast(peg.ink, peg.colour) >= 4.5, peg


@pytest.mark.parametrize("variant", [NINE_COLOURS, BULLS_AND_COWS], ids=["colours", "digits"])
def test_the_smallest_pegs_differ_without_colour(variant):
    symbols = range(variant.symbols)
    assert_told_apart(
        {s: alone(Theme.TOMB, draw_peg, SMALLEST_RADIUS, s, variant) for s in symbols}
    )


@pytest.mark.parametrize("theme", Theme)
def test_the_smallest_key_pegs_differ_without_colour(theme):
    assert_told_apart(
        {
            feedback: alone(theme, draw_keys, feedback, 6, pitch=SMALLEST_KEY_PITCH, lines=2)
            for feedback in (Feedback(0, 0), Feedback(1, 0), Feedback(0, 1), Feedback(1, 1))
        }
    )
