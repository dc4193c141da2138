"""Who should have a server's champion's role, and who may have it now."""

from typing import NamedTuple

from bot.rules.days import Day
from bot.rules.podiums import Crown
from bot.rules.servers import Server
from bot.services.install import Install
from bot.storage import crowns, players, podiums, servers


class Succession(NamedTuple):
    server: Server
    to_take: list[Crown]
    to_give: tuple[Crown, Day] | None  # with the last day of the week that won it
    is_a_defence: bool = False  # the winner has the role already, from an earlier week


async def succession(install: Install, guild_id: int) -> Succession:
    async with install.db.read() as tx:
        server, worn = await servers.load(tx, guild_id), await crowns.worn(tx, guild_id)
        week = await podiums.latest_week(tx, guild_id) if server.champion_role_id else None
    if not (server.champion_role_id and week and week.champion):
        return Succession(server, [*worn], None)
    crown = Crown(server.champion_role_id, week.champion.user_id)
    to_give = None if worn.get(crown) == week.last else (crown, week.last)
    return Succession(server, [other for other in worn if other != crown], to_give, crown in worn)


async def note_giving(install: Install, guild_id: int, crown: Crown, given_for: Day | None) -> None:
    async with install.db.write() as tx:
        await crowns.put(tx, guild_id, crown, given_for)


async def note_taken(install: Install, guild_id: int, crown: Crown) -> None:
    async with install.db.write() as tx:
        await crowns.remove(tx, guild_id, crown)


async def give_up_on_erased(install: Install, guild_id: int, crown: Crown) -> None:
    """A role that the bot may not take back is no reason to keep a deleted player's id."""
    async with install.db.write() as tx:
        if (await players.find(tx, crown.user_id))[0] is None:
            await crowns.remove(tx, guild_id, crown)
