"""A server's settings, with whatever stands in the way of its post."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import discord

from bot.language import LANGUAGES, Language
from bot.permissions import TO_CROWN, TO_DISCUSS
from bot.render import admin as words
from bot.render.refusals import explain
from bot.rules.jobs import Kind
from bot.rules.refusal import Refusal
from bot.rules.servers import Server, SetupFault
from bot.rules.typed_schedule import rescheduled
from bot.services import posts, servers
from cogs.ui import permissions
from cogs.ui.champion_role import check_award, check_choice
from cogs.ui.controls import control
from cogs.ui.languages import AUTO, chosen_language, language_labels
from cogs.ui.reply import Reply
from cogs.ui.rush import cancelling
from cogs.ui.screen import (
    PRIMARY,
    SECONDARY,
    Accent,
    Button,
    Screen,
    Select,
    button,
    form,
    link,
    picker,
    select,
)
from cogs.ui.zones import offering_zones, zone_form

IN_A_THREAD = "thread"
SHARES = ("channel", IN_A_THREAD)


async def set_up(
    reply: Reply,
    channel_id: int,
    role_id: int,
    time: str | None,
    timezone: str | None,
    champion_id: int = 0,
    shares: str = "",
    language: str = "",
) -> None:
    """Changes what it is given, or nothing at all. A choice about the daily post starts it."""
    guild, admin = reply.managed_guild, reply.interaction.user
    if not any((channel_id, role_id, time, timezone, champion_id, shares)):
        if language:
            await configure(reply, partial(replace, language=chosen_language(language)))
        elif await servers.manages_without_a_daily(reply.install, guild.id):
            await configure(reply, lambda server: server)
        else:
            await configure(reply, partial(_posting, reply))
        return
    if champion_id:
        assert isinstance(admin, discord.Member)
        check_choice(guild.get_role(champion_id), admin)

    def change(server: Server) -> Server:
        server = _posting(reply, server, channel_id)
        if role_id == server.guild_id:
            raise Refusal(SetupFault.EVERYONE_ROLE)
        server = replace(server, role_id=role_id or server.role_id)
        if champion_id:
            server = replace(server, champion_role_id=champion_id, champion_set_by=admin.id)
        if shares:
            server = replace(server, shares_in_thread=shares == IN_A_THREAD)
        if language:
            server = replace(server, language=chosen_language(language))
        return rescheduled(server, time, timezone, reply.say)

    async with offering_zones(
        reply, pick_zone(channel_id, role_id, champion_id, shares, language), time or ""
    ):
        await configure(reply, change)


def _posting(reply: Reply, server: Server, channel_id: int = 0) -> Server:
    """In the channel that is given, or that it has, or else in this one."""
    here = reply.interaction.channel
    where = channel_id or server.channel_id
    if not (where := where or (here.id if isinstance(here, discord.TextChannel) else None)):
        raise Refusal(SetupFault.NOT_A_TEXT_CHANNEL)
    return replace(server, channel_id=where, removed_at=None)


async def configure(reply: Reply, change: Callable[[Server], Server]) -> None:
    guild, install, say = reply.managed_guild, reply.install, reply.say
    await servers.configure(install, guild.id, change)
    server, upcoming = await posts.schedule(install, guild.id)
    reply.bot.sweeper.sweep(
        Kind.FOLLOWERS, Kind.DAILY_POST, Kind.POST_EDIT, Kind.CHAMPION, Kind.RUSH
    )
    rushes, cancel_a_rush = await cancelling.schedule(reply, server)
    if server.channel_id is None:
        off = words.daily_off(server, say, guild.preferred_locale.value)
        # Translators: A button that starts the daily post in this channel.
        start_here = button(say("Start it here"), start(), PRIMARY)
        buttons = [start_here, button(say("Language"), ask_language())]
        await reply.show(Screen(off, rushes, buttons, cancel_a_rush, accent=Accent.OVER))
        return

    allowed = permissions.granted(guild, server.channel_id)
    warnings = [
        *_warnings(guild, server, allowed, say),
        *await _champion_warnings(guild, server, say),
    ]
    ok = allowed is not None and permissions.can_post(allowed)
    lacks_threads = allowed is not None and not allowed.create_private_threads
    screen = Screen(
        words.settings(server, upcoming, install.now(), ok, say, guild.preferred_locale.value),
        rushes,
        "\n".join(warnings),
        say(words.NO_DISCUSSIONS) if lacks_threads else None,
        [
            button(say("Check again"), check(), PRIMARY) if warnings else None,
            _grant_link(reply, server, lacks_threads=lacks_threads),
        ],
        [
            button(say("Channel"), ask_channel()),
            button(say("Time"), ask_time()),
            button(say("Time zone"), ask_zone()),
        ],
        [
            button(say("Ping"), ask_ping()),
            button(say("Champion"), ask_champion()),
            button(say("Shares"), move_shares(not server.shares_in_thread)),
        ],
        [
            button(say("Resume"), pause(False), SECONDARY if warnings else PRIMARY)
            if server.paused
            else button(say("Pause"), pause(True)),
            button(say("Language"), ask_language()),
            button(say("Stop pinging"), stop_pinging()) if server.role_id else None,
        ],
        cancel_a_rush,
        accent=Accent.WARNING if warnings else Accent.OVER if server.paused else Accent.GOOD,
    )
    await reply.show(screen)


def _grant_link(reply: Reply, server: Server, *, lacks_threads: bool) -> Button | None:
    """Following it replaces what the bot's role had, so it also asks for what is held."""
    guild = reply.guild
    has_roles = guild.me.guild_permissions.manage_roles
    if not (lacks_threads or (server.champion_role_id and not has_roles)):
        return None
    also = TO_DISCUSS | (TO_CROWN if server.champion_role_id or has_roles else {})
    return link(reply.say("Allow that"), reply.bot.invite_link(guild.id, also))


async def _champion_warnings(guild: discord.Guild, server: Server, say: Language) -> list[str]:
    try:
        if server.champion_role_id:
            await check_award(guild, server)
    except Refusal as refusal:
        return [f"⚠️ {explain(refusal, say=say)}"]
    return []


def _warnings(
    guild: discord.Guild, server: Server, allowed: discord.Permissions | None, say: Language
) -> Iterator[str]:
    if allowed is None or server.channel_id is None:
        yield say(words.CHANNEL_GONE)
        return
    if missing := permissions.missing(allowed):
        yield words.missing_permissions(missing, server.channel_id, say)
    if server.role_id:
        if (role := guild.get_role(server.role_id)) is None:
            yield say(words.ROLE_GONE)
        elif not (role.mentionable or allowed.mention_everyone):
            yield say(words.ROLE_UNMENTIONABLE)


@control("setup.zone")
async def pick_zone(
    reply: Reply,
    channel_id: int,
    role_id: int,
    champion_id: int = 0,
    shares: str = "",
    language: str = "",
) -> None:
    zone, _, time = reply.text.partition(" ")
    await set_up(reply, channel_id, role_id, time, zone, champion_id, shares, language)


@control("setup.start")
async def start(reply: Reply) -> None:
    await configure(reply, partial(_posting, reply))


@control("setup.check")
async def check(reply: Reply) -> None:
    await configure(reply, lambda server: server)


@control("setup.pause")
async def pause(reply: Reply, paused: bool) -> None:
    await configure(reply, lambda server: replace(server, paused=paused))


@control("setup.stop_pinging")
async def stop_pinging(reply: Reply) -> None:
    await configure(reply, lambda server: replace(server, role_id=None))


@control("setup.shares")
async def move_shares(reply: Reply, to_thread: bool) -> None:
    await configure(reply, lambda server: replace(server, shares_in_thread=to_thread))


@control("setup.ask_channel")
async def ask_channel(reply: Reply) -> None:
    await _ask(
        reply, words.ASK_CHANNEL, picker(reply.say("Channel"), picked_channel(), roles=False)
    )


@control("setup.channel")
async def picked_channel(reply: Reply) -> None:
    await set_up(reply, int(reply.text), 0, None, None)


@control("setup.ask_ping")
async def ask_ping(reply: Reply) -> None:
    choice = picker(reply.say("Role"), picked_ping(), roles=True)
    await _ask(reply, words.ASK_PING, choice, button(reply.say("Nobody"), stop_pinging()))


@control("setup.ping")
async def picked_ping(reply: Reply) -> None:
    await set_up(reply, 0, int(reply.text), None, None)


@control("setup.ask_champion")
async def ask_champion(reply: Reply) -> None:
    choice = picker(reply.say("Role"), picked_champion(), roles=True)
    await _ask(reply, words.ASK_CHAMPION, choice, button(reply.say("No role"), no_champion()))


@control("setup.champion")
async def picked_champion(reply: Reply) -> None:
    await set_up(reply, 0, 0, None, None, champion_id=int(reply.text))


@control("setup.no_champion")
async def no_champion(reply: Reply) -> None:
    await configure(reply, partial(replace, champion_role_id=None, champion_set_by=None))


@control("setup.ask_language")
async def ask_language(reply: Reply) -> None:
    # Translators: The language that a server has in Discord's own Server Settings.
    labels = language_labels(reply.say("As in Server Settings"))
    await _ask(reply, words.ASK_LANGUAGE, select(reply.say("Language"), picked_language(), labels))


@control("setup.language")
async def picked_language(reply: Reply) -> None:
    await configure(
        reply, partial(replace, language=chosen_language(reply.choice([AUTO, *LANGUAGES])))
    )


async def _ask(reply: Reply, question: str, choice: Select, none: Button | None = None) -> None:
    reply.require_manager()
    await reply.show(
        Screen(reply.say(question), choice, [button(reply.say("Back"), check()), none])
    )


@control("setup.ask_time")
async def ask_time(reply: Reply) -> None:
    reply.require_manager()
    say = reply.say
    # Translators: An example of a time, as people type one.
    example = say("9am")
    await reply.ask(form(say("Posting time"), typed_time(), say("When to post"), example))


@control("setup.time")
async def typed_time(reply: Reply) -> None:
    await set_up(reply, 0, 0, reply.text, None)


@control("setup.ask_zone")
async def ask_zone(reply: Reply) -> None:
    reply.require_manager()
    await reply.ask(zone_form(typed_zone(), reply.say))


@control("setup.typed_zone")
async def typed_zone(reply: Reply) -> None:
    await set_up(reply, 0, 0, None, reply.text)
