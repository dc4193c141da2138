"""The `/setup` screen: a server's settings, and what stops its post or its champion's role."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.core.jobs import JobKind
from bot.core.refusal import Refusal
from bot.features.accounts.rules.servers import Server
from bot.features.admin import service
from bot.features.admin.text import admin as words
from bot.features.daily.service import posts
from bot.features.leaderboards.rules.podiums import RoleFault
from bot.gateway.permissions import TO_CROWN, TO_DISCUSS
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, SECONDARY, Accent, Button, Screen, Select, button, link
from cogs.admin import ids, post_health
from cogs.leaderboards.champion_role import check_award
from cogs.leaderboards.crowning import pass_role
from cogs.rush import cancelling

POST_SECONDS = 5  # the longest that the screen waits to learn how a post went


async def configure(reply: Reply, change: Callable[[Server], Server] = lambda same: same) -> None:
    """Changes the server's settings, and shows them."""
    guild, app, say = reply.managed_guild, reply.app, reply.say
    if (await service.configure(app, guild.id, change)).wants_2fa:
        await pass_role(reply.bot, guild.id)  # only a try tells whether the owner has 2FA by now
    server, upcoming = await posts.schedule(app, guild.id)
    reply.bot.sweeper.sweep(
        JobKind.FOLLOWERS, JobKind.DAILY_POST, JobKind.POST_EDIT, JobKind.CHAMPION, JobKind.RUSH
    )
    is_plain = isinstance(guild.get_channel(server.channel_id or 0), discord.TextChannel)
    if upcoming and upcoming[1] <= app.now() and (server.post_trouble or not is_plain):
        with suppress(TimeoutError):  # only a try tells whether a title or a new thread is refused
            async with asyncio.timeout(POST_SECONDS):
                await reply.bot.sweeper.next_run(JobKind.DAILY_POST, guild.id)
        server, upcoming = await posts.schedule(app, guild.id)
    rushes, cancel_a_rush = await cancelling.schedule(reply, server)
    if server.channel_id is None:
        off = words.daily_off(server, say, guild.preferred_locale.value)
        # Translators: A button that starts the daily post in this channel.
        start_here = button(say("Start it here"), ids.start(), PRIMARY)
        buttons = [start_here, button(say("Language"), ids.ask_language())]
        await reply.show(Screen(off, rushes, buttons, cancel_a_rush, accent=Accent.OVER))
        return

    health, locale = await post_health.examine(reply, server), guild.preferred_locale.value
    warnings = [*health.warnings, *await _champion_warnings(reply, server)]
    lacks_threads = health.could_discuss
    needs_roles = server.champion_role_id is not None
    zone_is_next = server.zone_name == "UTC" and not (warnings or server.paused)
    screen = Screen(
        words.settings(
            server, upcoming, app.now(), health.can_post, say, locale, health.fixed_shares
        ),
        rushes,
        "\n".join([*warnings, *health.notes]),
        say(words.NO_DISCUSSIONS) if lacks_threads else None,
        [
            button(say("Check again"), ids.check(), PRIMARY) if warnings else None,
            grant_link(reply, lacks_threads=lacks_threads, needs_roles=needs_roles),
        ],
        [
            button(say("Time zone"), ids.ask_zone(), PRIMARY if zone_is_next else SECONDARY),
            button(say("Time"), ids.ask_time()),
        ],
        [button(say("Channel"), ids.ask_channel()), button(say("Language"), ids.ask_language())],
        [
            button(say("Ping"), ids.ask_ping()),
            button(say("Champion"), ids.ask_champion()),
            None
            if health.fixed_shares
            else button(say("Shares"), ids.move_shares(not server.shares_in_thread)),
        ],
        [
            button(say("Resume"), ids.pause(False), SECONDARY if warnings else PRIMARY)
            if server.paused
            else button(say("Pause"), ids.pause(True)),
            button(say("Stop pinging"), ids.stop_pinging()) if server.role_id else None,
        ],
        cancel_a_rush,
        accent=Accent.WARNING if warnings else Accent.OVER if server.paused else Accent.GOOD,
    )
    await reply.show(screen)


async def ask(reply: Reply, question: str, choice: Select, *others: Button | None) -> None:
    """Shows a question with a menu of answers, and a way back to the settings."""
    reply.require_manager()
    await reply.show(
        Screen(reply.say(question), choice, [*others, button(reply.say("Back"), ids.check())])
    )


async def _champion_warnings(reply: Reply, server: Server) -> list[str]:
    try:
        if server.champion_role_id:
            await check_award(reply.guild, server)
        if server.wants_2fa:
            raise Refusal(RoleFault.NEEDS_2FA)
    except Refusal as refusal:
        return [f"⚠️ {reply.explain(refusal)}"]
    return []


def grant_link(reply: Reply, *, lacks_threads: bool = False, needs_roles: bool) -> Button | None:
    """A link that grants the optional permissions that the bot lacks, if it lacks any.

    Following it replaces the permissions of the bot's role, so it asks for those again too.
    """
    guild = reply.guild
    if not (lacks_threads or (needs_roles and not guild.me.guild_permissions.manage_roles)):
        return None
    held = [flag for flag, has in guild.self_role.permissions if has] if guild.self_role else []
    asked = [*held, *TO_DISCUSS, *(TO_CROWN if needs_roles else ())]
    return link(reply.say("Allow that"), reply.bot.invite_link(guild.id, asked))
