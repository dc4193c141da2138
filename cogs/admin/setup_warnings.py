"""What stands in the way of a server's post or its champion's role, and the link that mends it."""

from collections.abc import Iterator

import discord

from bot.core.language import Language
from bot.core.refusal import Refusal
from bot.features.accounts.rules.servers import Server
from bot.features.admin.text import admin as words
from bot.features.leaderboards.rules.podiums import RoleFault
from bot.gateway import permissions
from bot.gateway.permissions import TO_CROWN, TO_DISCUSS
from bot.gateway.reply import Reply
from bot.gateway.screen import Button, link
from cogs.leaderboards.champion_role import check_award


def about_the_post(
    guild: discord.Guild, server: Server, allowed: discord.Permissions | None, say: Language
) -> Iterator[str]:
    if allowed is None or server.channel_id is None:
        yield say(words.CHANNEL_GONE)
        return
    if missing := permissions.missing(allowed):
        yield words.missing_permissions(missing, server.channel_id, say)
    if server.role_id and permissions.can_post(allowed):  # these two say that posts go out
        if (role := guild.get_role(server.role_id)) is None:
            yield say(words.ROLE_GONE)
        elif not (role.mentionable or allowed.mention_everyone):
            yield say(words.ROLE_UNMENTIONABLE)


async def about_the_champion(reply: Reply, server: Server) -> list[str]:
    try:
        if server.champion_role_id:
            await check_award(reply.guild, server)
        if server.wants_2fa:
            raise Refusal(RoleFault.NEEDS_2FA)
    except Refusal as refusal:
        return [f"⚠️ {reply.explain(refusal)}"]
    return []


def grant_link(reply: Reply, *, lacks_threads: bool = False, crowns: bool) -> Button | None:
    """Following it replaces what the bot's role had, so it also asks for all that is held."""
    guild = reply.guild
    if not (lacks_threads or (crowns and not guild.me.guild_permissions.manage_roles)):
        return None
    held = [flag for flag, has in guild.self_role.permissions if has] if guild.self_role else []
    asked = [*held, *TO_DISCUSS, *(TO_CROWN if crowns else ())]
    return link(reply.say("Allow that"), reply.bot.invite_link(guild.id, asked))
