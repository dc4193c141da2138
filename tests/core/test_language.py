from datetime import date

import pytest

from bot.core.language import ENGLISH, DateStyle, Language, counted, language_for, phrase
from bot.core.markdown import sentences

CATALOGUE = """
msgid "Next"
msgstr "Дальше"

msgctxt "a page"
msgid "Next"
msgstr "Вперёд"

msgid "{n:,} try"
msgid_plural "{n:,} tries"
msgstr[0] "{n:,} попытка"
msgstr[1] "{n:,} попытки"
msgstr[2] "{n:,} попыток"

msgid "#{day}, {luck:+.2f}"
msgstr "№{day}, {luck:+.2f}"

msgid "Hello, {name}"
msgstr "Привет, {имя}"

#, fuzzy
msgid "Play"
msgstr "Пьеса"
"""


@pytest.fixture
def say(tmp_path):
    (path := tmp_path / "ru.po").write_text(CATALOGUE, "utf-8")
    return Language("ru", path)


def test_a_context_tells_two_meanings_apart(say):
    assert say("Next") == "Дальше"
    assert say.within("a page", "Next") == say(phrase("Next", "a page")) == "Вперёд"


def test_plurals_and_numbers_follow_the_language(say):
    tries = counted("{n:,} try", "{n:,} tries")
    assert [say(tries, n=n) for n in (21, 3, 1200)] == [
        "21 попытка",
        "3 попытки",
        "1\xa0200 попыток",
    ]
    assert [ENGLISH(tries, n=n) for n in (1, 1200)] == ["1 try", "1,200 tries"]
    assert say("#{day}, {luck:+.2f}", day=1200, luck=0.5) == "№1200, +0,50"


def test_what_is_missing_doubtful_or_broken_is_said_in_english(say):
    assert [say("Hint"), say("Play")] == ["Hint", "Play"]
    assert say("Hello, {name}", name="{Ann}") == "Hello, {Ann}"
    assert say.plural("{n} hint", "{n} hints", 21) == "21 hints"


def test_lists_and_dates_come_from_babel(say):
    assert [each.listed("123", "or") for each in (ENGLISH, say)] == ["1, 2 or 3", "1, 2 или 3"]
    when = date(2026, 9, 5)
    assert [each.date(when, DateStyle.DAY) for each in (ENGLISH, say)] == [
        "5 September",
        "5 сентября",
    ]
    assert [each.date(when, DateStyle.MONTH) for each in (ENGLISH, say)] == [
        "September",
        "сентябрь",
    ]
    assert ENGLISH.date(when, DateStyle.SHORT) == "Sat 5 Sep"


@pytest.mark.parametrize(
    ("locales", "code"),
    [
        (["es-419"], "es"),
        (["es-ES"], "es"),
        (["pt-BR"], "pt-BR"),
        (["en-GB"], "en"),
        (["ko"], "en"),
        ([None, "ja"], "ja"),
        (["de", "ja"], "de"),
        ([None, None], "en"),
    ],
)
def test_discords_locales_find_their_catalogue(locales, code):
    assert language_for(*locales).code == code


def test_japanese_sentences_need_no_space():
    assert (
        sentences("はい。", "", "いいえ。") + sentences("Yes.", "No.") == "はい。いいえ。Yes. No."
    )
