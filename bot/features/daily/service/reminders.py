"""The daily DM that a player can ask for: when it is due, and what has become of it."""

from datetime import time
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.app.context import App
from bot.core.days import Day, instant, today
from bot.core.language import Language
from bot.core.time import Instant
from bot.features.accounts.rules.players import Player
from bot.features.accounts.store import players
from bot.features.daily.service import streaks
from bot.features.locks.store import attempts


class Reminder(NamedTuple):
    """A player's next reminder."""

    day: Day
    wait_until: Instant | None  # None once it is due
    channel_id: int | None  # of the DM, once it has been opened
    streak: int | None  # None if it is not due, or they have finished that daily
    language: Language


async def upcoming(app: App, user_id: int) -> Reminder | None:
    """A player's next reminder, in one read, since thousands fall due together."""
    async with app.db.read() as tx:
        player, now = await players.load(tx, user_id), app.now()
        if (due := _next_due(player, now)) is None:
            return None
        day, due_at = due
        if due_at > now:
            return Reminder(day, due_at, player.dm_channel_id, None, player.language)
        attempt = await attempts.find(tx, user_id, day)
        is_done = attempt and attempt.over
        streak = None if is_done else (await streaks.streak_of(tx, player, now)).current
        return Reminder(day, None, player.dm_channel_id, streak, player.language)


async def note_sent(app: App, user_id: int, day: Day) -> Instant | None:
    """Marks that day's reminder as dealt with, and says when the next is due."""
    player = await _update(app, user_id, reminded_day=day)
    due = _next_due(player, app.now()) if player else None
    return due[1] if due else None


async def note_dms_closed(app: App, user_id: int) -> None:
    """Turns their reminders off, since Discord bans bots that keep trying."""
    await _update(app, user_id, reminder_hour=None, dms_closed=True)


async def note_dm_channel(app: App, user_id: int, channel_id: int | None) -> None:
    await _update(app, user_id, dm_channel_id=channel_id)


def _next_due(player: Player, now: Instant) -> tuple[Day, Instant] | None:
    """The date and time of their next reminder. One that is overdue today still counts."""
    if player.reminder_hour is None:
        return None
    hour = time(player.reminder_hour)
    day = max(today(now, player.zone), player.reminded_day + 1)
    if instant(day, hour, player.zone) < player.reminder_set_at:
        day += 1  # an hour that had already gone means tomorrow
    return day, instant(day, hour, player.zone)


async def _update(app: App, user_id: int, **changes: Any) -> Player | None:
    """Changes a stored player. It stores nothing for one who has deleted their data meanwhile."""
    async with app.db.write() as tx:
        player, _ = await players.find(tx, user_id)
        if player:
            await players.save(tx, player := replace(player, **changes))
        return player
