from datetime import date
from functools import partial
from io import BytesIO
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from bot.core.language import ENGLISH, LANGUAGES, DateStyle, Language
from bot.core.scoring import Feedback
from bot.core.themes import Theme
from bot.core.time import HOUR
from bot.drawing import lettering
from bot.drawing.canvas import Canvas
from bot.drawing.lettering import can_draw, text_width
from bot.features.daily.text.stats_picture import stats_picture
from bot.features.locks.rules.puzzle import Tier
from bot.features.locks.text.banner import lock_picture
from bot.features.pegs.rules.variants import BULLS_AND_COWS, CLASSIC, CUSTOM, SUPER
from bot.features.pegs.text.board_face import BoardFace
from bot.features.pegs.text.board_picture import boards_picture, race_picture
from bot.features.pegs.text.review_chart import review_picture
from tests.drawing.looking import drawing
from tests.pseudo import english_in

TODAY = date(2026, 3, 1)  # so that a month begins in the calendar's last column
THEME = Theme.TOMB


def board(guesses, placed=0, **shown):
    return BoardFace(((None, Feedback(placed, 0)),) * guesses, **shown)


def pictures():
    """Between them they hold every word, where it has the least room."""
    cracked, going, lost = board(12, placed=4), board(1), board(1, ended=True)
    captioned = partial(replace, caption="Компьютер")
    alone = {CLASSIC: lost, SUPER: board(4), BULLS_AND_COWS: board(0), CUSTOM: cracked}
    return [
        *((lock_picture.__wrapped__, 9888, tier, 4) for tier in Tier),
        *((boards_picture, [face], variant, THEME) for variant, face in alone.items()),
        (boards_picture, [going], replace(CUSTOM, pegs=6), THEME),
        (boards_picture, [captioned(cracked), captioned(lost)], CUSTOM, THEME),
        (boards_picture, [captioned(going), going], CUSTOM, THEME),
        (race_picture, [captioned(going)] * 9, CLASSIC, THEME),
        (review_picture, [9**6] * 11, [True] * 10, THEME),
        (review_picture, [9] * 13, [True] * 12, THEME),
        (stats_picture, TODAY, {}, [], THEME),
        (stats_picture, TODAY, {}, [(TODAY, tier, HOUR) for tier in Tier], THEME),
    ]


def drawn(say):
    uncached = patch("bot.features.locks.text.banner.lock_picture", lock_picture.__wrapped__)
    with uncached, patch.object(Canvas, "png", unreduced):
        return [drawing(*picture, say=say) for picture in pictures()]


def unreduced(canvas, **_):
    """Choosing colours and compressing are most of a picture's time."""
    canvas.image.save(file := BytesIO(), "BMP")
    return file.getvalue()


class Reworded(Language):
    """English, with every message put through a function."""

    def __init__(self, reword, code="en"):
        super().__init__(code)
        self.reword = reword

    def _filled(self, translated, english, values):
        return self.reword(super()._filled(translated, english, values))


@pytest.mark.parametrize("code", [*LANGUAGES, "el"])
def test_every_language_has_its_letters_and_room_for_its_words(code, greek):
    with patch("bot.drawing.canvas.can_draw", wraps=can_draw) as asked:
        for picture in drawn(LANGUAGES[code]):
            picture.assert_tidy(smallest=8)

    assert [call.args for call in asked.mock_calls if not can_draw(*call.args)] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_weekday_and_month_has_its_letters(code):
    for month in range(1, 13):
        for style in DateStyle:
            assert can_draw(LANGUAGES[code].date(date(2026, month, month), style))


def test_no_english_is_drawn_in_another_language(greek):
    assert not english_in(" ".join(word for picture in drawn(greek) for word in picture.words))


@pytest.mark.parametrize("more", ["Щ", " länger", "日本語の文字", " W" * 12])
def test_words_of_any_length_keep_apart_and_inside(more):
    for picture in drawn(Reworded(lambda words: words + more)):
        picture.assert_tidy(smallest=1)


def test_long_words_take_another_line_before_they_grow_too_small_to_read():
    say = Reworded(lambda words: f"{words} und noch")

    duel = drawing(boards_picture, [board(1, 4, caption="Computer")] * 2, CLASSIC, THEME, say=say)

    duel.assert_tidy()
    assert duel.label("Cracked in 1 und noch").y > duel.label("Computer").y
    assert duel.label("no match und noch").y > duel.label("well placed und noch").y


def test_a_language_whose_letters_no_font_has_is_drawn_in_english():
    korean = Reworded(lambda words: f"{words} 한글", "ko")

    assert drawn(korean) == drawn(ENGLISH)


@pytest.mark.parametrize("picture", [boards_picture, race_picture])
def test_a_caption_that_no_font_has_gives_way_to_its_number(picture):
    def captioned(*captions):
        return picture([board(1, caption=caption) for caption in captions], CLASSIC, THEME, ENGLISH)

    assert captioned("Игрок", "컴퓨터") == captioned("Игрок", "2")


def test_the_fonts_hold_more_than_todays_words():
    rows = (4, 5, *range(16, 48))  # of JIS X 0208: kana, and the common kanji
    japanese = (bytes([160 + row, 160 + cell]) for row in rows for cell in range(1, 95))

    assert can_draw("".join(pair.decode("euc_jp", "ignore") for pair in japanese))
    assert can_draw("Œuvre Łódź Việt Ёж Їжак Ώρα „“«»\u202f、。！？ー々（）＆～")
    assert not any(map(can_draw, "한กא🔒"))


def test_mixed_text_is_as_wide_as_its_runs():
    apart = text_width("残り", 28) + text_width("12", 28) + text_width("回", 28)

    assert text_width("残り12回", 28) == pytest.approx(apart, abs=3)


def test_only_japanese_opens_the_japanese_font():
    def opened_for(text):
        with patch.object(lettering, "_font", wraps=lettering._font) as font:
            lettering._face_with.cache_clear()
            lettering.text_mask(text, 24)
        return {call.args[0] for call in font.mock_calls}

    assert opened_for("Größe … Код 1") == {"Inter-Bold.ttf"} < opened_for("暗号")
