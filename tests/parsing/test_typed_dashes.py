"""A Japanese keyboard's hyphen key types a long-vowel mark or a minus sign. Both are dashes."""

from datetime import UTC, date, time

import pytest

from bot.core.days import day_of
from bot.core.language import LANGUAGES
from bot.core.zones import zone_label
from bot.features.locks.rules.typed_code import read_code
from bot.features.pegs.rules import typed_code as pegs
from bot.features.pegs.rules.variants import CLASSIC
from bot.parsing.dates import read_date
from bot.parsing.times import read_zoned_time
from bot.parsing.zones import read_zone
from tests.locks.rules.samples import read_lock


@pytest.mark.parametrize("dash", "ーｰ−－─━")
@pytest.mark.parametrize("say", [LANGUAGES["en"], LANGUAGES["ja"]], ids=str)
def test_whatever_looks_like_a_dash_is_one(dash, say):
    def typed(text):
        return text.replace("-", dash)

    day = day_of(date(2026, 3, 2))
    assert read_code(typed("１-２-３"), 3) == "123"
    assert pegs.read_code(typed("１-５-R-Y"), CLASSIC, say) == (0, 4, 0, 2)
    assert read_lock(typed("６-８-２ １ ０")) == read_lock("682 1 0")
    assert zone_label(read_zone(typed("ＵＴＣ-５"), say)) == "UTC-5"
    assert read_zoned_time(typed("9:00 ＵＴＣ-５"), UTC, say) == (time(9), read_zone("UTC-5", say))
    assert read_date(typed("２０２６-０３-０２"), day + 9, say) == (day, day)


def test_after_kana_the_mark_is_part_of_a_word():
    japanese = LANGUAGES["ja"]
    for city in ("ニューヨーク", "ﾆｭｰﾖｰｸ"):
        assert read_zone(city, japanese) == "America/New_York"
    assert pegs.read_code("赤ー青ーブルー、イエロー", CLASSIC, japanese) == (0, 4, 4, 2)


@pytest.mark.parametrize("text", ["１～２～３", "１＋２＋３", "＜１２３＞", "１｜２｜３"])
def test_a_full_width_separator_is_as_good_as_a_narrow_one(text):
    assert read_code(text, 3) == "123"
