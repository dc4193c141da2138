"""Moving a player to another time zone, by their own choice or their server's, at no cost."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from zoneinfo import ZoneInfo

from bot.app import batches
from bot.app.context import App
from bot.core.days import EXTRA_HOUR, Day, cut_short, end_of, live_days, offset, today
from bot.core.jobs import JobKind
from bot.core.time import DAY, Instant
from bot.db import jobs
from bot.db.backlogs import ROWS_A_READ, Backlog
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Player
from bot.features.accounts.rules.servers import Server
from bot.features.accounts.store import players, servers
from bot.features.daily.service import streaks
from bot.features.daily.store import excuses
from bot.features.locks.rules.kinds import DATED
from bot.features.locks.store import attempts

MOVED_A_WRITE = 2  # each has a streak to count again
UNSETTLED_FOR = 2 * DAY
MOST_EXCUSED_A_MONTH = 4


async def move_followers(app: App, guild_id: int) -> Instant | None:
    async def find(tx: Transaction) -> list[int]:
        server = await servers.load(tx, guild_id)
        if not server.channel_id:
            return []
        return await players.lagging(tx, guild_id, server.zone_name, ROWS_A_READ)

    async def move(tx: Transaction, user_ids: Sequence[int]) -> None:
        server = await servers.load(tx, guild_id)
        for user_id in user_ids:
            player, _ = await players.find(tx, user_id)
            if player and not player.zone_chosen and player.zone_guild_id in (None, guild_id):
                await follow(tx, player, server, app.now())

    is_done = await batches.work_off(app, [Backlog(find, move, MOVED_A_WRITE)])
    return None if is_done else app.now()


async def follow(tx: Transaction, player: Player, server: Server, now: Instant) -> Player:
    moved = replace(player, zone_name=server.zone_name, zone_guild_id=server.guild_id)
    if moved.zone == player.zone:
        await players.save(tx, moved)
        return moved
    await excuse_cut_short(tx, player, moved.zone, now)
    return await settle(tx, replace(moved, zone_accepted=False), now)


async def excuse_cut_short(tx: Transaction, player: Player, zone: ZoneInfo, now: Instant) -> None:
    """Besides the dates that a move skips, the next one needed may end before their usual hour."""
    streak, days = await streaks.streak_of(tx, player, now), cut_short(now, player.zone, zone)
    needed = [day for day in days if day > streak.latest]
    if streak.current:
        await _excuse(tx, player, needed[:-1] or needed)


async def settle(tx: Transaction, moved: Player, now: Instant) -> Player:
    """Stores a new zone, with all that follows from it."""
    moved = replace(moved, reminder_set_at=now)
    await players.save(tx, moved)
    for day, kind in product(live_days(now), DATED):
        midnight = end_of(day, moved.zone)
        if now <= midnight + EXTRA_HOUR:
            await attempts.extend(
                tx, moved.user_id, kind.id_of(day), midnight, midnight + EXTRA_HOUR
            )
    await streaks.republish(tx, moved, now)
    if moved.reminder_hour is not None:
        await jobs.wake(tx, JobKind.REMINDER, moved.user_id, now)
    return moved


async def excuse_overtaken(
    tx: Transaction, player: Player, server: Server, post: Day, now: Instant
) -> None:
    """A move or a clock change can bring a post before their hour, so they never saw the last."""
    day, lately = today(now, player.zone), now - UNSETTLED_FOR
    if post <= day:
        return
    apart = {offset(when, server.zone) - offset(when, player.zone) for when in (lately, now)}
    if len(apart) > 1 or (server.moved_at or 0) > lately:
        streak = await streaks.streak_of(tx, player, now)
        if streak.current:
            await _excuse(tx, player, range(max(day, streak.latest + 1), post))
            await streaks.republish(tx, player, now)


async def _excuse(tx: Transaction, player: Player, days: Sequence[Day]) -> None:
    """Only so many, or moving a server of one's own to and fro would keep a streak for ever."""
    had = await excuses.days_of(tx, player.user_id)
    if days and sum(day > days[0] - 30 for day in had) < MOST_EXCUSED_A_MONTH:
        await excuses.add(tx, player.user_id, days)
