"""What is a player's own: settings, reminders and data."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Codebreaker
from bot.render.lock.post import reminder
from bot.rules.days import Day
from bot.rules.jobs import Kind
from bot.rules.players import Player
from bot.rules.themes import Theme
from bot.rules.time import Instant
from bot.rules.typed_time import read_hour
from bot.services import preferences
from bot.services.sends import RecipientErased
from cogs.ui import lock, settings
from cogs.ui.delivery import send_once
from cogs.ui.options import choices, complete_zone
from cogs.ui.privacy import privacy_screen
from cogs.ui.reply import Interaction, answering
from cogs.ui.screen import PRIMARY, Screen, button


class Players(commands.Cog):
    def __init__(self, bot: Codebreaker) -> None:
        self.bot, self.install = bot, bot.install
        bot.sweeper.handlers[Kind.REMINDER] = self.remind

    @app_commands.command()
    @app_commands.describe(
        timezone="A city or time zone",
        theme="The look of your pictures",
        hidden="Stay off the leaderboards",
        reminder="An hour for a daily DM, such as 7pm, or off",
    )
    @app_commands.autocomplete(timezone=complete_zone)
    @app_commands.choices(theme=choices(Theme))
    async def settings(
        self,
        interaction: Interaction,
        timezone: str | None = None,
        theme: str | None = None,
        hidden: bool | None = None,
        reminder: str | None = None,
    ) -> None:
        """Set your time zone, theme and reminder, or hide from the leaderboards."""

        def edit(player: Player) -> Player:
            return replace(
                player,
                chosen_theme=Theme(theme) if theme else player.chosen_theme,
                hidden=player.hidden if hidden is None else hidden,
                reminder_hour=read_hour(reminder) if reminder else player.reminder_hour,
            )

        async with answering(interaction) as reply:
            await settings.change(reply, edit, timezone)

    @app_commands.command()
    async def privacy(self, interaction: Interaction) -> None:
        """See, export or delete what is stored about you."""
        async with answering(interaction) as reply:
            await reply.private(privacy_screen())

    async def remind(self, user_id: int) -> Instant | None:
        while upcoming := await preferences.next_reminder(self.install, user_id):
            day, due_at = upcoming
            if due_at > self.install.now():
                return due_at
            streak = await preferences.streak_at_stake(self.install, user_id, day)
            reachable = streak is None or await self._message(user_id, day, streak)
            await preferences.note_reminded(self.install, user_id, day, reachable=reachable)
        return None

    async def _message(self, user_id: int, day: Day, streak: int) -> bool:
        screen = Screen(
            reminder(day, streak),
            [button("Play", lock.play(day), PRIMARY), button("Stop", settings.stop_reminders())],
        )
        try:
            dm = await self.bot.create_dm(discord.Object(user_id))
            await send_once(self.bot, dm.id, f"reminder:{user_id}:{day}", screen, dm_to=user_id)
        except RecipientErased:
            pass
        except discord.HTTPException as refused:
            if refused.status not in (400, 403, 404):
                raise
            return False
        return True


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Players(bot))
