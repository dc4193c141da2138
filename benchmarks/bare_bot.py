"""A discord.py bot that only replies to /guess: the baseline for load on the loopback Discord.

Start it with `discord.bot("benchmarks.bare_bot:main")`.
"""

import os

import discord
from discord.ext import commands


class BareBot(commands.AutoShardedBot):
    async def setup_hook(self):
        self.tree.add_command(guess)
        await self.tree.sync()


@discord.app_commands.command(description="Try a code.")
async def guess(interaction: discord.Interaction, code: str):
    await interaction.response.send_message(f"You tried {code}.", ephemeral=True)


def main():
    bot = BareBot(commands.when_mentioned, intents=discord.Intents(guilds=True))
    bot.run(os.environ["DISCORD_TOKEN"])
