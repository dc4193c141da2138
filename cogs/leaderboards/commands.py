"""Leaderboards and players' records."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.core.jobs import JobKind
from bot.features.daily.service import streaks
from bot.features.leaderboards.rules.leaderboards import Leaderboard, Period
from bot.features.leaderboards.service import leaderboards
from bot.features.stats import text as words
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import answering
from bot.gateway.screen import PRIMARY, Screen, button, drawn
from cogs.accounts.options import choices, servers_only
from cogs.daily import ids as daily_ids
from cogs.leaderboards.leaderboard import post_leaderboard, refresh_posted, usual_period


class Boards(commands.Cog):
    def __init__(self, bot: Codebreaker) -> None:
        bot.sweeper.handlers[JobKind.STREAK] = lambda user_id: streaks.recount(bot.app, user_id)
        bot.sweeper.handlers[JobKind.LEADERBOARD] = lambda subject: refresh_posted(bot, subject)

    @app_commands.command()
    @servers_only
    @app_commands.describe(
        board="Which leaderboard (daily if left out)",
        period="For daily, hard, rounds and rushes",
        private="Show it only to you",
    )
    @app_commands.choices(board=choices(Leaderboard), period=choices(Period))
    async def leaderboard(
        self,
        interaction: Interaction,
        board: str = Leaderboard.DAILY,
        period: str | None = None,
        private: bool = False,
    ) -> None:
        """Show this server's leaderboards."""
        async with answering(interaction) as reply:
            span = Period(period) if period else usual_period(Leaderboard(board))
            await post_leaderboard(reply, Leaderboard(board), span, private=private)

    @app_commands.command()
    @app_commands.describe(player="Whose (yours if left out)")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        """Show solves, times, streaks and duels."""
        async with answering(interaction) as reply:
            whose, say = player or interaction.user, reply.say
            stats = await leaderboards.stats(reply.app, reply.who, whose.id, whose.display_name)
            unplayed = whose == interaction.user and stats.streak.latest < stats.today
            screen = Screen(
                words.heading(stats, say),
                await drawn(words.picture, stats, say) if stats.solves else None,
                words.locks(stats, say),
                words.duels(stats, say),
                [button(say("Play today's"), daily_ids.play(), PRIMARY) if unplayed else None],
            )
            await reply.private(screen)


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Boards(bot))
