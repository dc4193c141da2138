from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st

from bot.core.days import end_of, live_days, start_of, today
from bot.core.outages import Outage, downtime, excused_days
from bot.core.time import HOUR, MINUTE
from bot.features.daily.rules.streaks import count_streak, server_streak
from tests.clock import at

# s: solved, -: missed, x: missed while the bot was down
HISTORIES = st.lists(st.sampled_from(["s" * 7, "sss", "s", "-", "--", "x"]), max_size=12).map(
    "".join
)


def days_marked(history, mark):
    return {day for day, what in enumerate(history, 1) if what == mark}


def survives(run):
    """Whether some freeze was in hand for every miss, by counting what was earned and spent."""
    held = 0
    for place, what in enumerate(run):
        held += what == "s" and run[: place + 1].count("s") % 7 == 0 and held < 2
        held -= what == "-"
        if held < 0:
            return False
    return True


def runs_of(history):
    runs = [""]
    for what in history:
        runs[-1:] = [runs[-1] + what] if survives(runs[-1] + what) else [runs[-1], ""]
    return runs


@given(HISTORIES)
def test_a_streak_agrees_with_a_brute_force(history):
    solved, excused = days_marked(history, "s"), days_marked(history, "x")
    streak = count_streak(solved, len(history) + 1, excused)
    runs = runs_of(history)
    assert (streak.current, streak.best) == (runs[-1].count("s"), max(r.count("s") for r in runs))
    assert len(streak.frozen) == sum(run.count("-") for run in runs)
    assert count_streak(solved, streak.last_chance, excused).current == streak.current
    assert count_streak(solved, streak.last_chance + 1, excused).current == 0


@given(HISTORIES)
def test_a_servers_streak_has_no_freezes(history):
    latest_first = sorted(days_marked(history, "s"), reverse=True)
    found = server_streak(latest_first, len(history), days_marked(history, "x"))
    assert found == history.rpartition("-")[2].count("s")


@given(st.lists(st.tuples(st.integers(0, 50), st.integers(0, 20)), max_size=6), st.integers(0, 60))
def test_overlapping_outages_count_once(stretches, start):
    outages = [Outage(first, first + length) for first, length in stretches]
    down = sum(any(o.start <= t < o.end for o in outages) for t in range(start, 70))
    assert downtime(outages, start, 70) == down


def test_two_hours_within_one_local_day_excuse_it():
    zone = ZoneInfo("Asia/Tokyo")
    midnight = start_of(100, zone)
    assert not excused_days([Outage(midnight - HOUR, midnight + 119 * MINUTE)], zone)
    twice = [Outage(midnight, midnight + HOUR), Outage(midnight + 5 * HOUR, midnight + 6 * HOUR)]
    assert excused_days(twice, zone) == {100}


@given(st.integers(1, 800), st.sampled_from(["America/Santiago", "Asia/Beirut", "America/Havana"]))
def test_days_tile_time_even_where_clocks_change_at_midnight(day, name):
    zone = ZoneInfo(name)
    assert today(start_of(day, zone), zone) == today(end_of(day, zone) - 1, zone) == day


def test_a_date_is_live_from_its_first_midnight_to_an_hour_after_its_last():
    moments = ("03-01 09:59", "03-01 10:00", "03-03 12:59", "03-03 13:00")
    assert [61 in live_days(at(f"2026-{when}")) for when in moments] == [False, True, True, False]


def test_equalling_a_best_streak_keeps_the_day_on_which_it_was_first_reached():
    assert count_streak({1, 2, 4, 5}, 6, ()).best_on == 2
