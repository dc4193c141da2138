"""Works out who should have a server's champion's role, and records who was given it."""

from collections.abc import Set
from typing import NamedTuple

from msgspec.structs import replace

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


class RoleChanges(NamedTuple):
    """From whom the champion's role must be taken, and to whom it must be given."""

    server: Server
    given: Set[Crown]  # what the bot has given, or tried to give
    to_take: list[Crown]
    to_give: list[Crown]
    week_ending: Day = 0  # the last day of the week that was won


async def role_changes(app: App, guild_id: int) -> RoleChanges:
    async with app.db.read() as tx:
        server, given = await servers.load(tx, guild_id), await crowns.given(tx, guild_id)
        week = await podiums.latest_week(tx, guild_id) if server.champion_role_id else None
    if not (server.champion_role_id and week):
        return RoleChanges(server, given.keys(), [*given], [])
    won = [Crown(server.champion_role_id, place.user_id) for place in week.champions]
    to_take = [crown for crown in given if crown not in won]
    to_give = [crown for crown in won if given.get(crown) != week.last]
    return RoleChanges(server, given.keys(), to_take, to_give, week.last)


async def restore_lost(
    app: App, tx: Transaction, guild_id: int, user_id: int, role_ids: Set[int]
) -> None:
    """Has a champion's role given again if it is gone, as it is after leaving and rejoining."""
    for role_id in {*await crowns.roles_of(tx, guild_id, user_id)} - role_ids:
        await crowns.put(tx, guild_id, Crown(role_id, user_id), None)
        await check_soon(app, tx, guild_id)


async def check_soon(app: App, tx: Transaction, guild_id: int) -> None:
    """Has the job check who should have the role."""
    await jobs.wake(tx, JobKind.CHAMPION, guild_id, app.now(), guild_id)


async def note_2fa(app: App, guild_id: int, *, is_wanted: bool) -> None:
    """Stores whether Discord refuses to change roles until the bot's owner has 2FA."""
    async with app.db.write() as tx:
        await servers.save(tx, replace(await servers.load(tx, guild_id), wants_2fa=is_wanted))


async def note_giving(app: App, guild_id: int, crown: Crown, given_for: Day | None) -> None:
    """Records a role as given for the week ending on a day or, with None, as about to be."""
    async with recording(app) as (tx, record):
        await crowns.put(tx, guild_id, crown, given_for)
        # The journal keeps the id masked, not only hashed: a restored database may not know this
        # player, and could not find them from a hash.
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


async def replay_role_change(app: App, guild_id: int, crown: Crown, is_held: bool) -> None:
    """Records a role that was given or taken back after the restored backup was made."""
    async with app.db.write() as tx:
        await servers.ensure(tx, guild_id)
        if is_held:
            await crowns.put(tx, guild_id, crown, None)
        else:
            await crowns.remove(tx, guild_id, crown)
        await check_soon(app, tx, guild_id)
