"""Asking before results are erased."""

import discord

from bot.core.days import Day
from bot.core.language import Language
from bot.core.refusal import Denied, Refusal
from bot.features.admin.text import admin as words
from bot.features.leaderboards.leaderboard import Leaderboard
from bot.features.leaderboards.rules.leaderboards import Result
from bot.features.leaderboards.service import moderation, resets
from bot.gateway.reply import Reply
from bot.gateway.screen import DANGER, Accent, Screen, button
from cogs.admin import ids


def confirm_reset_screen(guild_id: int, say: Language) -> Screen:
    choices = [
        button(say("Reset"), ids.decide_reset(guild_id, True), DANGER),
        button(say("Cancel"), ids.decide_reset(guild_id, False)),
    ]
    return Screen(say(words.CONFIRM_RESET), choices, accent=Accent.WARNING)


@ids.decide_reset.handler
async def decide(reply: Reply, guild_id: int, sure: bool) -> None:
    if reply.managed_guild.id != guild_id:
        raise Refusal(Denied.OTHER_SERVER)
    outcome = words.RESET_CANCELLED
    if sure:
        is_done = await resets.begin(reply.app, guild_id)
        outcome = words.RESET_DONE if is_done else words.RESET_BEGUN
    await reply.show(Screen(reply.say(outcome)))


def confirm_removal_screen(
    guild_id: int,
    player: discord.User,
    day: Day,
    result: Result | None,
    leaderboard: Leaderboard,
    say: Language,
) -> Screen:
    choices = [
        button(say("Remove"), ids.remove(guild_id, player.id, day, leaderboard.name), DANGER),
        button(say("Cancel"), ids.decide_reset(guild_id, False)),
    ]
    question = words.confirm_removal(player.display_name, day, result, leaderboard, say)
    return Screen(question, choices, accent=Accent.WARNING)


@ids.remove.handler
async def remove(reply: Reply, guild_id: int, user_id: int, day: int, leaderboard: str) -> None:
    if reply.managed_guild.id != guild_id:
        raise Refusal(Denied.OTHER_SERVER)
    name = await moderation.remove_day(reply.app, guild_id, user_id, day, leaderboard)
    await reply.show(Screen(words.result_removed(name, day, leaderboard, reply.say)))
