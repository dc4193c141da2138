"""`/admin`: looking after a server's leaderboards, and testing the bot there."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.core.jobs import JobKind
from bot.core.refusal import Refusal
from bot.features.accounts.rules.servers import SetupFault
from bot.features.admin import service
from bot.features.admin.text import admin as words
from bot.features.daily.rules.dated_locks import Dated
from bot.features.daily.service import posts
from bot.features.leaderboards.leaderboard import leaderboard_named
from bot.features.leaderboards.service import moderation, resets
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.reply import answering
from bot.gateway.screen import Screen
from cogs.accounts.options import WHICH_PUZZLE, choices, servers_only
from cogs.admin.confirming import confirm_removal_screen, confirm_reset_screen
from cogs.admin.insights import show_insights
from cogs.admin.selftest import SelfTest


@servers_only
@app_commands.default_permissions(manage_guild=True)
class Admin(commands.GroupCog, group_name="admin"):
    """Look after this server's leaderboards, and test the bot."""

    @app_commands.command()
    @app_commands.describe(
        player="Whose result", date="A date or puzzle number (today if left out)", lock=WHICH_PUZZLE
    )
    @app_commands.choices(lock=choices(Dated))
    async def remove(
        self,
        interaction: Interaction,
        player: discord.User,
        date: str = "today",
        lock: str = Dated.DAILY,
    ) -> None:
        """Remove one result from the leaderboards, after asking."""
        async with answering(interaction) as reply:
            guild_id, leaderboard = reply.managed_guild.id, leaderboard_named(reply.app, lock)
            day, result = await moderation.find_result(
                reply.app, guild_id, player.id, date, lock, language=reply.say
            )
            await reply.private(
                confirm_removal_screen(guild_id, player, day, result, leaderboard, reply.say)
            )

    @app_commands.command()
    @app_commands.describe(player="Who to bar")
    async def bar(self, interaction: Interaction, player: discord.User) -> None:
        """Keep a player off the leaderboards."""
        async with answering(interaction) as reply:
            await moderation.set_barred(reply.app, reply.managed_guild.id, player.id, True)
            await reply.private(Screen(words.barred(player.display_name, reply.say)))

    @app_commands.command()
    @app_commands.describe(player="Who to let back")
    async def unbar(self, interaction: Interaction, player: discord.User) -> None:
        """Let a barred player back on the leaderboards."""
        async with answering(interaction) as reply:
            guild_id = reply.managed_guild.id
            hidden = await moderation.set_barred(reply.app, guild_id, player.id, False)
            await reply.private(Screen(words.unbarred(player.display_name, hidden, reply.say)))

    @app_commands.command()
    @app_commands.describe(staff="Whether admins and moderators can be champion")
    async def titles(self, interaction: Interaction, staff: bool) -> None:
        """Keep staff from the champion's title, or let them win it. They stay ranked."""
        async with answering(interaction) as reply:
            change = partial(replace, staff_titles=staff)
            await service.configure(reply.app, reply.managed_guild.id, change)
            await reply.private(Screen(words.staff_titles(staff, reply.say)))

    @app_commands.command()
    async def reset(self, interaction: Interaction) -> None:
        """Erase this server's leaderboards, after asking."""
        async with answering(interaction) as reply:
            await reply.private(confirm_reset_screen(reply.managed_guild.id, reply.say))

    @app_commands.command()
    async def insights(self, interaction: Interaction) -> None:
        """See how many play here, and what they play."""
        async with answering(interaction) as reply:
            await show_insights(reply)

    @app_commands.command()
    async def selftest(self, interaction: Interaction) -> None:
        """Try everything that the bot relies on in this channel, and clean up."""
        async with answering(interaction) as reply:
            guild, here = reply.managed_guild, interaction.channel
            channel = guild.get_channel(reply.who.place.channel_id)
            if isinstance(channel, discord.TextChannel):  # the daily's forum is tested with it
                server, _ = await posts.schedule(reply.app, guild.id)
                other = guild.get_channel(server.channel_id or 0)
            else:
                channel, other = None, here.parent if isinstance(here, discord.Thread) else None
            forum = other if isinstance(other, discord.ForumChannel) else None
            if not (channel or forum):
                raise Refusal(SetupFault.TESTED_ELSEWHERE)
            test = SelfTest(reply, await reply.server_language())
            await reply.private(await test.run(channel, forum))


async def setup(bot: Codebreaker) -> None:
    bot.sweeper.handlers[JobKind.RESET] = partial(resets.resume, bot.app)
    await bot.add_cog(Admin())
