"""The words of `/settings`."""

from datetime import datetime

from bot.core.language import Language, phrase
from bot.core.markdown import sentences
from bot.core.time import SECOND, Instant
from bot.core.zones import zone_label
from bot.features.accounts.rules.players import Player

REMINDERS_OFF = phrase("Reminders are off. `/settings` turns them back on.")
DMS_CLOSED = phrase(
    "⚠️ I could not DM you, so your reminder is off. "
    "Allow direct messages in this server's Privacy Settings, then pick an hour again."
)


def summary(player: Player, now: Instant, say: Language) -> str:
    zone = say(
        "**Time zone** {zone}, where it is {time}",
        zone=zone_label(player.zone.key),
        time=f"{datetime.fromtimestamp(now // SECOND, player.zone):%H:%M}",
    )
    ranked = say("**Leaderboards** hidden") if player.hidden else say("**Leaderboards** shown")
    rule = say("You can change zone once a week.")
    if player.zone_guild_id:
        rule = say("It follows your server's until you choose one.")
    note = sentences(say("Your puzzle changes at midnight in this zone."), rule)
    return f"### ⚙️ {say('Your settings')}\n{zone}\n{ranked}\n-# {note}"


def reminder_choice(hour: int | None, say: Language) -> str:
    if hour is None:
        return say("No reminder")
    return say("Remind me by DM at {time}", time=f"{hour:02}:00")
