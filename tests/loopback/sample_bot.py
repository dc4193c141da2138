"""A small bot that reports what discord.py sees, for checking the stand-in itself."""

import io
import os
import sys
import time

import discord
from discord import app_commands, ui
from discord.ext import commands


class CodeModal(ui.Modal, title="Code"):
    code = ui.Label(text="Your code", component=ui.TextInput())

    async def on_submit(self, interaction):
        await interaction.response.edit_message(view=board(f"typed {self.code.component.value}"))


class TypeButton(ui.DynamicItem[ui.Button], template="type"):
    def __init__(self):
        super().__init__(ui.Button(label="Type", custom_id="type"))

    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls()

    async def callback(self, interaction):
        await interaction.response.send_modal(CodeModal())


def board(text):
    picture = ui.MediaGallery(discord.MediaGalleryItem("attachment://a.png", description="A lock"))
    view = ui.LayoutView(timeout=None)
    return view.add_item(ui.Container(ui.TextDisplay(text), picture, ui.ActionRow(TypeButton())))


@app_commands.command()
async def play(interaction):
    await interaction.response.defer(ephemeral=True)
    file = discord.File(io.BytesIO(b"picture"), "a.png")
    await interaction.edit_original_response(view=board("fresh"), attachments=[file])


@app_commands.command()
async def look(interaction, role: discord.Role = None, user: discord.User = None, word: str = ""):
    guild = interaction.guild
    facts = {
        "shards": list(interaction.client.shards),
        "servers": len(interaction.client.guilds),
        "year": time.gmtime(time.time_ns() // 10**9).tm_year,
        "created": interaction.created_at.year,
        "named": [option.name for option in (role, user) if option],
        "may_send": interaction.app_permissions.send_messages,
        "cached_may_send": guild and interaction.channel.permissions_for(guild.me).send_messages,
        "manages": interaction.permissions.manage_guild,
    }
    await interaction.response.send_message(repr(facts), ephemeral=True)


@look.autocomplete("word")
async def complete(interaction, typed):
    return [app_commands.Choice(name=typed.upper(), value=typed)]


@app_commands.command()
async def do(interaction, action: str, target: str, nonce: str | None = None):
    """Report an action's result, or Discord's error code."""
    await interaction.response.defer(ephemeral=True)
    client, channel = interaction.client, interaction.client.get_partial_messageable(int(target))
    try:
        if action == "history":
            result = [message.content async for message in channel.history()]
        elif action == "overwrites":
            found = client.get_channel(int(target))
            result = (found.name, [holder.id for holder in found.overwrites])
        elif action == "role":
            role = await interaction.guild.create_role(name="Prize")
            await client.http.add_role(interaction.guild_id, target, role.id)
            result = role.id
        elif action == "commands":
            result = [command.name for command in await client.tree.fetch_commands()]
        elif action == "thread":
            parent = await client.fetch_channel(int(target))
            result = (await (await parent.send("start")).create_thread(name="game")).id
        else:
            to = await client.fetch_user(int(target)) if action == "dm" else channel
            result = (await to.send("posted", nonce=nonce)).content
    except discord.HTTPException as error:
        result = error.code or error.status
    except Exception as error:
        result = type(error).__name__
    await interaction.followup.send(str(result))


class SampleBot(commands.AutoShardedBot):
    async def setup_hook(self):
        self.add_dynamic_items(TypeButton)
        for command in (play, look, do):
            self.tree.add_command(command)
        await self.tree.sync()


def main():
    """Run every shard, or with the arguments `COUNT ID` just one."""
    shards = (
        {"shard_count": int(sys.argv[1]), "shard_ids": [int(sys.argv[2])]} if sys.argv[1:] else {}
    )
    bot = SampleBot(commands.when_mentioned, intents=discord.Intents(guilds=True), **shards)
    bot.run(os.environ["DISCORD_TOKEN"])
