"""Brings a server's podiums up to date, asking Discord whether each leader is still there."""

import discord

from bot.client import Codebreaker
from bot.rules.boards import Span
from bot.rules.jobs import Kind
from bot.rules.podiums import PLACES, Podium
from bot.rules.servers import Server
from bot.rules.time import Instant
from bot.services import membership, podiums
from bot.sweeper import Blocked
from cogs.ui.members import find_member, is_staff


async def settle_podiums(bot: Codebreaker, guild_id: int) -> Instant | None:
    """Says when to look again."""
    if (again_at := await podiums.close_due(bot.install, guild_id)) is None:
        return None
    server, closed = await podiums.to_confirm(bot.install, guild_id)
    for podium in closed:
        await _confirm(bot, server, podium)
        bot.sweeper.sweep(Kind.CHAMPION)
    return again_at


async def _confirm(bot: Codebreaker, server: Server, podium: Podium) -> None:
    install, guild_id = bot.install, server.guild_id
    members, champion_id = list[int](), None
    for leader in podium.places:
        if len(members) >= PLACES and champion_id:
            break
        asked_at = install.now()
        member = await find_member(reach(bot, guild_id), leader.user_id)
        await membership.note_answer(
            install, guild_id, leader.user_id, present=member is not None, asked_at=asked_at
        )
        if member:
            members.append(member.id)
            if champion_id is None and (server.staff_titles or not is_staff(member)):
                champion_id = member.id
    await podiums.confirm(install, guild_id, Span(podium.first, podium.last), members, champion_id)


def reach(bot: Codebreaker, guild_id: int) -> discord.Guild:
    if (guild := bot.get_guild(guild_id)) is None or guild.unavailable:
        raise Blocked(f"server {guild_id} is out of reach")
    return guild
