"""A player's own settings, and what is stored about them."""

from datetime import datetime

from bot.core.language import Language, phrase
from bot.core.markdown import sentences
from bot.core.time import SECOND, Instant
from bot.features.accounts.rules.players import Player
from bot.parsing.zones import zone_label

REMINDERS_OFF = phrase("Reminders are off. `/settings` turns them back on.")
DMS_CLOSED = phrase(
    "⚠️ I could not DM you, so your reminder is off. "
    "Allow direct messages in this server's Privacy Settings, then pick an hour again."
)

PRIVACY = phrase(
    """### Your data
I store:
- your Discord id and language, and your display name in each server that you play in
- your tries, guesses, notes and hints, and when you played
- the streaks, ranks and ratings that follow from them
- your `/settings`, and whether you are still in each of those servers

I cannot read your messages. Each server's leaderboards show only those who play there.
-# A server's data goes 30 days after I am removed from it. Deleting yours leaves only a keyed \
hash: for a few days after a daily, a challenge or a rated duel, and while an admin bars you."""
)
CONFIRM_DELETE = phrase(
    """### Delete all your data?
Your streak, solves and ratings go for good, in every server, and you resign any open game. \
Opponents keep their results, without your name."""
)
DELETED = phrase("Your data is deleted. Playing again starts afresh.")
KEPT = phrase("Nothing was deleted.")
EXPORTED = phrase(
    "Here is all that I store about you.\n-# Times are milliseconds since 1970, in UTC."
)


def exported(part: int, parts: int, say: Language) -> str:
    if parts == 1:
        return say(EXPORTED)
    return f"{say(EXPORTED)}\n" + say(
        "This is part {part} of {parts}. Join them in order, and then unzip that.",
        part=part,
        parts=parts,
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
