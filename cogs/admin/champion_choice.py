"""Choosing the champion's role in `/setup`: checking the admin's choice, or making a new role."""

from functools import partial

import discord
from msgspec.structs import replace

from bot.core.refusal import Refusal
from bot.features.accounts.rules.servers import Server
from bot.features.admin.text import admin as words
from bot.features.leaderboards.rules.podiums import RoleFault
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Accent, Button, Screen, button
from cogs.admin import ids
from cogs.admin.pickers import role_picker
from cogs.admin.setup_screen import ask, configure, grant_link
from cogs.leaderboards.champion_role import check_choice, make_role


def check(reply: Reply, role_id: int) -> None:
    check_choice(reply.managed_guild.get_role(role_id), _admin(reply))


def chosen(reply: Reply, role_id: int, server: Server) -> Server:
    """The server with this role for its champion. It must not be the role that posts ping."""
    if role_id == server.role_id:
        raise Refusal(RoleFault.IS_PINGED)
    return replace(server, champion_role_id=role_id, champion_set_by=reply.who.user_id)


def unchecked_screen(reply: Reply, role_id: int, unseen: int) -> Screen:
    """Asks whether to trust a role that may have power in channels which the bot cannot see."""
    say = reply.say
    choices = [
        _new_role_button(reply),
        button(say("Use it anyway"), ids.trust_champion(role_id)),
        button(say("Back"), ids.check()),
    ]
    return Screen(words.unchecked_role(role_id, unseen, say), choices, accent=Accent.WARNING)


def _admin(reply: Reply) -> discord.Member:
    reply.require_manager()
    admin = reply.interaction.user
    assert isinstance(admin, discord.Member)
    return admin


def _new_role_button(reply: Reply) -> Button:
    return grant_link(reply, needs_roles=True) or button(
        reply.say("Make a role"), ids.make_champion(), PRIMARY
    )


@ids.ask_champion.handler
async def ask_champion(reply: Reply) -> None:
    choice = role_picker(reply.say("Role"), ids.picked_champion())
    none = button(reply.say("No role"), ids.no_champion())
    await ask(reply, words.ASK_CHAMPION, choice, _new_role_button(reply), none)


@ids.make_champion.handler
async def make(reply: Reply) -> None:
    say = await reply.server_language()
    role = await make_role(reply.bot, _admin(reply), say("Champion"))
    await configure(reply, partial(chosen, reply, role.id))


@ids.trust_champion.handler
async def trust(reply: Reply, role_id: int) -> None:
    check(reply, role_id)
    await configure(reply, partial(chosen, reply, role_id))


@ids.no_champion.handler
async def no_role(reply: Reply) -> None:
    await configure(reply, partial(replace, champion_role_id=None, champion_set_by=None))
