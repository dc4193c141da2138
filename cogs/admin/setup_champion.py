"""Choosing the champion's role in `/setup`, or having the bot make one."""

from dataclasses import replace
from functools import partial

import discord

from bot.core.refusal import Refusal
from bot.features.accounts.rules.servers import Server
from bot.features.admin.text import admin as words
from bot.features.leaderboards.rules.podiums import RoleFault
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Accent, Button, Screen, button, picker
from cogs.admin import ids, setup
from cogs.admin.setup_warnings import grant_link
from cogs.leaderboards.champion_role import check_choice, make_role


def check(reply: Reply, role_id: int) -> None:
    check_choice(reply.managed_guild.get_role(role_id), _admin(reply))


def chosen(reply: Reply, role_id: int, server: Server) -> Server:
    if role_id == server.role_id:
        raise Refusal(RoleFault.IS_PINGED)
    return replace(server, champion_role_id=role_id, champion_set_by=reply.who.user_id)


def unchecked(reply: Reply, role_id: int, unseen: int) -> Screen:
    """For a role that may have power in channels which the bot cannot see."""
    say = reply.say
    choices = [
        _offer_a_role(reply),
        button(say("Use it anyway"), ids.trust_champion(role_id)),
        button(say("Back"), ids.check()),
    ]
    return Screen(words.unchecked_role(role_id, unseen, say), choices, accent=Accent.WARNING)


def _admin(reply: Reply) -> discord.Member:
    reply.require_manager()
    admin = reply.interaction.user
    assert isinstance(admin, discord.Member)
    return admin


def _offer_a_role(reply: Reply) -> Button:
    return grant_link(reply, crowns=True) or button(
        reply.say("Make a role"), ids.make_champion(), PRIMARY
    )


@ids.ask_champion.handler
async def ask(reply: Reply) -> None:
    choice = picker(reply.say("Role"), ids.picked_champion(), roles=True)
    none = button(reply.say("No role"), ids.no_champion())
    await setup.ask(reply, words.ASK_CHAMPION, choice, _offer_a_role(reply), none)


@ids.picked_champion.handler
async def picked(reply: Reply) -> None:
    await setup.set_up(reply, 0, 0, None, None, champion_id=int(reply.text))


@ids.make_champion.handler
async def make(reply: Reply) -> None:
    say = await reply.server_language()
    role = await make_role(reply.bot, _admin(reply), say("Champion"))
    await setup.configure(reply, partial(chosen, reply, role.id))


@ids.trust_champion.handler
async def trust(reply: Reply, role_id: int) -> None:
    check(reply, role_id)
    await setup.configure(reply, partial(chosen, reply, role_id))


@ids.no_champion.handler
async def no_role(reply: Reply) -> None:
    await setup.configure(reply, partial(replace, champion_role_id=None, champion_set_by=None))
