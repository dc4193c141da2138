"""Choosing the champion's role in `/setup`, or having the bot make one."""

from dataclasses import replace
from functools import partial

from bot.features.admin.text import admin as words
from bot.gateway.reply import Reply
from bot.gateway.screen import button, picker
from cogs.admin import ids, setup
from cogs.admin.champion_choice import admin_of, check, chosen, offer_a_role
from cogs.leaderboards.champion_role import make_role


@ids.ask_champion.handler
async def ask(reply: Reply) -> None:
    choice = picker(reply.say("Role"), ids.picked_champion(), roles=True)
    none = button(reply.say("No role"), ids.no_champion())
    await setup.ask(reply, words.ASK_CHAMPION, choice, offer_a_role(reply), none)


@ids.picked_champion.handler
async def picked(reply: Reply) -> None:
    await setup.set_up(reply, 0, 0, None, None, champion_id=int(reply.text))


@ids.make_champion.handler
async def make(reply: Reply) -> None:
    say = await reply.server_language()
    role = await make_role(reply.bot, admin_of(reply), say("Champion"))
    await setup.configure(reply, partial(chosen, reply, role.id))


@ids.trust_champion.handler
async def trust(reply: Reply, role_id: int) -> None:
    check(reply, role_id)
    await setup.configure(reply, partial(chosen, reply, role_id))


@ids.no_champion.handler
async def no_role(reply: Reply) -> None:
    await setup.configure(reply, partial(replace, champion_role_id=None, champion_set_by=None))
