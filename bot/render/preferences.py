"""A player's own settings, and what is stored about them."""

from datetime import datetime

from bot.rules.players import Player
from bot.rules.time import SECOND, Instant
from bot.rules.typed_zone import zone_label

REMINDERS_OFF = "Reminders are off. `/settings` turns them back on."
DMS_CLOSED = (
    "⚠️ I could not DM you, so your reminder is off. "
    "Allow direct messages in this server's Privacy Settings, then pick an hour again."
)

PRIVACY = """### Your data
I store:
- your Discord id, and your display name in each server that you play in
- your tries, guesses, notes and hints, and when you played
- the streaks, ranks and ratings that follow from them
- your `/settings`, and whether you are still in each of those servers

I cannot read your messages. Each server's leaderboards show only those who play there.
-# A server's data goes 30 days after I am removed from it. Deleting yours leaves only a keyed \
hash: for a few days after a daily, a challenge or a rated duel, and while an admin bars you."""

CONFIRM_DELETE = """### Delete all your data?
Your streak, solves and ratings go for good, in every server, and you resign any open game. \
Opponents keep their results, without your name."""
DELETED = "Your data is deleted. Playing again starts afresh."
KEPT = "Nothing was deleted."
EXPORTED = "Here is all that I store about you.\n-# Times are milliseconds since 1970, in UTC."


def exported(part: int, parts: int) -> str:
    if parts == 1:
        return EXPORTED
    return f"{EXPORTED}\nThis is part {part} of {parts}. Join them in order, and then unzip that."


def summary(player: Player, now: Instant) -> str:
    clock = datetime.fromtimestamp(now // SECOND, player.zone)
    rule = "You can change zone once a week."
    if player.zone_guild_id:
        rule = "It follows your server's until you choose one."
    return (
        "### ⚙️ Your settings\n"
        f"**Time zone** {zone_label(player.zone.key)}, where it is {clock:%H:%M}\n"
        f"**Leaderboards** {'hidden' if player.hidden else 'shown'}\n"
        f"-# Your puzzle changes at midnight in this zone. {rule}"
    )


def reminder_choice(hour: int | None) -> str:
    return "No reminder" if hour is None else f"Remind me by DM at {hour:02}:00"
