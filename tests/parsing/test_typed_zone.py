"""Time zones as people type them, and the names that are stored for them."""

from datetime import UTC, datetime, timedelta
from importlib.resources import files

import pytest
from babel.core import get_global

from bot.core.language import ENGLISH
from bot.core.refusal import Refusal
from bot.core.zones import fixed_zone, load_zone, zone_label
from bot.features.accounts.text.zones import zone_choice
from bot.parsing.refusals import BadZone
from bot.parsing.zones import COMMON, read_zone, suggest_zones
from bot.parsing.zones.places import FILE, country_by_zone, year_of_offsets
from bot.parsing.zones.rebuild import SPOKEN
from tests.clock import at
from tests.refusals import explain

NEW_YORK, CHICAGO, DENVER = "America/New_York", "America/Chicago", "America/Denver"
LOS_ANGELES, LONDON = "America/Los_Angeles", "Europe/London"

READ = {
    "UTC": "GMT-0; UTC±0; +00:00; Zulu; Greenwich Mean Time; (UTC) Coordinated Universal Time",
    "UTC+5:30": "UTC+05:30; GMT+5:30; +0530; utc+5.5; utc +5.30; UTC+5½; utc+530; UTC+5h30",
    "UTC+5:45": "UTC+5.75; UTC+5,45",
    "UTC-3:30": "UTC-3:30; GMT − 3:30; utc minus 3.5",
    "Etc/GMT+6": "-6 UTC; -06; 6 hours behind GMT; Etc/GMT+6",
    "Etc/GMT-1": "UTC+0100; (UTC+1); UTC/GMT +1 hour; GMT+1 time; UTC+01:00:00",
    NEW_YORK: "EST/EDT; US Eastern; Washington, D.C.; Portland, Maine; Georgia, USA; Florida; NY; "
    "Eastern Daylight Savings Time; (UTC-05:00) Eastern Time (US & Canada); Boston; Miami; EST-5",
    CHICAGO: "CST; Texas; Paris TX USA; Smallville, Kansas; Birmingham AL; Dallas; Austin",
    DENVER: "Mountain Time (US & Canada); El Paso, Texas; (GMT-07:00) Mountain Time - Denver",
    LOS_ANGELES: "California; Portland OR; US Pacific; Washington State; Southern California; LA",
    "America/Phoenix": "Arizona; US Mountain Standard Time; Mountain Standard Time (Arizona)",
    "America/Anchorage": "AKST; Alaska",
    "America/Toronto": "London, Ontario; Eastern Time (Canada); Montréal; Quebec",
    LONDON: "London; Europe/uk; Scotland; GMT/BST; Perth, Scotland; Canterbury, Kent; Edinburgh; "
    "GMT Standard Time; (UTC+00:00) Dublin, Edinburgh, Lisbon, London",
    "Europe/Paris": "Paris; CET/CEST; Central European Summer Time; Romance Standard Time",
    "Europe/Berlin": "Germany; München; Cologne; Bavaria; Berlin CET; Hamburg; "
    "(UTC+01:00) Amsterdam, Berlin, Bern, Rome, Stockholm, Vienna",
    "Europe/Madrid": "Barcelona; Barcelona, Spain; Valencia, Spain; Catalonia",
    "Europe/Amsterdam": "Holland; The Netherlands",
    "Europe/Kyiv": "Ukraine; Kiev",
    "Europe/Moscow": "MSK; St. Petersburg; Saint Petersburg",
    "Africa/Johannesburg": "SAST; Pretoria; Cape Town",
    "Asia/Kolkata": "India; Asia/Mumbai; Bombay; Bangalore; IST (UTC+5:30); India Standard Time",
    "Asia/Shanghai": "CST China; CST UTC+8; Beijing",
    "Asia/Manila": "PHT; Philippine Standard Time; Cebu",
    "Asia/Tokyo": "Osaka, Sapporo, Tokyo; Tokyo time",
    "Australia/Sydney": "AEST; NSW; Australian Eastern Standard Time",
}


def refusal_of(text):
    with pytest.raises(Refusal) as refused:
        read_zone(text, ENGLISH)
    return refused.value


@pytest.mark.parametrize(("text", "zone"), [(t, z) for z in READ for t in READ[z].split("; ")])
def test_a_zone_is_read(text, zone):
    assert read_zone(text, ENGLISH) == zone
    assert suggest_zones(text, language=ENGLISH)[0] == zone


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("IST", ("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem")),
        ("Brazil", ("America/Sao_Paulo", "America/Manaus")),
        ("USA", (NEW_YORK, CHICAGO, LOS_ANGELES, DENVER)),
        ("Portland", (LOS_ANGELES, NEW_YORK)),
        ("Georgia", ("Asia/Tbilisi", NEW_YORK)),
        ("Tennessee", (CHICAGO, NEW_YORK)),
        ("DE", ("Europe/Berlin", NEW_YORK)),
        ("UTC 2", ("Etc/GMT-2", "Etc/GMT+2")),
        ("EST+9", (NEW_YORK, "Etc/GMT-9")),
        ("Tokyo, France", ("Europe/Paris", "Asia/Tokyo")),
    ],
)
def test_an_ambiguous_name_offers_its_zones_likeliest_first(text, first):
    refusal = refusal_of(text)
    assert refusal.reason is BadZone.AMBIGUOUS
    assert refusal.details["zones"][: len(first)] == first


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("Lodnon", LONDON),
        ("Europe/Lodnon", LONDON),
        ("Sydny", "Australia/Sydney"),
        ("Phillipines", "Asia/Manila"),
        ("Pacfic time", LOS_ANGELES),
        ("UTC+2 or so", "Etc/GMT-2"),
    ],
)
def test_a_typo_of_a_whole_name_is_suggested(text, zone):
    refusal = refusal_of(text)
    assert (refusal.reason, refusal.details["zones"][0]) == (BadZone.NEARLY, zone)
    assert f"Did you mean {zone_label(zone)}?" in explain(refusal)


@pytest.mark.parametrize(
    "text", ["", "lon", "ndon", "narnia", "my house", "time", "the", "XYZ", "5", "London" * 20]
)
def test_nothing_is_suggested_because_a_few_letters_match(text):
    assert refusal_of(text).reason is BadZone.UNKNOWN


@pytest.mark.parametrize("text", ["UTC+15", "-13", "UTC+5:20"])
def test_an_offset_that_no_clock_keeps_is_refused(text):
    assert "from `UTC-12` to `UTC+14`" in explain(refusal_of(text))


def test_completion_goes_by_the_start_of_a_word():
    assert suggest_zones("lon", language=ENGLISH)[0] == LONDON
    assert suggest_zones("mumb", language=ENGLISH) == ["Asia/Kolkata"]
    assert LOS_ANGELES in suggest_zones("angel", language=ENGLISH)
    assert suggest_zones("usa", language=ENGLISH) == list(refusal_of("usa").details["zones"])
    assert suggest_zones("ndo", language=ENGLISH) == []


def test_every_name_that_windows_uses_keeps_its_clock():
    for name, zone in get_global("windows_zone_mapping").items():
        assert year_of_offsets(read_zone(name, ENGLISH)) == year_of_offsets(zone), name


def test_the_list_is_sorted_and_was_rebuilt_after_its_tables_changed():
    lines = files("bot.parsing.zones").joinpath(FILE).read_bytes().splitlines()
    assert lines == sorted(lines)
    for zone in {line.split(b"\t")[3].decode() for line in lines}:
        assert load_zone(zone).key == zone
    for zone, names in (*COMMON.items(), *SPOKEN["zones"].items()):
        assert [read_zone(name, ENGLISH) for name in names] == [zone] * len(names)
    for name, zones in SPOKEN["shared"].items():
        assert set(zones) <= set(refusal_of(name).details["zones"])


@pytest.mark.parametrize("minutes", range(-12 * 60, 14 * 60 + 1, 15))
def test_a_fixed_offset_loads_and_reads_back(minutes):
    name = fixed_zone(minutes)
    assert read_zone(zone_label(name), ENGLISH) == load_zone(name).key == name
    for year in (2026, 2100):
        there = datetime(year, 7, 1, tzinfo=UTC).astimezone(load_zone(name))
        assert there.utcoffset() == timedelta(minutes=minutes)


def test_a_choice_shows_the_time_there_and_reads_back():
    now = at("2026-03-02 20:00")
    assert zone_choice("Asia/Kolkata", now, ENGLISH) == "Asia/Kolkata · Tue 01:30 · UTC+5:30"
    assert zone_choice("Etc/GMT+5", now, ENGLISH) == "UTC-5 · Mon 15:00"
    for zone in (*country_by_zone(), "UTC", "UTC-3:30"):
        assert len(zone_choice(zone, now, ENGLISH)) <= 100
        assert read_zone(zone_choice(zone, now, ENGLISH), ENGLISH) == zone
