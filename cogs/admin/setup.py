"""Applies the options of `/setup`, and answers the controls on its screen."""

from functools import partial

import discord
from msgspec.structs import replace

from bot.core.language import LANGUAGES
from bot.core.refusal import Refusal
from bot.features.accounts.rules.servers import Server, SetupFault
from bot.features.admin import service
from bot.features.admin.text import admin as words
from bot.features.leaderboards.rules.podiums import RoleFault
from bot.gateway.forms import form
from bot.gateway.languages import AUTO, chosen_language, language_labels
from bot.gateway.reply import Reply
from bot.gateway.screen import button, select
from cogs.accounts.zones import offering_zones, zone_form
from cogs.admin import champion_choice, ids
from cogs.admin.pickers import place_picker, role_picker
from cogs.admin.setup_screen import ask, configure
from cogs.leaderboards.champion_role import hidden_channels

IN_A_THREAD = "thread"
SHARES = ("channel", IN_A_THREAD)


async def set_up(
    reply: Reply,
    channel_id: int = 0,
    role_id: int = 0,
    champion_id: int = 0,
    shares: str = "",
    language: str = "",
    time: str = "",
    timezone: str = "",
) -> None:
    """Applies all the options of `/setup`, or none. Any but `language` starts the daily post."""
    from bot.features.accounts.rules.rescheduling import rescheduled

    guild = reply.managed_guild
    if not any((channel_id, role_id, time, timezone, champion_id, shares)):
        if language:
            await configure(reply, partial(replace, language=chosen_language(language)))
        elif await service.manages_without_a_daily(reply.app, guild.id):
            await configure(reply)
        else:
            await configure(reply, partial(_start_posting, reply))
        return
    if champion_id:
        champion_choice.check(reply, champion_id)
    unseen = hidden_channels(guild) if champion_id else 0

    def change(server: Server) -> Server:
        server = _start_posting(reply, server, channel_id)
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
        reply, ids.pick_zone(channel_id, role_id, champion_id, shares, language), time
    ):
        if not unseen:
            await configure(reply, change)
            return
        await service.configure(reply.app, guild.id, change)
        await reply.show(champion_choice.unchecked_screen(reply, champion_id, unseen))


def _start_posting(reply: Reply, server: Server, channel_id: int = 0) -> Server:
    """Turns the daily post on: in the given channel, or the one that it had, or else this one."""
    here = reply.interaction.channel
    where = channel_id or server.channel_id
    if not (where := where or (here.id if isinstance(here, discord.TextChannel) else None)):
        raise Refusal(SetupFault.NOT_A_TEXT_CHANNEL)
    return replace(server, channel_id=where, removed_at=None)


@ids.pick_zone.handler
async def pick_zone(
    reply: Reply, channel_id: int, role_id: int, champion_id: int, shares: str, language: str
) -> None:
    """Finishes a `/setup` whose time zone was ambiguous. Its other options come in the id."""
    zone, _, time = reply.text.partition(" ")
    await set_up(reply, channel_id, role_id, champion_id, shares, language, time, zone)


@ids.start.handler
async def start(reply: Reply) -> None:
    await configure(reply, partial(_start_posting, reply))


@ids.check.handler
async def check(reply: Reply) -> None:
    await configure(reply)


@ids.pause.handler
async def pause(reply: Reply, paused: bool) -> None:
    await configure(reply, partial(replace, paused=paused))


@ids.stop_pinging.handler
async def stop_pinging(reply: Reply) -> None:
    await configure(reply, partial(replace, role_id=None))


@ids.move_shares.handler
async def move_shares(reply: Reply, to_thread: bool) -> None:
    await configure(reply, partial(replace, shares_in_thread=to_thread))


@ids.ask_channel.handler
async def ask_channel(reply: Reply) -> None:
    await ask(reply, words.ASK_CHANNEL, place_picker(reply.say("Channel"), ids.picked_channel()))


@ids.picked_channel.handler
async def picked_channel(reply: Reply) -> None:
    await set_up(reply, channel_id=int(reply.text))


@ids.ask_ping.handler
async def ask_ping(reply: Reply) -> None:
    choice = role_picker(reply.say("Role"), ids.picked_ping())
    await ask(reply, words.ASK_PING, choice, button(reply.say("Nobody"), ids.stop_pinging()))


@ids.picked_ping.handler
async def picked_ping(reply: Reply) -> None:
    await set_up(reply, role_id=int(reply.text))


@ids.picked_champion.handler
async def picked_champion(reply: Reply) -> None:
    await set_up(reply, champion_id=int(reply.text))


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


@ids.ask_time.handler
async def ask_time(reply: Reply) -> None:
    reply.require_manager()
    say = reply.say
    # Translators: An example of a time, as people type one.
    example = say("9am")
    await reply.ask(form(say("Posting time"), ids.typed_time(), say("When to post"), example))


@ids.typed_time.handler
async def typed_time(reply: Reply) -> None:
    await set_up(reply, time=reply.text)


@ids.ask_zone.handler
async def ask_zone(reply: Reply) -> None:
    reply.require_manager()
    await reply.ask(zone_form(ids.typed_zone(), reply.say))


@ids.typed_zone.handler
async def typed_zone(reply: Reply) -> None:
    await set_up(reply, timezone=reply.text)
