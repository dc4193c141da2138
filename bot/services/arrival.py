"""Notes who is playing, and where, at the start of every move."""

from dataclasses import replace

from bot.rules.players import Caller, Member, Player
from bot.rules.time import MINUTE
from bot.services import streaks
from bot.services.install import Install
from bot.storage import erasure, players, servers
from bot.storage.database import Transaction


async def arrive(install: Install, tx: Transaction, who: Caller, *, playing: bool = True) -> Player:
    """Stores the player and, only if they are `playing`, puts them among this server's."""
    now = install.now()
    stored, member = await players.find(tx, who.user_id, who.guild_id)
    player = stored or Player(who.user_id)
    if who.guild_id and player.zone_name is None:
        server = await servers.load(tx, who.guild_id)
        if server.channel_id and not await streaks.move_would_cost(tx, player, server.zone, now):
            player = replace(player, zone_name=server.zone_name)
    if player != stored:
        await players.save(tx, player)
        if stored:
            await streaks.republish(tx, player, now)
    if who.guild_id is None or not playing:
        return player

    if member is None:
        await servers.ensure(tx, who.guild_id)
        barred = await erasure.take_bar(tx, bar_digest(install, who.guild_id, who.user_id))
        await players.save_member(tx, who.user_id, who.guild_id, Member(who.name, now, barred))
    elif member.name != who.name or now - member.played_at > MINUTE:  # spares most moves a write
        member = replace(member, name=who.name, played_at=now)
        await players.save_member(tx, who.user_id, who.guild_id, member)
    return player


def bar_digest(install: Install, guild_id: int, user_id: int) -> str:
    return install.digest("bar", guild_id, user_id)
