"""Recovers a database that was written under a wrong clock."""

import logging
from datetime import UTC

from bot.rules.boards import Leaderboard
from bot.rules.days import live_days, start_of
from bot.rules.time import DAY, MINUTE, Instant
from bot.services.ranking import spans_holding
from bot.storage import attempts, jobs, standings, wrong_times
from bot.storage.database import Transaction

log = logging.getLogger(__name__)

EARLIEST = start_of(1, UTC) - DAY  # no install is older
LEEWAY = MINUTE  # between the clocks of shard processes


async def mend_times(tx: Transaction, now: Instant) -> None:
    latest, unborn = now + LEEWAY, live_days(now).stop
    if not await wrong_times.are_possible(tx, latest, EARLIEST):
        return
    results = await wrong_times.impossible_results(tx, unborn)
    mended = [
        await wrong_times.mend_uptime(tx, now, latest, EARLIEST),
        await wrong_times.bring_back(tx, now, latest, unborn),
    ]
    for user_id, guild_id, day in results:
        await standings.remove_result(tx, user_id, guild_id, day)
        if (attempt := await attempts.find(tx, user_id, day)) and attempt.result:
            await standings.add_result(tx, user_id, [guild_id], attempt.result)  # with no time
        await standings.drop(tx, Leaderboard.DAILY, user_id, guild_id, spans_holding(day))
        await standings.sum_up(tx, Leaderboard.DAILY, user_id, [guild_id], spans_holding(day))
    if results or any(mended):
        await wrong_times.wake_everything(tx, now)
        await jobs.wake_streaks(tx, running_at=0, now=now)
        log.warning("The database held times from a wrong clock. They have been put right.")
