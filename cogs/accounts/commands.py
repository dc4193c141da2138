"""`/settings`, and the job that moves the players who follow a server's time zone."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.core.jobs import JobKind
from bot.core.themes import Theme
from bot.features.accounts.service.zones import move_followers
from bot.gateway.client import Codebreaker
from bot.gateway.incoming import Interaction
from bot.gateway.languages import chosen_language
from bot.gateway.reply import answering
from cogs.accounts import settings
from cogs.accounts.options import choices, complete_zone, language_choices


class Players(commands.Cog):
    def __init__(self, bot: Codebreaker) -> None:
        bot.sweeper.handlers[JobKind.FOLLOWERS] = partial(move_followers, bot.app)

    @app_commands.command()
    @app_commands.describe(
        timezone="A city or time zone",
        theme="The look of your pictures",
        hidden="Stay off the leaderboards",
        reminder="An hour for a daily DM, such as 7pm, or off",
        mentions="Be mentioned when a game of yours begins or ends while you are away",
        language="The language of your own screens (that of your Discord at first)",
    )
    @app_commands.autocomplete(timezone=complete_zone)
    @app_commands.choices(theme=choices(Theme), language=language_choices())
    async def settings(
        self,
        interaction: Interaction,
        timezone: str | None = None,
        reminder: str | None = None,
        language: str | None = None,
        theme: str | None = None,
        mentions: bool | None = None,
        hidden: bool | None = None,
    ) -> None:
        """Set your time zone, language, theme and reminder, or hide from the leaderboards."""
        given = {
            "chosen_theme": Theme(theme) if theme else None,
            "hidden": hidden,
            "mentions": mentions,
        }
        fields: dict[str, object] = {
            name: value for name, value in given.items() if value is not None
        }
        if language:
            fields["chosen_language"] = chosen_language(language)
        async with answering(interaction) as reply:
            await settings.change_each(reply, timezone, reminder, **fields)


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Players(bot))
