"""What is a player's own: settings, reminders and data."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.sends import RecipientErased
from bot.core.days import Day
from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.core.themes import Theme
from bot.core.time import Instant
from bot.features.accounts.rules.players import Player
from bot.features.accounts.service import preferences
from bot.features.accounts.service.zones import move_followers
from bot.features.daily.text.post import reminder
from bot.features.privacy.service.privacy import purge, resume_deletion
from bot.gateway.client import Codebreaker
from bot.gateway.delivery import send_once
from bot.gateway.dm_openings import Openings
from bot.gateway.error_codes import ErrorCode
from bot.gateway.incoming import Interaction
from bot.gateway.languages import chosen_language
from bot.gateway.reply import answering
from bot.gateway.screen import PRIMARY, Screen, button
from cogs.accounts import ids, settings
from cogs.accounts.options import choices, complete_zone, language_choices
from cogs.locks import ids as lock_ids
from cogs.privacy.screens import privacy_screen

UNREACHABLE = (ErrorCode.DMS_CLOSED, ErrorCode.NO_SHARED_SERVER, ErrorCode.UNKNOWN_USER)


class Players(commands.Cog):
    def __init__(self, bot: Codebreaker) -> None:
        self.bot, self.app = bot, bot.app
        self._openings = Openings()
        bot.sweeper.handlers[JobKind.REMINDER] = self.remind
        bot.sweeper.handlers[JobKind.ERASE_PLAYER] = partial(resume_deletion, bot.app)
        bot.sweeper.handlers[JobKind.PURGE] = partial(purge, bot.app)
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
        theme: str | None = None,
        hidden: bool | None = None,
        reminder: str | None = None,
        mentions: bool | None = None,
        language: str | None = None,
    ) -> None:
        """Set your time zone, language, theme and reminder, or hide from the leaderboards."""

        def edit(player: Player) -> Player:
            return replace(
                player,
                chosen_theme=Theme(theme) if theme else player.chosen_theme,
                hidden=player.hidden if hidden is None else hidden,
                mentions=player.mentions if mentions is None else mentions,
                chosen_language=chosen_language(language) if language else player.chosen_language,
            )

        async with answering(interaction) as reply:
            await settings.change_each(reply, edit, timezone, reminder)

    @app_commands.command()
    async def privacy(self, interaction: Interaction) -> None:
        """See, export or delete what is stored about you."""
        async with answering(interaction) as reply:
            await reply.private(privacy_screen(reply.say))

    async def remind(self, user_id: int) -> Instant | None:
        while upcoming := await preferences.reminder(self.app, user_id):
            try:
                if again_at := await self._take_step(user_id, upcoming):
                    return again_at
            except RecipientErased:
                return None
            except discord.HTTPException as refused:
                if refused.code in UNREACHABLE:
                    day = upcoming.day
                    await preferences.note_reminded(self.app, user_id, day, reachable=False)
                    return None
                if refused.code == ErrorCode.DMS_TOO_FAST:
                    self._openings.refused(self.app.now())
                elif refused.code in (ErrorCode.UNKNOWN_CHANNEL, ErrorCode.MISSING_ACCESS):
                    await preferences.note_dm_channel(self.app, user_id, None)
                raise
        return None

    async def _take_step(self, user_id: int, upcoming: preferences.Reminder) -> Instant | None:
        """Gives a time if the next step must wait."""
        app, now = self.app, self.app.now()
        day, wait_until, channel_id, streak, say = upcoming
        # Opened as soon as they ask for reminders, and not with everyone else's on the hour.
        if channel_id is None:
            if (turn_at := self._openings.take_turn(now)) > now:
                return turn_at
            channel_id = (await self.bot.create_dm(discord.Object(user_id))).id
            await preferences.note_dm_channel(app, user_id, channel_id)
            return None
        if wait_until:
            return wait_until
        if streak is not None:
            key, screen = f"reminder:{user_id}:{day}", _reminder_screen(day, streak, say)
            await send_once(self.bot, channel_id, key, screen, dm_to=user_id)
        return await preferences.note_reminded(app, user_id, day, reachable=True)


def _reminder_screen(day: Day, streak: int, say: Language) -> Screen:
    buttons = [
        button(say("Play"), lock_ids.play(day), PRIMARY),
        button(say("Stop"), ids.stop_reminders()),
    ]
    return Screen(reminder(day, streak, say), buttons, notifies=True)


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Players(bot))
