"""Checks the role that an admin has chosen for the champion, and offers a safer one."""

from dataclasses import replace

import discord

from bot.core.refusal import Refusal
from bot.features.accounts.rules.servers import Server
from bot.features.admin.text import admin as words
from bot.features.leaderboards.rules.podiums import RoleFault
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Accent, Button, Screen, button
from cogs.admin import ids
from cogs.admin.setup_warnings import grant_link
from cogs.leaderboards.champion_role import check_choice


def check(reply: Reply, role_id: int) -> None:
    check_choice(reply.managed_guild.get_role(role_id), admin_of(reply))


def chosen(reply: Reply, role_id: int, server: Server) -> Server:
    if role_id == server.role_id:
        raise Refusal(RoleFault.IS_PINGED)
    return replace(server, champion_role_id=role_id, champion_set_by=reply.who.user_id)


def unchecked(reply: Reply, role_id: int, unseen: int) -> Screen:
    """For a role that may have power in channels which the bot cannot see."""
    say = reply.say
    choices = [
        offer_a_role(reply),
        button(say("Use it anyway"), ids.trust_champion(role_id)),
        button(say("Back"), ids.check()),
    ]
    return Screen(words.unchecked_role(role_id, unseen, say), choices, accent=Accent.WARNING)


def admin_of(reply: Reply) -> discord.Member:
    reply.require_manager()
    admin = reply.interaction.user
    assert isinstance(admin, discord.Member)
    return admin


def offer_a_role(reply: Reply) -> Button:
    return grant_link(reply, crowns=True) or button(
        reply.say("Make a role"), ids.make_champion(), PRIMARY
    )
