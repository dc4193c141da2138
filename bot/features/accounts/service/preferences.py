"""A player's own settings, and their reminders."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from bot.app.context import App
from bot.app.journal import recording
from bot.core.days import Day, today
from bot.core.jobs import JobKind
from bot.core.language import ENGLISH, Language
from bot.core.refusal import Refusal
from bot.core.time import Instant
from bot.db import jobs
from bot.db.database import Transaction
from bot.db.journal import Deed
from bot.features.accounts.rules.players import ZONE_CHANGE_EVERY, Caller, Player, PlayerFault
from bot.features.accounts.service import zones
from bot.features.accounts.service.arrival import arrive
from bot.features.accounts.store import membership, players
from bot.features.daily.service import streaks
from bot.features.daily.service.posts import refresh_posts
from bot.features.locks.store import attempts
from bot.parsing.zones import read_zone


async def change(
    app: App,
    who: Caller,
    edit: Callable[[Player], Player],
    zone: str | None = None,
) -> Player:
    async with recording(app) as (tx, record):
        before, now = await arrive(app, tx, who, playing=False), app.now()
        after = edit(
            await _moved(tx, before, read_zone(zone, who.language), now) if zone else before
        )
        after = replace(after, dms_closed=after.dms_closed and after.reminder_hour is None)
        if after == before:  # so a look, or Stop on an old reminder, stores no stranger
            return after
        if after.zone != before.zone:
            if today(now, after.zone) > today(now, before.zone):
                await zones.excuse_cut_short(tx, before, after.zone, now)
            after = await zones.settle(tx, after, now)
        if after.reminder_hour != before.reminder_hour:
            after = replace(after, reminder_set_at=now)
            await record(Deed.REMIND, who.user_id, value=after.reminder_hour is not None)
            await jobs.wake(tx, JobKind.REMINDER, who.user_id, now)
        await players.save(tx, after)
        if after.hidden != before.hidden:
            await record(Deed.HIDE, who.user_id, value=after.hidden)
            for guild_id in await membership.all_servers(tx, who.user_id):
                await refresh_posts(app, tx, guild_id, who.user_id)
    app.chosen_languages.note(who.user_id, after.chosen_language)
    return after


async def _moved(tx: Transaction, player: Player, zone: str, now: Instant) -> Player:
    chosen = replace(player, zone_name=zone, zone_chosen=True, zone_guild_id=None)
    if zone == player.zone.key:
        return chosen
    if player.zone_changed_at and now < (allowed := player.zone_changed_at + ZONE_CHANGE_EVERY):
        raise Refusal(PlayerFault.ZONE_CHANGED_LATELY, when=allowed)
    if await streaks.move_would_cost(tx, player, chosen.zone, now):
        raise Refusal(PlayerFault.ZONE_SKIPS_A_DAY)
    return replace(chosen, zone_changed_at=now)


class Reminder(NamedTuple):
    day: Day
    wait_until: Instant | None  # None once it is due
    channel_id: int | None
    streak: int | None  # None unless there is something to send
    language: Language = ENGLISH


async def reminder(app: App, user_id: int) -> Reminder | None:
    """All that sending it needs, in one read: thousands fall due together."""
    async with app.db.read() as tx:
        player, now = await players.load(tx, user_id), app.now()
        if (upcoming := player.next_reminder(now)) is None:
            return None
        day, due_at = upcoming
        if due_at > now:
            return Reminder(day, due_at, player.dm_channel_id, None)
        streak = await _at_stake(tx, player, day, now)
        return Reminder(day, None, player.dm_channel_id, streak, player.language)


async def next_reminder(app: App, user_id: int) -> tuple[Day, Instant] | None:
    async with app.db.read() as tx:
        return (await players.load(tx, user_id)).next_reminder(app.now())


async def streak_at_stake(app: App, user_id: int, day: Day) -> int | None:
    """The streak to mention in a reminder, or None if that day is already solved."""
    async with app.db.read() as tx:
        return await _at_stake(tx, await players.load(tx, user_id), day, app.now())


async def _at_stake(tx: Transaction, player: Player, day: Day, now: Instant) -> int | None:
    attempt = await attempts.find(tx, player.user_id, day)
    return None if attempt and attempt.over else (await streaks.streak_of(tx, player, now)).current


async def note_reminded(app: App, user_id: int, day: Day, *, reachable: bool) -> Instant | None:
    """Says when the next is due. Closed DMs end them: Discord bans bots that keep knocking."""
    if reachable:
        player = await _note(app, user_id, reminded_day=day)
    else:
        player = await _note(app, user_id, reminder_hour=None, dms_closed=True)
    upcoming = player.next_reminder(app.now()) if player else None
    return upcoming[1] if upcoming else None


async def note_dm_channel(app: App, user_id: int, channel_id: int | None) -> None:
    await _note(app, user_id, dm_channel_id=channel_id)


async def _note(app: App, user_id: int, **changes: Any) -> Player | None:
    """Stores nothing for someone who has deleted their data meanwhile."""
    async with app.db.write() as tx:
        player, _ = await players.find(tx, user_id)
        if player:
            await players.save(tx, player := replace(player, **changes))
        return player
