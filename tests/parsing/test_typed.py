"""The readers of times, zones and dates."""

from datetime import date, time
from zoneinfo import available_timezones

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.days import date_of, day_of
from bot.core.language import ENGLISH
from bot.core.refusal import Refusal
from bot.core.zones import load_zone, zone_label
from bot.parsing.dates import read_date
from bot.parsing.refusals import BadDate, BadTime, BadZone
from bot.parsing.times import read_hour_in, read_zoned_time
from bot.parsing.zones import read_zone, suggest_zones
from tests.clock import at
from tests.refusals import explain

TODAY = day_of(date(2026, 12, 25))  # a Friday

TIMES = {
    time(9): ["9", "9am", "09:00", "9 A.M.", "0900", "9h", "9 o'clock", " at 9 ", "９", "9:00:00"],
    time(21, 30): ["21.30", "21:30", "9:30pm", "9.30 PM", "2130", "21h30", "930pm", "21:30 pm"],
    time(0): ["0", "12am", "midnight", "24:00", "00:00"],
    time(12): ["12", "12pm", "noon"],
    time(1, 30): ["130", "1:30"],
}


@pytest.mark.parametrize(("text", "when"), [(t, w) for w, texts in TIMES.items() for t in texts])
def test_times(text, when):
    assert read_zoned_time(text, load_zone("UTC"), ENGLISH) == (when, None)


@pytest.mark.parametrize(
    "text", ["", "25", "9:60", "13am", "24:01", "soon", "-1", "9:5", "9" * 99, "9 5", "1²"]
)
def test_what_is_no_time_is_refused(text):
    with pytest.raises(Refusal):
        read_zoned_time(text, load_zone("UTC"), ENGLISH)


def test_a_reminder_is_on_the_hour_or_off():
    hours = [read_hour_in(text, load_zone("UTC"), 0, ENGLISH) for text in ("7pm", "0", " OFF ")]
    assert hours == [19, 0, None]
    with pytest.raises(Refusal):
        read_hour_in("7:30", load_zone("UTC"), 0, ENGLISH)


@pytest.mark.parametrize(
    ("text", "when", "zone"),
    [
        ("12 AM EST", time(0), "America/New_York"),
        ("9pmPST", time(21), "America/Los_Angeles"),
        ("12 noon London time", time(12), "Europe/London"),
        ("8pm in Tokyo", time(20), "Asia/Tokyo"),
        ("21h30 (CET)", time(21, 30), "Europe/Paris"),
        ("09:00+05:30", time(9), "UTC+5:30"),
        ("09:00Z", time(9), "UTC"),
        ("9am IST", time(9), "Asia/Kolkata"),
        ("9 am", time(9), None),
        ("7 in the evening", time(19), None),
        ("9am my time", time(9), None),
        ("<t:1772456400:t>", time(18, 30), None),
        ("<t:1772456459>", time(18, 30), None),
    ],
)
def test_a_time_with_a_zone(text, when, zone):
    assert read_zoned_time(text, load_zone("Asia/Kolkata"), ENGLISH) == (when, zone)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *((text, BadTime.UNREADABLE) for text in ("13 am", "9-5", "9 or so", "EST", "<t:x>")),
        ("9" + " " * 200 + "UTC", BadTime.UNREADABLE),
        ("9am IST", BadZone.AMBIGUOUS),
        ("9am Lodnon", BadZone.NEARLY),
    ],
)
def test_a_time_with_a_zone_is_refused_for_the_part_at_fault(text, reason):
    with pytest.raises(Refusal) as refused:
        read_zoned_time(text, load_zone("UTC"), ENGLISH)
    assert refused.value.reason is reason


@pytest.mark.parametrize(
    ("text", "now", "hour"),
    [
        ("7pm", "2026-03-02 12:00", 19),
        ("off", "2026-03-02 12:00", None),
        ("<t:1772456400:t>", "2026-03-02 12:00", 13),
        ("2:30pm Mumbai", "2026-03-02 12:00", 9),
        ("9am EST", "2026-03-07 12:00", 14),
        ("9am EST", "2026-03-07 15:00", 13),  # the next 9am is after New York's clocks change
    ],
)
def test_a_reminders_hour_is_moved_to_the_players_zone(text, now, hour):
    assert read_hour_in(text, load_zone("Europe/London"), at(now), ENGLISH) == hour


def test_a_reminder_that_falls_between_the_players_hours_says_where():
    with pytest.raises(Refusal) as refused:
        read_hour_in("9am UTC", load_zone("UTC+5:30"), at("2026-03-02 12:00"), ENGLISH)
    assert "14:30 where you are" in explain(refused.value)


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("EUROPE/london", "Europe/London"),
        ("new york", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("buenos aires", "America/Argentina/Buenos_Aires"),
        ("EST", "America/New_York"),
        ("Pacific Time", "America/Los_Angeles"),
        ("mumbai", "Asia/Kolkata"),
        ("Japan", "Asia/Tokyo"),
        ("utc", "UTC"),
        ("UTC+2", "Etc/GMT-2"),
        ("gmt -5", "Etc/GMT+5"),
        ("UTC+5:30", "UTC+5:30"),
    ],
)
def test_zones(text, zone):
    assert read_zone(text, ENGLISH) == zone


def test_every_zone_reads_back_from_its_label():
    for zone in available_timezones():
        if "/" in zone and not zone.startswith(("Etc/", "posix", "right")):
            assert read_zone(zone_label(zone).lower(), ENGLISH) == zone


@pytest.mark.parametrize(
    ("text", "when"),
    [
        ("yesterday", date(2026, 12, 24)),
        ("Monday", date(2026, 12, 21)),
        ("last fri", date(2026, 12, 18)),
        ("2 weeks ago", date(2026, 12, 11)),
        ("the 5th of March", date(2026, 3, 5)),
        ("2026-03-05", date(2026, 3, 5)),
        ("20260305", date(2026, 3, 5)),
        ("25.03.2026", date(2026, 3, 25)),
        ("3/25/26", date(2026, 3, 25)),
        ("4/4", date(2026, 4, 4)),
        ("puzzle #1", date(2026, 1, 1)),
        ("#5", date(2026, 1, 5)),
        ("32", date(2026, 2, 1)),
        ("5th", date(2026, 12, 5)),
        ("on the 31st", date(2026, 10, 31)),
        ("Friday the 13th", date(2026, 11, 13)),
        ("5th of last month", date(2026, 11, 5)),
        ("March 5th", date(2026, 3, 5)),
        ("two days ago", date(2026, 12, 23)),
        ("the day before yesterday", date(2026, 12, 23)),
    ],
)
def test_dates(text, when):
    assert read_date(text, TODAY, ENGLISH) == (day_of(when), day_of(when))


@pytest.mark.parametrize("text", ["29 feb", "February 29th", "29/2"])
@pytest.mark.parametrize(
    ("today", "year"),
    [
        (date(2026, 12, 25), 2028),
        (date(2028, 2, 10), 2028),
        (date(2028, 2, 29), 2028),
        (date(2029, 3, 1), 2028),
        (date(2032, 2, 28), 2028),
        (date(2032, 3, 1), 2032),
    ],
)
def test_a_leap_day_is_the_archives_latest_or_else_its_first(text, today, year):
    assert date_of(read_date(text, day_of(today), ENGLISH).first) == date(year, 2, 29)


def test_a_date_with_no_year_is_the_latest_that_has_been():
    first, last = read_date("December", day_of(date(2027, 2, 1)), ENGLISH)
    assert (date_of(first), date_of(last)) == (date(2026, 12, 1), date(2026, 12, 31))


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("last month", date(2026, 12, 1), date(2026, 12, 31)),
        ("this month", date(2027, 1, 1), date(2027, 1, 31)),
        ("2 months ago", date(2026, 11, 1), date(2026, 11, 30)),
        ("last January", date(2026, 1, 1), date(2026, 1, 31)),
        ("last week", date(2027, 1, 18), date(2027, 1, 24)),
        ("2026", date(2026, 1, 1), date(2026, 12, 31)),
        ("last year", date(2026, 1, 1), date(2026, 12, 31)),
    ],
)
def test_periods(text, first, last):
    assert read_date(text, day_of(date(2027, 1, 31)), ENGLISH) == (day_of(first), day_of(last))


@pytest.mark.parametrize("text", ["32nd", "0th", "31st of last month", "blah 5th", "5th " * 20])
def test_what_is_no_date_is_refused(text):
    with pytest.raises(Refusal) as refused:
        read_date(text, TODAY, ENGLISH)
    assert refused.value.reason is BadDate.UNREADABLE


def test_a_small_number_is_refused_only_when_it_could_be_two_days():
    with pytest.raises(Refusal) as refused:
        read_date("5", TODAY, ENGLISH)
    assert "Type `5 December` or `#5`" in explain(refused.value)
    assert read_date("5", day_of(date(2026, 2, 4)), ENGLISH) == (5, 5)


def test_a_number_that_is_no_year_of_the_archive_is_a_puzzle_once_there_is_one():
    assert read_date("2001", 2100, ENGLISH) == (2001, 2001)
    assert read_date("#2026", 2100, ENGLISH) == (2026, 2026)
    assert read_date("2026", 2100, ENGLISH) == (1, 365)


def test_an_ambiguous_date_names_both_readings():
    with pytest.raises(Refusal) as refused:
        read_date("5/3", TODAY, ENGLISH)
    assert refused.value.reason is BadDate.AMBIGUOUS
    assert "5 March or 3 May" in explain(refused.value)


PIECES = [*"0123456789:./-+ #h²٣", "am", "pm", "utc", "march", "last ", "ago", "days", "e9", "inf"]
PIECES += ["th", " month", "year", "next ", "<t:", ">", "est", ",", "us", "(", "europe"]
TEXTS = st.text(max_size=80) | st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


@given(TEXTS)
def test_any_text_gives_a_value_or_a_refusal_with_words(text):
    assert len(suggest_zones(text, language=ENGLISH)) <= 25
    for read in (
        lambda t, say: read_zoned_time(t, load_zone("UTC"), say),
        lambda t, say: read_hour_in(t, load_zone("UTC"), 0, say),
        lambda t, say: load_zone(read_zone(t, say)),
        lambda t, say: read_date(t, 9, say),
    ):
        try:
            read(text, ENGLISH)
        except Refusal as refusal:
            words = explain(refusal)
            assert 0 < len(words) < 400
            assert words.count("@") == words.count("@\u200b")
