from collections import Counter
from datetime import time
from itertools import permutations
from random import Random
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.language import ENGLISH
from bot.core.outages import Outage
from bot.core.refusal import Refusal
from bot.core.time import MINUTE, SECOND
from bot.features.locks.rules.generator import generate
from bot.features.locks.rules.puzzle import Tier
from bot.features.locks.rules.recognition import contains_disguised, disguised
from bot.features.rush.rules.event import MINUTES, Rush, RushFault
from bot.features.rush.rules.ladder import tiers
from bot.features.rush.rules.typed_start import read_start
from tests.clock import at

NEW_YORK = ZoneInfo("America/New_York")
NOW = at("2026-03-04 15:10", "America/New_York")  # a Wednesday, four days before the clocks change


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("20:00", "03-04 20:00"),
        ("9am", "03-05 09:00"),
        ("friday 8pm", "03-06 20:00"),
        ("Fri at 8:30 PM", "03-06 20:30"),
        ("8pm on Fridays", "03-06 20:00"),
        ("every thurs 19:00", "03-05 19:00"),
        ("wednesday 8pm", "03-04 20:00"),
        ("wednesday noon", "03-11 12:00"),
        ("next wednesday 8pm", "03-11 20:00"),
        ("tomorrow, 9am", "03-05 09:00"),
        ("tonight at 8", "03-04 20:00"),
        ("8 tonight", "03-04 20:00"),
        ("saturday night at 9", "03-07 21:00"),
        ("friday night 1am", "03-07 01:00"),
        ("tonight at midnight", "03-05 00:00"),
        ("saturday midnight", "03-08 00:00"),
        ("midnight on saturday", "03-08 00:00"),
        ("saturday evening at midnight", "03-08 00:00"),
        ("saturday midnight UTC", "03-07 19:00"),
        ("monday 24:00", "03-10 00:00"),
        ("monday 24:00 UTC", "03-09 20:00"),
        ("monday 00:00", "03-09 00:00"),
        ("monday 240", "03-09 02:40"),
        ("today at midnight", "03-05 00:00"),
        ("midnight", "03-05 00:00"),
        ("İn 2 hours", "03-04 17:10"),
        ("tonight at 12", "03-05 00:00"),
        ("tonight 00:30", "03-05 00:30"),
        ("tomorrow morning at 9", "03-05 09:00"),
        ("tomorrow afternoon at 3", "03-05 15:00"),
        ("this evening at 8", "03-04 20:00"),
        ("tmrw 8pm", "03-05 20:00"),
        ("fri. @ 8pm", "03-06 20:00"),
        ("friday - 8pm", "03-06 20:00"),
        ("friday 13th 8pm", "03-13 20:00"),
        ("monday 13th 8pm", "04-13 20:00"),
        ("march 6th at 8pm", "03-06 20:00"),
        ("the 2nd at 8pm", "04-02 20:00"),
        ("sunday 2:30", "03-08 03:30"),
        ("14 march 8pm", "03-14 20:00"),
        ("March 14th 20:00", "03-14 20:00"),
        ("2026-03-14 20:00", "03-14 20:00"),
        ("8pm London", "03-05 15:00"),
        ("friday 8pm PST", "03-06 23:00"),
        ("in 2 hours", "03-04 17:10"),
        ("in 90 min", "03-04 16:40"),
        ("in 1h30", "03-04 16:40"),
        ("in 1.5 hrs", "03-04 16:40"),
        ("in an hour and 5 minutes", "03-04 16:15"),
        ("half an hour from now", "03-04 15:40"),
        ("20h", "03-04 20:00"),
        ("<t:1772845200:F>", "03-06 20:00"),
    ],
)
def test_a_start_is_read_as_people_type_it(typed, meant):
    assert read_start(typed, NEW_YORK, NOW, ENGLISH)[0] == at(f"2026-{meant}", "America/New_York")


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        *(
            (typed, RushFault.UNREADABLE_START)
            for typed in (
                "friday",
                "6 march",
                "the 32nd 8pm",
                "soon",
                "5/3 8pm",
                "in",
                "x" * 999,
            )
        ),
        ("today 9am", RushFault.START_HAS_PASSED),
        ("in 0 minutes", RushFault.START_HAS_PASSED),
        ("in 99999 weeks", RushFault.START_TOO_FAR),
        ("1 march 8pm", RushFault.START_TOO_FAR),
    ],
)
def test_a_start_that_will_not_do_says_why(typed, fault):
    with pytest.raises(Refusal) as refused:
        read_start(typed, NEW_YORK, NOW, ENGLISH)
    assert refused.value.reason is fault


@given(
    st.lists(
        st.sampled_from(
            ["in", "8", "pm", "fri", "march", "31", "9999-12-31", "0001-01-01", "h", ",", "at", "²"]
        )
    )
)
def test_any_start_is_in_the_future_or_refused(words):
    try:
        assert read_start(" ".join(words), NEW_YORK, NOW, ENGLISH)[0] > NOW
    except Refusal as refusal:
        assert refusal.reason in RushFault or "Zone" in str(refusal.reason)  # noqa: PT017


@pytest.mark.parametrize(
    ("typed", "is_weekly"),
    [
        ("every sunday 8pm", True),
        ("8pm each fri", True),
        ("Fridays at 8pm", True),
        ("sunday 8pm", False),
        ("tues 8pm", False),
        ("every evening at 8", False),
    ],
)
def test_a_start_can_say_that_it_is_weekly(typed, is_weekly):
    assert read_start(typed, NEW_YORK, NOW, ENGLISH).is_weekly is is_weekly


def test_a_weekly_start_keeps_its_time_through_one_that_the_clocks_skip():
    when, local, _ = read_start("sunday 2:30", NEW_YORK, NOW, ENGLISH)
    following = local.next_after(when, NEW_YORK)
    assert following.at == time(2, 30)
    assert following.in_zone(NEW_YORK) == at("2026-03-15 02:30", "America/New_York")


@given(st.lists(st.tuples(st.integers(0, 600), st.integers(1, 200)), max_size=4))
def test_a_rush_has_its_minutes_of_uptime_exactly(gaps):
    down = {second for start, length in gaps for second in range(start, start + length)}
    up = [second for second in range(60, 2000) if second not in down]
    outages = [Outage(start * SECOND, (start + length) * SECOND) for start, length in gaps]
    rush = Rush(1, 1, 1, 1, minutes=3, opened_at=0, starts_at=MINUTE, began_at=MINUTE)
    assert rush.ends_at(outages) == (up[179] + 1) * SECOND


@pytest.mark.parametrize("minutes", MINUTES)
def test_the_run_climbs_through_every_tier_and_outlasts_a_lock_every_twenty_seconds(minutes):
    run = tiers(minutes)
    assert [*Counter(run)] == [*Tier]
    assert run == sorted(run, key=[*Tier].index)
    assert len(run) > 3 * minutes


@pytest.mark.parametrize("tier", Tier)
def test_a_disguise_has_one_solution_and_the_same_shape(tier):
    rng = Random(tier)
    puzzle, other = generate(tier, rng), generate(tier, rng)
    copies = [disguised(puzzle, rng) for _ in range(3)]
    for copy in copies:
        fitting = [
            "".join(code)
            for code in permutations("0123456789", copy.length)
            if all(
                sum(map(str.__eq__, code, clue.guess)) == clue.placed
                and len({*code} & {*clue.guess}) == clue.correct
                for clue in copy.clues
            )
        ]
        assert fitting == [copy.code]
        assert contains_disguised(copy.clues, puzzle.clues)
        assert not contains_disguised(copy.clues, other.clues)
    assert len({puzzle.code, *(copy.code for copy in copies)}) == 4
    assert any(
        [c.feedback for c in copy.clues] != [c.feedback for c in puzzle.clues] for copy in copies
    )


@pytest.mark.parametrize("now", ["2027-12-31 22:00", "2028-02-10 12:00"])
@pytest.mark.parametrize("text", ["29 feb 8pm", "8pm on February 29th"])
def test_a_rush_can_start_on_a_leap_day(text, now):
    assert read_start(text, ZoneInfo("UTC"), at(now), ENGLISH).when == at("2028-02-29 20:00")
