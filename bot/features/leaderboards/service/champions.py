"""Who should have a server's champion's role, and who may have it now."""

from collections.abc import Set
from dataclasses import replace
from typing import NamedTuple

from bot.app.context import App
from bot.app.journal import Recorder, digest, masked, recording
from bot.core.days import Day
from bot.core.jobs import JobKind
from bot.db import jobs
from bot.db.database import Transaction
from bot.db.journal import Deed
from bot.features.accounts.rules.servers import Server
from bot.features.accounts.store import players, servers
from bot.features.leaderboards.rules.podiums import Crown
from bot.features.leaderboards.store import crowns, podiums


class Succession(NamedTuple):
    """From whom the champion's role must be taken, and to whom it must be given."""

    server: Server
    given: Set[Crown]  # by the bot, or perhaps so
    to_take: list[Crown]
    to_give: list[Crown]
    week_ending: Day = 0


async def succession(app: App, guild_id: int) -> Succession:
    async with app.db.read() as tx:
        server, worn = await servers.load(tx, guild_id), await crowns.worn(tx, guild_id)
        week = await podiums.latest_week(tx, guild_id) if server.champion_role_id else None
    if not (server.champion_role_id and week):
        return Succession(server, worn.keys(), [*worn], [])
    won = [Crown(server.champion_role_id, place.user_id) for place in week.champions]
    to_take = [crown for crown in worn if crown not in won]
    to_give = [crown for crown in won if worn.get(crown) != week.last]
    return Succession(server, worn.keys(), to_take, to_give, week.last)


async def restore_lost(
    app: App, tx: Transaction, guild_id: int, user_id: int, role_ids: Set[int]
) -> None:
    """Has a champion's role given again if it is gone, as it is after leaving and rejoining."""
    for role_id in {*await crowns.roles_of(tx, guild_id, user_id)} - role_ids:
        await crowns.put(tx, guild_id, Crown(role_id, user_id), None)
        await jobs.wake(tx, JobKind.CHAMPION, guild_id, app.now(), guild_id)


async def check_soon(app: App, tx: Transaction, guild_id: int, _user_id: int | None) -> None:
    """Has the job check who should have the role."""
    await jobs.wake(tx, JobKind.CHAMPION, guild_id, app.now(), guild_id)


async def note_2fa(app: App, guild_id: int, *, is_wanted: bool) -> None:
    async with app.db.write() as tx:
        await servers.save(tx, replace(await servers.load(tx, guild_id), wants_2fa=is_wanted))


async def note_giving(app: App, guild_id: int, crown: Crown, given_for: Day | None) -> None:
    async with recording(app) as (tx, record):
        await crowns.put(tx, guild_id, crown, given_for)
        # A restored database may never have heard of its wearer, so a hash would not find them.
        who = digest(app, Deed.CROWN, guild_id, crown.user_id)
        await _record(record, guild_id, crown, masked(app, who, crown.user_id))


async def note_taken(app: App, guild_id: int, crown: Crown) -> None:
    async with recording(app) as (tx, record):
        await crowns.remove(tx, guild_id, crown)
        await _record(record, guild_id, crown, 0)


async def give_up_on_erased(app: App, guild_id: int, crown: Crown) -> None:
    """Forgets a deleted player's role that the bot may not take back, so that their id goes."""
    async with recording(app) as (tx, record):
        if (await players.find(tx, crown.user_id))[0] is None:
            await crowns.remove(tx, guild_id, crown)
            await _record(record, guild_id, crown, 0)


async def _record(record: Recorder, guild_id: int, crown: Crown, value: int) -> None:
    await record(Deed.CROWN, crown.user_id, guild_id, value=value, detail=str(crown.role_id))


async def replay_role_change(app: App, guild_id: int, crown: Crown, is_worn: bool) -> None:
    """Notes a role that was given, or taken back, in the time that a restore has lost."""
    async with app.db.write() as tx:
        await servers.ensure(tx, guild_id)
        await crowns.remove(tx, guild_id, crown)
        if is_worn:
            await crowns.put(tx, guild_id, crown, None)
        await jobs.wake(tx, JobKind.CHAMPION, guild_id, app.now(), guild_id)
