"""Opening a rush, joining it, and calling it off."""

from msgspec.structs import replace

from bot.app.context import App
from bot.core.jobs import JobKind
from bot.core.messages import TIME_TO_ANNOUNCE
from bot.core.refusal import Denied, Refusal
from bot.db import jobs
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.service.arrival import arrive
from bot.features.accounts.store import servers
from bot.features.rush.rules.event import (
    LOBBY,
    MINUTES,
    MOST_CALLED,
    MOST_SCHEDULED,
    Rush,
    RushFault,
    State,
)
from bot.features.rush.rules.run import Run
from bot.features.rush.service.timekeeping import end
from bot.features.rush.store import runs, rushes


def check_minutes(minutes: int) -> None:
    if minutes not in MINUTES:
        raise Refusal(RushFault.BAD_MINUTES, least=MINUTES[0], most=MINUTES[-1])


async def open_rush(
    app: App,
    who: Caller,
    channel_id: int,
    minutes: int,
    starts: str | None = None,
    *,
    weekly: bool = False,
) -> Rush:
    """Opens a rush for a minute from now, with its host joined; or schedules one for `starts`."""
    from bot.features.rush.rules.typed_start import read_start

    check_minutes(minutes)
    if weekly and not starts:
        raise Refusal(RushFault.WEEKLY_NEEDS_A_START)
    async with app.db.write() as tx:
        await arrive(app, tx, who)
        now, guild_id = app.now(), who.guild_id
        assert guild_id is not None
        rush = Rush(app.new_id(), guild_id, channel_id, who.user_id, minutes, now, now + LOBBY)
        zone = (await servers.load(tx, guild_id)).zone
        if starts:
            if len(await rushes.scheduled_in(tx, guild_id)) >= MOST_SCHEDULED:
                raise Refusal(RushFault.TOO_MANY_SCHEDULED, most=MOST_SCHEDULED)
            start = read_start(starts, zone, now, who.language)
            starts_at = max(start.when, rush.starts_at)
            repeat = start.local if weekly or start.is_weekly else None
            rush = replace(rush, starts_at=starts_at, scheduled=True, weekly=repeat)
        for other in await rushes.open_in_channel(tx, channel_id):
            clash = rush.clash_with(other, zone)
            if starts and clash:
                raise Refusal(RushFault.CLASHES, starts_at=clash)
            if not starts and (clash or other.state is State.RUNNING):
                raise Refusal(RushFault.CHANNEL_BUSY, when=clash or other.starts_at)
        app.starts.take(who.user_id, now)
        await rushes.save(tx, rush)
        if not starts:
            await runs.save(tx, Run(rush.rush_id, who.user_id, joined_at=now))
        await jobs.wake(tx, JobKind.RUSH, rush.rush_id, now + TIME_TO_ANNOUNCE, guild_id)
        return rush


async def require(tx: Transaction, who: Caller, rush_id: int) -> Rush:
    """The rush, unless it is gone or is not the caller's to see."""
    rush = await rushes.find(tx, rush_id)
    if rush is None or (rush.is_solo and rush.host_id != who.user_id):
        raise Refusal(RushFault.GONE)
    is_own_by_dm = who.guild_id is None and await runs.find(tx, rush_id, who.user_id)
    if not (rush.is_solo or rush.guild_id == who.guild_id or is_own_by_dm):
        raise Refusal(Denied.OTHER_SERVER)
    return rush


async def look(app: App, who: Caller, rush_id: int) -> Rush:
    async with app.db.read() as tx:
        return await require(tx, who, rush_id)


async def next_in(app: App, channel_id: int) -> Rush | None:
    """The rush that is running in this channel, or about to start."""
    async with app.db.read() as tx:
        soon = app.now() + LOBBY
        return next(
            (r for r in await rushes.open_in_channel(tx, channel_id) if r.starts_at <= soon), None
        )


async def scheduled(app: App, guild_id: int) -> list[Rush]:
    async with app.db.read() as tx:
        return await rushes.scheduled_in(tx, guild_id)


async def set_joined(app: App, who: Caller, rush_id: int, joined: bool) -> tuple[Rush, bool]:
    """Joins or leaves a waiting rush. Also says whether they will be mentioned at its start.

    Those who join late may not be, as one message holds only so many mentions.
    """
    async with app.db.write() as tx:
        rush, now = await require(tx, who, rush_id), app.now()
        if rush.ended_at:
            raise Refusal(RushFault.OVER)
        run = await runs.find(tx, rush_id, who.user_id)
        if rush.state is not State.WAITING or not (joined or run):
            return rush, False
        await arrive(app, tx, who)
        run = run or Run(rush_id, who.user_id)
        await runs.save(tx, replace(run, joined_at=(run.joined_at or now) if joined else None))
        await jobs.wake(tx, JobKind.RUSH, rush_id, now, rush.guild_id)
        return rush, who.user_id in await runs.joiners(tx, rush_id, MOST_CALLED)


async def cancel(app: App, who: Caller, rush_id: int, *, is_manager: bool) -> Rush:
    async with app.db.write() as tx:
        rush = await require(tx, who, rush_id)
        rush.check_can_cancel(who.user_id, is_manager=is_manager)
        return await end(app, tx, rush, State.CANCELLED, app.now())
