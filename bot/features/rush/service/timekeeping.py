"""Moving a rush on by the clock: its start, its end, and its weekly repeat."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from bot.app.context import App
from bot.core.jobs import JobKind
from bot.core.time import Instant
from bot.db import jobs, outages
from bot.db.database import Transaction
from bot.db.messages import OLD_EDITS_EVERY
from bot.features.accounts.store import servers
from bot.features.leaderboards.rules.podiums import PLACES
from bot.features.leaderboards.store import wins
from bot.features.rush.rules.event import MOST_CALLED, TOO_LATE, Overview, Rush, State
from bot.features.rush.rules.run import RUSHES
from bot.features.rush.store import runs, rushes

ON_THE_CARD = 10  # leaders


async def ends_at(tx: Transaction, rush: Rush, now: Instant) -> Instant:
    if rush.began_at is None or rush.ended_at:
        return rush.ends_at()
    return rush.ends_at(await outages.up_to_now(tx, rush.began_at, now))


async def overview(app: App, rush_id: int) -> Overview | None:
    async with app.db.read() as tx:
        if (rush := await rushes.find(tx, rush_id)) is None:
            return None
        end_at, turnout = await ends_at(tx, rush, app.now()), await runs.turnout(tx, rush_id)
        if rush.ended_at is None:
            return Overview(rush, end_at, turnout, await runs.leaders(tx, rush, ON_THE_CARD))
        following = await rushes.find(tx, _next_id(app, rush)) if rush.repeats else None
        next_at = following.starts_at if following and following.repeats else None
        return Overview(rush, end_at, turnout, await runs.podium(tx, rush), next_at)


async def move_on(app: App, rush_id: int) -> None:
    """Begins, skips or finishes a rush, if that is due. Make its first locks before calling."""
    async with app.db.write() as tx:
        rush, now = await rushes.find(tx, rush_id), app.now()
        if rush is None or rush.ended_at or now < rush.starts_at:
            return
        if rush.state is State.RUNNING:
            if (end_at := await ends_at(tx, rush, now)) <= now:
                await end(app, tx, rush, State.FINISHED, end_at)
        elif now > rush.starts_at + TOO_LATE:
            await end(app, tx, rush, State.MISSED, now)
        elif rush.card_id:
            others = await rushes.open_in_channel(tx, rush.channel_id)
            if not any(other.state is State.RUNNING for other in others):
                await rushes.save(tx, replace(rush, state=State.RUNNING, began_at=now))


async def call_off(app: App, rush_id: int, why: State) -> None:
    async with app.db.write() as tx:
        if (rush := await rushes.find(tx, rush_id)) and not rush.ended_at:
            await end(app, tx, rush, why, app.now())


async def resume_after_restore(app: App, rush_id: int, card_id: int | None, shown: State) -> None:
    """Brings a restored rush into line with the state that its card has `shown`.

    If the card shows an end, it is left as it is. A rush that began after the backup was made is
    ended as lost: it cannot begin again, since its locks have been seen.
    """
    async with app.db.write() as tx:
        if (rush := await rushes.find(tx, rush_id)) is None:
            return
        rush = replace(rush, in_doubt=False, card_id=card_id)
        await rushes.save(tx, rush)
        if rush.ended_at or shown in (rush.state, State.WAITING):
            return
        if shown is State.RUNNING:
            await end(app, tx, rush, State.LOST, app.now())
        else:
            await end(app, tx, replace(rush, card_id=None), shown, app.now())


async def channel_gone(app: App, channel_id: int) -> None:
    async with app.db.read() as tx:
        unfinished = await rushes.open_in_channel(tx, channel_id)
    for rush in unfinished:
        await call_off(app, rush.rush_id, State.CHANNEL_GONE)


async def end(app: App, tx: Transaction, rush: Rush, how: State, at: Instant) -> Rush:
    """Ends a rush for any reason: stores its podium and win, and schedules its repeat."""
    rush, guild_id = rush.ended(how, at), rush.guild_id
    top = await runs.leaders(tx, rush, PLACES) if how is State.FINISHED else ()
    rush = replace(rush, contested=bool(top) and await runs.is_contested(tx, rush))
    await rushes.save(tx, rush)
    await runs.finish(tx, rush.rush_id, top, at)
    await jobs.wake(tx, JobKind.RUSH, rush.rush_id, at, guild_id)
    if guild_id and rush.contested:
        await wins.add(tx, RUSHES, guild_id, top[0].user_id, rush.rush_id, at)
    if guild_id and (following := rush.repeat_after(at, (await servers.load(tx, guild_id)).zone)):
        await rushes.save(tx, following := replace(following, rush_id=_next_id(app, rush)))
        await jobs.wake(tx, JobKind.RUSH, following.rush_id, following.opened_at, guild_id)
    elif previous := await rushes.weekly_before(tx, rush):
        await jobs.wake(tx, JobKind.RUSH, previous, at, guild_id)  # its card announces this one
    return rush


def _next_id(app: App, weekly: Rush) -> int:
    """The id of a weekly rush's repeat. It is derived, so a restored one finds its old card."""
    return app.derived_id("next rush", weekly.rush_id)


async def to_call(app: App, rush_id: int) -> list[int]:
    """The players to mention at the start."""
    async with app.db.read() as tx:
        return await runs.joiners(tx, rush_id, MOST_CALLED)


async def note_shown(
    app: App, rush_id: int, changes: Mapping[str, Any], *, wake: bool = False
) -> None:
    """Stores the fields that say which of its messages are up, and may `wake` its job."""
    async with app.db.write() as tx:
        if rush := await rushes.find(tx, rush_id):
            await rushes.save(tx, replace(rush, **changes))
            if wake:
                await jobs.wake(tx, JobKind.RUSH, rush_id, app.now(), rush.guild_id)


async def redraw_naming(app: App, tx: Transaction, guild_id: int, user_id: int | None) -> None:
    """Redraws the results of a server's rushes that have this player on their podium."""
    for place, rush_id in enumerate(await runs.naming(tx, guild_id, user_id) if user_id else ()):
        await jobs.wake(tx, JobKind.RUSH, rush_id, app.now() + place * OLD_EDITS_EVERY, guild_id)
