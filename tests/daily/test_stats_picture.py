from datetime import date, timedelta
from itertools import combinations

import pytest
from PIL import ImageChops

from bot.core.language import ENGLISH
from bot.core.themes import Theme
from bot.core.time import DAY, HOUR, MINUTE, SECOND
from bot.features.daily.text.stats_picture import CALENDAR_WEEKS, TREND_SOLVES, Mark, stats_picture
from bot.features.locks.rules.puzzle import Tier
from tests.drawing.looking import assert_told_apart, drawing, on_a_grey_phone

TODAY = date(2026, 12, 25)
FIRST_MONDAY = date(2026, 12, 21) - timedelta(weeks=CALENDAR_WEEKS - 1)


def solves(*times, tier=Tier.EASY):
    return [(TODAY - timedelta(days=back), tier, time) for back, time in enumerate(times)]


def calendar(marks, theme=Theme.TOMB):
    return stats_picture(TODAY, marks, [], theme, ENGLISH)


def time_axis(times):
    return [w for w in drawing(stats_picture, TODAY, {}, times, Theme.TOMB).words if ":" in w]


@pytest.mark.parametrize("theme", Theme)
def test_marks_differ_without_colour(theme):
    assert_told_apart(
        {"missed": calendar({}, theme)} | {mark: calendar({TODAY: mark}, theme) for mark in Mark}
    )


def test_the_calendar_runs_from_its_first_monday_to_today():
    outside = [FIRST_MONDAY - timedelta(days=1), TODAY + timedelta(days=1)]

    assert calendar(dict.fromkeys(outside, Mark.SOLVED)) == calendar({})
    assert calendar({FIRST_MONDAY: Mark.SOLVED}) != calendar({})


def test_a_mark_sits_at_its_weekday_and_month():
    marked = drawing(stats_picture, TODAY, {date(2026, 12, 2): Mark.SOLVED}, [], Theme.TOMB)

    change = ImageChops.difference(on_a_grey_phone(marked.png), on_a_grey_phone(calendar({})))
    box = change.point(lambda level: level > 48).getbbox()
    left, top, right, bottom = (edge * 720 / 300 for edge in box)
    assert top < marked.label("Wed").y < bottom
    assert marked.label("Dec").left < (left + right) / 2 < marked.label("Dec").right


def test_a_chart_of_every_tier_names_each_tidily():
    picture = drawing(stats_picture, TODAY, {}, [(TODAY, t, MINUTE) for t in Tier], Theme.NEON)

    picture.assert_tidy()
    assert set(Tier) <= set(picture.words)


@pytest.mark.parametrize("pair", list(combinations(Tier, 2)), ids="-".join)
def test_tiers_differ_without_colour(pair):
    assert_told_apart(
        {
            tiers: stats_picture(
                TODAY, {}, [(TODAY, tier, MINUTE) for tier in tiers], Theme.NEON, ENGLISH
            )
            for tiers in (pair, pair[::-1])
        }
    )


@pytest.mark.parametrize("usual", [[80 * SECOND], [40 * SECOND, 80 * SECOND] * 10])
def test_one_huge_time_leaves_the_scale_alone(usual):
    assert time_axis(solves(*usual, 20 * HOUR)) == time_axis(solves(*usual))
    assert time_axis(solves(*usual)) == ["0:00", "0:20", "0:40", "1:00", "1:20"]


def test_only_the_latest_solves_are_charted_in_whatever_order_they_come():
    times = solves(*range(MINUTE, 3 * MINUTE, SECOND))

    latest = stats_picture(TODAY, {}, times[:TREND_SOLVES], Theme.TOMB, ENGLISH)

    assert latest == stats_picture(TODAY, {}, times[::-1], Theme.TOMB, ENGLISH)


@pytest.mark.parametrize(
    "times", [(), (0,), (MINUTE,) * 2, (3 * HOUR,) * 60, (400 * DAY,)], ids=len
)
@pytest.mark.parametrize("today", [date(2026, 3, 1), date(2026, 6, 1)], ids=str)
def test_any_history_is_drawn_tidily(today, times):
    picture = drawing(stats_picture, today, {}, solves(*times), Theme.ALIEN)

    picture.assert_tidy()
    assert ("none yet" in picture.words) == (not times)
    assert len(picture.png) < 40_000
