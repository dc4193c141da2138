from random import Random

import pytest

from bot.core.refusal import Refusal
from bot.features.locks.rules.typed_code import BadCode, read_code
from tests.refusals import explain

KEYCAP = "\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP}"


@pytest.mark.parametrize(
    "text",
    [
        "042", " 0 4 2\n", "0-4-2", "0, 4, 2.", "0/4/2", "[0][4][2]", "“042”", "**042**", "`042`",
        "||042||", "~~0_4_2~~", "> 042", "٠٤٢", "०४२", "０４２", "𝟎𝟒𝟐", ":zero::four: :TWO:",
        KEYCAP.join("042 "), "\ufeff0\u200b4\u200d2\u200f", "0\xa04\u30002",
    ],
)  # fmt: skip
def test_reads_a_code_however_it_is_typed(text):
    assert read_code(text, 3) == "042"


@pytest.mark.parametrize(
    ("text", "reason", "words"),
    [
        ("112", BadCode.REPEATED_DIGIT, "repeats the digit 1"),
        ("42", BadCode.WRONG_LENGTH, "2 digits"),
        ("", BadCode.WRONG_LENGTH, "0 digits"),
        ("0421", BadCode.WRONG_LENGTH, "4 digits"),
        ("12a", BadCode.NOT_A_DIGIT, "“a”"),
        ("O42", BadCode.NOT_A_DIGIT, "“O”"),
        ("1²3", BadCode.NOT_A_DIGIT, "“²”"),
        ("1🔟", BadCode.NOT_A_DIGIT, "“🔟”"),
        ("1" * 5000, BadCode.TOO_LONG, "too long"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_each_fault_has_its_own_reason(text, reason, words):
    with pytest.raises(Refusal) as caught:
        read_code(text, 3)
    assert caught.value.reason is reason
    assert words in explain(caught.value)


def test_any_text_is_a_code_or_a_refusal():
    rng, read = Random(0), 0
    for _ in range(5000):
        pieces = [*"0123456789 -|²٤", KEYCAP, ":one:", ":ſix:", chr(rng.randrange(0x110000))]
        try:
            code = read_code("".join(rng.choices(pieces, k=rng.randrange(7))), 3)
        except Refusal as refusal:
            assert explain(refusal).encode()  # noqa: PT017
        else:
            read += 1
            assert len(code) == len(set(code) & set("0123456789")) == 3
    assert read > 100
