"""A server's settings, with whatever stands in the way of its post."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import discord

from bot.core.jobs import JobKind
from bot.core.language import LANGUAGES
from bot.core.refusal import Refusal
from bot.features.accounts.rules.servers import Server, SetupFault
from bot.features.accounts.rules.typed_schedule import rescheduled
from bot.features.admin.service import servers
from bot.features.admin.text import admin as words
from bot.features.daily.service import posts
from bot.features.leaderboards.rules.podiums import RoleFault
from bot.gateway import permissions
from bot.gateway.languages import AUTO, chosen_language, language_labels
from bot.gateway.reply import Reply
from bot.gateway.screen import (
    PRIMARY,
    SECONDARY,
    Accent,
    Button,
    Screen,
    Select,
    button,
    form,
    picker,
    select,
)
from cogs.accounts.zones import offering_zones, zone_form
from cogs.admin import champion_choice, ids
from cogs.admin import setup_warnings as warnings
from cogs.leaderboards.champion_role import hidden_channels
from cogs.leaderboards.crowning import pass_role
from cogs.rush import cancelling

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
    guild = reply.managed_guild
    if not any((channel_id, role_id, time, timezone, champion_id, shares)):
        if language:
            await configure(reply, partial(replace, language=chosen_language(language)))
        elif await servers.manages_without_a_daily(reply.app, guild.id):
            await configure(reply, lambda server: server)
        else:
            await configure(reply, partial(_posting, reply))
        return
    if champion_id:
        champion_choice.check(reply, champion_id)
    unseen = hidden_channels(guild) if champion_id else 0

    def change(server: Server) -> Server:
        server = _posting(reply, server, channel_id)
        if role_id == server.guild_id:
            raise Refusal(SetupFault.EVERYONE_ROLE)
        server = replace(server, role_id=role_id or server.role_id)
        if (role_id or champion_id) and server.role_id == (champion_id or server.champion_role_id):
            raise Refusal(RoleFault.IS_PINGED)
        if champion_id and not unseen:
            server = champion_choice.chosen(reply, champion_id, server)
        if shares:
            server = replace(server, shares_in_thread=shares == IN_A_THREAD)
        if language:
            server = replace(server, language=chosen_language(language))
        return rescheduled(server, time, timezone, reply.say)

    async with offering_zones(
        reply, ids.pick_zone(channel_id, role_id, champion_id, shares, language), time or ""
    ):
        if not unseen:
            await configure(reply, change)
            return
        await servers.configure(reply.app, guild.id, change)
        await reply.show(champion_choice.unchecked(reply, champion_id, unseen))


def _posting(reply: Reply, server: Server, channel_id: int = 0) -> Server:
    """In the channel that is given, or that it has, or else in this one."""
    here = reply.interaction.channel
    where = channel_id or server.channel_id
    if not (where := where or (here.id if isinstance(here, discord.TextChannel) else None)):
        raise Refusal(SetupFault.NOT_A_TEXT_CHANNEL)
    return replace(server, channel_id=where, removed_at=None)


async def configure(reply: Reply, change: Callable[[Server], Server]) -> None:
    guild, app, say = reply.managed_guild, reply.app, reply.say
    if (await servers.configure(app, guild.id, change)).wants_2fa:
        await pass_role(reply.bot, guild.id)  # only trying tells whether that has been mended
    server, upcoming = await posts.schedule(app, guild.id)
    reply.bot.sweeper.sweep(
        JobKind.FOLLOWERS, JobKind.DAILY_POST, JobKind.POST_EDIT, JobKind.CHAMPION, JobKind.RUSH
    )
    rushes, cancel_a_rush = await cancelling.schedule(reply, server)
    if server.channel_id is None:
        off = words.daily_off(server, say, guild.preferred_locale.value)
        # Translators: A button that starts the daily post in this channel.
        start_here = button(say("Start it here"), ids.start(), PRIMARY)
        buttons = [start_here, button(say("Language"), ids.ask_language())]
        await reply.show(Screen(off, rushes, buttons, cancel_a_rush, accent=Accent.OVER))
        return

    allowed = permissions.granted(guild, server.channel_id)
    faults = [
        *warnings.about_the_post(guild, server, allowed, say),
        *await warnings.about_the_champion(reply, server),
    ]
    ok = allowed is not None and permissions.can_post(allowed)
    lacks_threads = allowed is not None and not allowed.create_private_threads
    crowns = server.champion_role_id is not None
    screen = Screen(
        words.settings(server, upcoming, app.now(), ok, say, guild.preferred_locale.value),
        rushes,
        "\n".join(faults),
        say(words.NO_DISCUSSIONS) if lacks_threads else None,
        [
            button(say("Check again"), ids.check(), PRIMARY) if faults else None,
            warnings.grant_link(reply, lacks_threads=lacks_threads, crowns=crowns),
        ],
        [
            button(say("Channel"), ids.ask_channel()),
            button(say("Time"), ids.ask_time()),
            button(say("Time zone"), ids.ask_zone()),
        ],
        [
            button(say("Ping"), ids.ask_ping()),
            button(say("Champion"), ids.ask_champion()),
            button(say("Shares"), ids.move_shares(not server.shares_in_thread)),
        ],
        [
            button(say("Resume"), ids.pause(False), SECONDARY if faults else PRIMARY)
            if server.paused
            else button(say("Pause"), ids.pause(True)),
            button(say("Language"), ids.ask_language()),
            button(say("Stop pinging"), ids.stop_pinging()) if server.role_id else None,
        ],
        cancel_a_rush,
        accent=Accent.WARNING if faults else Accent.OVER if server.paused else Accent.GOOD,
    )
    await reply.show(screen)


@ids.pick_zone.handler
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


@ids.start.handler
async def start(reply: Reply) -> None:
    await configure(reply, partial(_posting, reply))


@ids.check.handler
async def check(reply: Reply) -> None:
    await configure(reply, lambda server: server)


@ids.pause.handler
async def pause(reply: Reply, paused: bool) -> None:
    await configure(reply, lambda server: replace(server, paused=paused))


@ids.stop_pinging.handler
async def stop_pinging(reply: Reply) -> None:
    await configure(reply, lambda server: replace(server, role_id=None))


@ids.move_shares.handler
async def move_shares(reply: Reply, to_thread: bool) -> None:
    await configure(reply, lambda server: replace(server, shares_in_thread=to_thread))


@ids.ask_channel.handler
async def ask_channel(reply: Reply) -> None:
    await ask(
        reply, words.ASK_CHANNEL, picker(reply.say("Channel"), ids.picked_channel(), roles=False)
    )


@ids.picked_channel.handler
async def picked_channel(reply: Reply) -> None:
    await set_up(reply, int(reply.text), 0, None, None)


@ids.ask_ping.handler
async def ask_ping(reply: Reply) -> None:
    choice = picker(reply.say("Role"), ids.picked_ping(), roles=True)
    await ask(reply, words.ASK_PING, choice, button(reply.say("Nobody"), ids.stop_pinging()))


@ids.picked_ping.handler
async def picked_ping(reply: Reply) -> None:
    await set_up(reply, 0, int(reply.text), None, None)


@ids.ask_language.handler
async def ask_language(reply: Reply) -> None:
    # Translators: The language that a server has in Discord's own Server Settings.
    labels = language_labels(reply.say("As in Server Settings"))
    await ask(
        reply, words.ASK_LANGUAGE, select(reply.say("Language"), ids.picked_language(), labels)
    )


@ids.picked_language.handler
async def picked_language(reply: Reply) -> None:
    await configure(
        reply, partial(replace, language=chosen_language(reply.choice([AUTO, *LANGUAGES])))
    )


async def ask(reply: Reply, question: str, choice: Select, *others: Button | None) -> None:
    reply.require_manager()
    await reply.show(
        Screen(reply.say(question), choice, [*others, button(reply.say("Back"), ids.check())])
    )


@ids.ask_time.handler
async def ask_time(reply: Reply) -> None:
    reply.require_manager()
    say = reply.say
    # Translators: An example of a time, as people type one.
    example = say("9am")
    await reply.ask(form(say("Posting time"), ids.typed_time(), say("When to post"), example))


@ids.typed_time.handler
async def typed_time(reply: Reply) -> None:
    await set_up(reply, 0, 0, reply.text, None)


@ids.ask_zone.handler
async def ask_zone(reply: Reply) -> None:
    reply.require_manager()
    await reply.ask(zone_form(ids.typed_zone(), reply.say))


@ids.typed_zone.handler
async def typed_zone(reply: Reply) -> None:
    await set_up(reply, 0, 0, None, reply.text)
