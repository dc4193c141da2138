"""Sends a daily DM to each player who has asked for one."""

import discord
from discord.ext import commands

from bot.app.sends import RecipientErased
from bot.core.days import Day
from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.core.time import Instant
from bot.features.daily.service import reminders
from bot.features.daily.text.post import reminder
from bot.gateway.client import Codebreaker
from bot.gateway.delivery import send_once
from bot.gateway.dm_openings import Openings
from bot.gateway.errors import ErrorCode
from bot.gateway.screen import PRIMARY, Screen, button
from cogs.accounts import ids as account_ids
from cogs.daily import ids

UNREACHABLE = (ErrorCode.DMS_CLOSED, ErrorCode.NO_SHARED_SERVER, ErrorCode.UNKNOWN_USER)


class Reminders(commands.Cog):
    def __init__(self, bot: Codebreaker) -> None:
        self.bot, self.app = bot, bot.app
        self._openings = Openings()
        bot.sweeper.handlers[JobKind.REMINDER] = self.remind

    async def remind(self, user_id: int) -> Instant | None:
        while upcoming := await reminders.upcoming(self.app, user_id):
            try:
                if again_at := await self._take_step(user_id, upcoming):
                    return again_at
            except RecipientErased:
                return None
            except discord.HTTPException as refused:
                if refused.code in UNREACHABLE:
                    await reminders.note_dms_closed(self.app, user_id)
                    return None
                if refused.code == ErrorCode.DMS_TOO_FAST:
                    self._openings.refused(self.app.now())
                elif refused.code in (ErrorCode.UNKNOWN_CHANNEL, ErrorCode.MISSING_ACCESS):
                    await reminders.note_dm_channel(self.app, user_id, None)
                raise
        return None

    async def _take_step(self, user_id: int, upcoming: reminders.Reminder) -> Instant | None:
        """Opens the DM or sends the reminder. Gives a time if the next step must wait."""
        app, now = self.app, self.app.now()
        day, wait_until, channel_id, streak, say = upcoming
        # Discord limits opening DMs, so it is done when they ask for reminders, not on the hour.
        if channel_id is None:
            if (turn_at := self._openings.take_turn(now)) > now:
                return turn_at
            channel_id = (await self.bot.create_dm(discord.Object(user_id))).id
            await reminders.note_dm_channel(app, user_id, channel_id)
            return None
        if wait_until:
            return wait_until
        if streak is not None:
            key, screen = f"reminder:{user_id}:{day}", _reminder_screen(day, streak, say)
            await send_once(self.bot, channel_id, key, screen, dm_to=user_id)
        return await reminders.note_sent(app, user_id, day)


def _reminder_screen(day: Day, streak: int, say: Language) -> Screen:
    buttons = [
        button(say("Play"), ids.play(day), PRIMARY),
        button(say("Stop"), account_ids.stop_reminders()),
    ]
    return Screen(reminder(day, streak, say), buttons, notifies=True)


async def setup(bot: Codebreaker) -> None:
    await bot.add_cog(Reminders(bot))
