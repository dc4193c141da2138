from bot.core.language import ENGLISH
from bot.core.scoring import Feedback
from bot.features.pegs.rules.variants import BULLS_AND_COWS, CLASSIC, SUPER, choose_variant
from bot.features.pegs.text import codes


def test_colours_always_come_with_letters():
    assert codes.pegs((0, 4, 0, 2), CLASSIC) == "🔴🔵🔴🟡 `RBRY`"
    assert codes.pegs(tuple(range(9)), choose_variant(None, colours=9, language=ENGLISH)) == (
        "🔴🟠🟡🟢🔵🟣🟤⚪⚫ `ROYGBPNWK`"
    )
    assert codes.pegs((), CLASSIC) == ""


def test_colours_count_from_one_and_digits_are_themselves():
    assert codes.digits((0, 4, 0, 2), CLASSIC) == "1513"
    assert codes.digits((0, 4, 9, 2), BULLS_AND_COWS) == "0492"
    assert codes.pegs((0, 4, 9, 2), BULLS_AND_COWS) == "`0492`"


def test_feedback():
    assert codes.feedback_words(Feedback(3, 0), ENGLISH) == "3 well placed, 0 misplaced"
    assert codes.key_pegs(Feedback(1, 2), SUPER) == "●◇◇··"


def test_variant_words():
    assert (
        codes.variant_words(CLASSIC, ENGLISH)
        == "Classic: 4 pegs, 6 colours, repeats allowed, 8 guesses"
    )
    assert codes.variant_words(BULLS_AND_COWS, ENGLISH) == (
        "Bulls and cows: 4 digits from 0 to 9, no repeats, 10 guesses"
    )
