"""The words of `/privacy`."""

from bot.core.language import Language, phrase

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
IN_GROUPS = phrase(
    "-# In a group DM or a server that I am not in, I keep your name and games for 30 days. "
    "I can take your name off a message there only when someone presses one of its buttons."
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
