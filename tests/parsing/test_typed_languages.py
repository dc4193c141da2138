"""Colours, dates, times and places as they are typed in each language."""

import tomllib
from contextlib import suppress
from datetime import date, datetime, time
from pathlib import Path

import pytest
from babel.messages import Catalog
from hypothesis import given
from hypothesis import strategies as st

from bot.core.days import date_of, day_of
from bot.core.language import ENGLISH, LANGUAGES, DateStyle, Language
from bot.core.refusal import Refusal
from bot.core.zones import load_zone
from bot.features.accounts.text.zones import zone_choice
from bot.features.pegs.rules.colours import COLOURS
from bot.features.pegs.rules.typed_code import read_code
from bot.features.pegs.rules.variants import CLASSIC, choose_variant
from bot.features.rush.rules.typed_start import read_start
from bot.parsing.dates import read_date
from bot.parsing.times import read_hour_in, read_zoned_time
from bot.parsing.zones import read_zone, suggest_zones
from tests import catalogues
from tests.clock import at
from tests.refusals import explain

CASES = tomllib.loads(Path(__file__).with_name("typed_cases.toml").read_text("utf-8"))
TODAY = day_of(date(2026, 12, 25))  # a Friday
NOW = at("2026-03-04 15:10")  # a Wednesday
UTC = load_zone("UTC")
LARGEST = choose_variant(None, pegs=4, colours=9, language=ENGLISH)


def code_of(text, language, variant=CLASSIC):
    return "".join(COLOURS[peg].letter for peg in read_code(text, variant, language))


def date_or_span(text, language):
    days = dict.fromkeys(read_date(text, TODAY, language))
    return " to ".join(f"{date_of(day):%m-%d}" for day in days)


def time_and_zone(text, language):
    when, zone = read_zoned_time(text, UTC, language)
    return f"{when:%H:%M} {zone or ''}".strip()


def start_of(text, language):
    start = datetime.fromtimestamp(read_start(text, UTC, NOW, language).when // 1000, UTC)
    return f"{start:%m-%d %H:%M}"


READERS = {
    "codes": code_of,
    "nine_colours": lambda text, language: code_of(text, language, LARGEST),
    "dates": date_or_span,
    "times": time_and_zone,
    "hours": lambda text, language: str(read_hour_in(text, load_zone("UTC"), 0, language)),
    "starts": start_of,
    "zones": read_zone,
}


def misread(cases, reader, language):
    def read(text):
        with suppress(Refusal):
            return READERS[reader](text, language)
        return "refused"

    meanings = {text: meant for meant, texts in cases.items() for text in texts.split("; ")}
    return {text: read(text) for text, meant in meanings.items() if read(text) != meant}


@pytest.mark.parametrize(("code", "reader"), [(c, r) for c in CASES if c != "en" for r in CASES[c]])
def test_what_people_type_is_read(code, reader):
    assert misread(CASES[code][reader], reader, LANGUAGES[code]) == {}


@pytest.mark.parametrize("reader", CASES["en"])
def test_english_reads_the_same_under_every_language(reader):
    for language in LANGUAGES.values():
        assert misread(CASES["en"][reader], reader, language) == {}, language


@pytest.mark.parametrize("code", LANGUAGES)
def test_what_the_bot_writes_reads_back(code):
    say = LANGUAGES[code]
    for day in range(TODAY - 350, TODAY, 13):
        for style in (DateStyle.LONG, DateStyle.SHORT, DateStyle.SHORT_WITH_YEAR, DateStyle.DAY):
            written = say.date(date_of(day), style)
            assert read_date(written, TODAY, say) == (day, day), written
        month = say.date(date_of(day), DateStyle.MONTH_WITH_YEAR)
        assert read_date(month, TODAY, say).first == day_of(date_of(day).replace(day=1))
    for zone in suggest_zones("", language=ENGLISH):
        assert read_zone(zone_choice(zone, NOW, say), say) == zone
    for peg, colour in enumerate(COLOURS):
        assert read_code(say(colour.name) * 4, LARGEST, say) == (peg,) * 4


def test_details_are_in_the_players_language():
    def refusal(read, *arguments):
        with pytest.raises(Refusal) as refused:
            read(*arguments, LANGUAGES["es"])
        return explain(refused.value, say=LANGUAGES["es"])

    assert "`5 de diciembre`" in refusal(read_date, "5", TODAY)
    assert "R rojo, O naranja" in refusal(read_code, "rosa", CLASSIC)
    assert "“negro”" in refusal(read_code, "negro", CLASSIC)
    assert "Europe/Berlin?" in refusal(read_zone, "Alemana")
    assert zone_choice("UTC", NOW, LANGUAGES["es"]) == "UTC · mié 15:10"


@pytest.mark.parametrize(
    ("code", "start", "zone"),
    [("es", "alem", "Europe/Berlin"), ("ru", "Моск", "Europe/Moscow"), ("ja", "東", "Asia/Tokyo")],
)
def test_the_start_of_a_name_is_completed(code, start, zone):
    assert suggest_zones(start, language=LANGUAGES[code])[0] == zone


def test_a_language_with_an_empty_catalogue_still_reads_what_cldr_knows(tmp_path):
    catalogues.save(tmp_path / "it.po", Catalog("it"))
    italian = Language("it", tmp_path / "it.po")
    assert date_or_span("5 marzo", italian) == "03-05"
    assert start_of("venerdì 8 di sera", italian) == "03-06 20:00"
    assert start_of("tra 2 ore", italian) == "03-04 17:10"
    assert read_zone("Giappone", italian) == "Asia/Tokyo"
    assert read_zoned_time("9pm", UTC, italian) == (time(21), None)


PIECES = sorted(
    {
        piece
        for readers in CASES.values()
        for cases in readers.values()
        for texts in cases.values()
        for piece in texts.replace(";", "").split()
    }
)


@given(
    st.sampled_from(sorted(LANGUAGES)),
    st.lists(st.sampled_from(PIECES) | st.sampled_from(" .-/0129時月日²٣"), max_size=6),
    st.sampled_from(["", " "]),
)
def test_any_text_gives_a_value_or_a_refusal(code, pieces, gap):
    for read in READERS.values():
        with suppress(Refusal):
            assert read(gap.join(pieces), LANGUAGES[code])
