"""Sends each press, choice and submitted modal to its control."""

from typing import Any, cast

from discord import InteractionType, app_commands
from discord.ext import commands

from bot.core.refusal import Denied, Refusal
from bot.gateway.client import Codebreaker
from bot.gateway.controls import read_id
from bot.gateway.incoming import Interaction, joined_server_id
from bot.gateway.reply import answering

FROM_CONTROLS = (InteractionType.component, InteractionType.modal_submit)


class Router(commands.Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in FROM_CONTROLS and await is_let_in(interaction):
            async with answering(interaction) as reply:
                handle, arguments = read_id(cast(Any, interaction.data)["custom_id"])
                await handle(reply, *arguments)


async def is_let_in(interaction: Interaction, /) -> bool:
    """Refuses every interaction in a server whose data is half erased."""
    if joined_server_id(interaction) not in interaction.client.app.being_erased:
        return True
    if interaction.type is not InteractionType.autocomplete:
        async with answering(interaction):
            raise Refusal(Denied.TOO_BUSY)
    return False


async def command_failed(interaction: Interaction, error: app_commands.AppCommandError) -> None:
    """Answers a command that failed before its own code ran."""
    async with answering(interaction):
        if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            raise Refusal(Denied.UNKNOWN_COMMAND)
        if isinstance(error, app_commands.TransformerError):
            raise Refusal(Denied.UNUSABLE_OPTION, value=str(error.value))
        raise error


async def setup(bot: Codebreaker) -> None:
    bot.tree.interaction_check = is_let_in  # type: ignore[method-assign]
    bot.tree.error(command_failed)
    await bot.add_cog(Router())
