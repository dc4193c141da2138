from functools import partial
from random import Random

import pytest

from bot.core.language import ENGLISH
from bot.core.refusal import Refusal
from bot.features.pegs.rules.typed_code import BadCode, check_code, read_code
from bot.features.pegs.rules.variants import (
    BULLS_AND_COWS,
    CLASSIC,
    SUPER,
    choose_variant,
    random_code,
)
from bot.features.pegs.text import codes
from tests.refusals import explain

LARGEST = choose_variant(None, pegs=6, colours=9, language=ENGLISH)
NO_REPEATS = choose_variant(None, repeats=False, language=ENGLISH)
SOME_VARIANTS = [CLASSIC, SUPER, BULLS_AND_COWS, LARGEST, NO_REPEATS]


@pytest.mark.parametrize(
    "text",
    [
        "RBRY",
        " r b r y\n",
        "red, blue, red, yellow",
        "Red, blue, red and yellow.",
        "RedBlueRedYellow",
        "1513",
        "1-5-1-3",
        "one five one three",
        "🔴🔵🔴🟡",
        "🟥 🟦 🟥 🟨",
        "❤️💙❤️💛",
        "1️⃣5️⃣1️⃣3️⃣",
        ":red_circle::large_blue_circle: :red_square::yellow_circle:",
        "**RBRY**",
        "||`r`/`b`/`r`/`y`||",
        "__r:b:r:y__",
        "> [R → B → R → Y]",
        "red 🔵 1 Y",
        "١٥١٣",
        "१५१३",
        "ＲＢ１３",
        "R\N{ZERO WIDTH SPACE}BRY",
        "🔴🔵🔴🟡 `RBRY`",
    ],
)
def test_reads_what_people_type(text):
    assert read_code(text, CLASSIC, ENGLISH) == (0, 4, 0, 2)


def test_the_three_colours_that_begin_with_b():
    text = "blue brown black :black_large_square: ⚪️ :white_circle:"
    assert (
        read_code(text, LARGEST, ENGLISH)
        == read_code("BNKKWW", LARGEST, ENGLISH)
        == (4, 6, 8, 8, 7, 7)
    )


def test_brown_alone_is_five_letters_in_a_five_peg_game():
    assert read_code("BROWN", SUPER, ENGLISH) == (4, 0, 1, 7, 6)
    assert read_code("brown r o w n", SUPER, ENGLISH) == (6, 0, 1, 7, 6)


@pytest.mark.parametrize("text", ["0472", "0 4 7 2", ":zero::four::seven::two:", "۰۴۷۲"])
def test_digits_are_themselves(text):
    assert read_code(text, BULLS_AND_COWS, ENGLISH) == (0, 4, 7, 2)


@pytest.mark.parametrize(
    ("text", "variant", "reason", "words"),
    [
        ("", CLASSIC, BadCode.WRONG_LENGTH, "0 pegs, and this game needs 4"),
        ("RBRYG", CLASSIC, BadCode.WRONG_LENGTH, "5 pegs"),
        ("RBRYRBRY", CLASSIC, BadCode.WRONG_LENGTH, "8 pegs"),
        ("🔴🔵🔴🟡 RBRG", CLASSIC, BadCode.WRONG_LENGTH, "8 pegs"),
        ("1", BULLS_AND_COWS, BadCode.WRONG_DIGIT_COUNT, "1 digit,"),
        ("red pink red red", CLASSIC, BadCode.UNKNOWN_COLOUR, "“pink”"),
        ("RBRW", CLASSIC, BadCode.UNKNOWN_COLOUR, "B blue, P purple, or the numbers 1 to 6"),
        ("1517", CLASSIC, BadCode.UNKNOWN_COLOUR, "“7”"),
        ("0123", CLASSIC, BadCode.UNKNOWN_COLOUR, "“0”"),
        ("🔴🔵🔴🍌", CLASSIC, BadCode.UNKNOWN_COLOUR, "“🍌”"),
        ("grey", LARGEST, BadCode.UNKNOWN_COLOUR, "W white, K black, or"),
        ("RBRY", BULLS_AND_COWS, BadCode.NOT_A_DIGIT, "0 to 9"),
        ("RBYB", NO_REPEATS, BadCode.REPEATED_COLOUR, "repeats blue"),
        ("0120", BULLS_AND_COWS, BadCode.REPEATED_DIGIT, "repeats 0"),
        ("R" * 201, CLASSIC, BadCode.TOO_LONG, "200 characters"),
    ],
)
def test_each_mistake_has_its_own_reason(text, variant, reason, words):
    with pytest.raises(Refusal) as refused:
        read_code(text, variant, ENGLISH)
    assert refused.value.reason is reason
    assert words in explain(refused.value)


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ((0, 1, 2), BadCode.WRONG_LENGTH),
        ((0, 1, 2, 6), BadCode.UNKNOWN_COLOUR),
        ((0, 1, 2, -1), BadCode.UNKNOWN_COLOUR),
        ((0, 1, 2, 99), BadCode.UNKNOWN_COLOUR),
        ((0, 1, 2, 2), BadCode.REPEATED_COLOUR),
    ],
)
def test_a_picked_code_is_checked_too(code, reason):
    with pytest.raises(Refusal) as refused:
        check_code(code, NO_REPEATS, ENGLISH)
    assert refused.value.reason is reason


@pytest.mark.parametrize("variant", SOME_VARIANTS)
def test_any_way_that_a_code_is_shown_reads_back(variant):
    rng, name = Random(0), partial(codes.name, say=ENGLISH)
    for _ in range(300):
        code = random_code(variant, rng)
        marks = [rng.choice([name, codes.letter, codes.emoji])(s, variant) for s in code]
        mixed = rng.choice([" ", ", ", "-", "\n", " | "]).join(marks)
        shown = [show(code, variant) for show in (codes.letters, codes.digits, codes.pegs)]
        assert {read_code(text, variant, ENGLISH) for text in (mixed, mixed.upper(), *shown)} == {
            code
        }


@pytest.mark.parametrize("variant", SOME_VARIANTS)
def test_any_text_is_a_legal_code_or_a_safe_refusal(variant):
    rng, read = Random(1), 0
    pieces = [*"RBYG123450 ,:*`{}\\\0½🔴", "brown", "@everyone", "<@1>", ":red_circle:", "\ud800"]
    for _ in range(3000):
        text = "".join(
            rng.choice(pieces) if rng.random() < 0.9 else chr(rng.randrange(0x20000))
            for _ in range(rng.randrange(12))
        )
        try:
            code = read_code(text, variant, ENGLISH)
        except Refusal as refusal:
            assert b"@" not in explain(refusal).encode()  # noqa: PT017
        else:
            read += 1
            assert len(code) == variant.pegs
            assert set(code) <= set(range(variant.symbols))
            assert variant.repeats or len(set(code)) == len(code)
    assert read
