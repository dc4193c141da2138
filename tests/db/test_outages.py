from hypothesis import given
from hypothesis import strategies as st

from bot.app import jobs
from bot.core.jobs import Shards
from bot.core.outages import Outage, by_the_hour, downtime, excused_days, too_brief
from bot.core.time import DAY, HOUR, MINUTE, SECOND
from bot.core.zones import load_zone
from bot.db import outages
from bot.features.privacy.service import tidying
from tests.clock import at

START = at("2026-03-02 00:00")
GAPS = st.lists(
    st.tuples(
        st.integers(1, 2 * DAY) | st.integers(1, HOUR),
        st.integers(1, 3 * HOUR) | st.integers(1, MINUTE),
    )
)


def one_after_another(gaps):
    made = [Outage(START, START)]
    for up, down in gaps:
        made.append(Outage(made[-1].end + up, made[-1].end + up + down))
    return made[1:]


@given(GAPS, st.sampled_from(["UTC", "Pacific/Kiritimati", "America/Los_Angeles"]))
def test_forgetting_brief_outages_excuses_the_same_days(gaps, zone):
    known, zone = one_after_another(gaps), load_zone(zone)
    assert excused_days({*known} - {*too_brief(known)}, zone) == excused_days(known, zone)


@given(GAPS)
def test_compacting_keeps_the_downtime_in_a_row_an_hour(gaps):
    known = one_after_another(gaps)
    compact = by_the_hour(known)
    assert downtime(compact, 0, 1 << 60) == downtime(known, 0, 1 << 60)
    assert len({outage.start // HOUR for outage in compact}) == len(compact)


async def test_a_crash_loop_leaves_few_rows(app, clock):
    async def rows():
        async with app.db.read() as tx:
            return await outages.since(tx, 0)

    async def loop(times, up_for):
        for _ in range(times):
            clock.now += 3 * MINUTE
            await jobs.heartbeat(app, Shards(), returning=True)
            for _ in range(up_for // (20 * SECOND)):
                clock.now += 20 * SECOND
                await jobs.heartbeat(app, Shards(), returning=False)

    await loop(50, up_for=0)
    assert len(await rows()) == 1
    await loop(50, up_for=MINUTE)
    assert len(known := await rows()) == 50
    clock.now += 5 * DAY
    await tidying.tidy(app)
    assert len(await rows()) <= 5
    assert downtime(await rows(), 0, clock.now) == downtime(known, 0, clock.now)
