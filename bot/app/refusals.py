"""The words for a refusal: its cause, then the fix.

A template names the refusal's details. A `Phrase`, or a list of them, is translated. Any other text
is a user's, and is escaped. `{when}` shows an instant as a countdown, `{starts_at}` as a date.
"""

from collections.abc import Callable, Iterable
from enum import Enum

from bot.app.context import App
from bot.app.feature import Feature
from bot.core.language import Language, Phrase, counted, phrase
from bot.core.markdown import escape, timestamp
from bot.core.refusal import Denied, Refusal
from bot.parsing import refusals as typed

APOLOGY = phrase("Sorry, something went wrong on my side. Please try again.")

GENERAL: dict[Enum, str] = typed.WORDS | {
    Denied.SERVER_ONLY: phrase("That works only in a server. Try it in one that I am in."),
    Denied.MANAGERS_ONLY: phrase("That needs the **Manage Server** permission. Ask an admin."),
    Denied.OTHER_SERVER: phrase("That belongs to another server. Use it there."),
    Denied.UNKNOWN_CONTROL: phrase("That button no longer works. Run the command again."),
    Denied.UNKNOWN_COMMAND: phrase("That command has changed. Reload Discord and try again."),
    Denied.UNUSABLE_OPTION: phrase("I cannot use “{value}” there. Pick one from the list."),
    Denied.BOT_NOT_ADDED: phrase(
        "My commands are in this server without my bot, so I cannot post or open threads. "
        "Someone with **Manage Server** can add it with this link."
    ),
    # Translators: Use External Apps is a permission in Discord.
    Denied.ONLY_PRIVATE_HERE: phrase(
        "Discord shows my replies here only to you, so nobody else would see that. "
        "Ask an admin for **Use External Apps**, or try another channel."
    ),
    Denied.CANNOT_WRITE_HERE: phrase(
        "You cannot write in this channel. Start the game in another."
    ),
    Denied.ALLOWANCE_USED_UP: counted(
        "You have started {most} game this hour. Try again {when}.",
        "You have started {most} games this hour. Try again {when}.",
        "most",
    ),
    Denied.MADE_ENOUGH: phrase(
        "You can make or print only {most} locks an hour. Try again {when}."
    ),
    Denied.STILL_THINKING: phrase(
        "I am still working on the last thing that you asked for. Try again once it has come."
    ),
    Denied.TOO_BUSY: phrase("I have too much to work out just now. Try again in a minute."),
}


def explain(
    refusal: Refusal,
    features: Iterable[Feature[App]],
    quote: Callable[[str], str] = lambda text: escape(text, 120),
    *,
    say: Language,
) -> str:
    """Puts a refusal into the player's language. `quote` makes a user's own text safe to show."""

    def shown(name: str, value: object) -> object:
        if isinstance(value, int) and name == "when":
            return timestamp(value)
        if isinstance(value, int) and name == "starts_at":
            return timestamp(value, "F")
        if isinstance(value, Phrase):
            return say(value)
        if isinstance(value, list) and all(isinstance(each, Phrase) for each in value):
            return say.listed(map(say, value))
        return quote(value) if isinstance(value, str) else value

    details = {name: shown(name, value) for name, value in refusal.details.items()}
    words = GENERAL | {reason: text for each in features for reason, text in each.refusals.items()}
    return say(words[refusal.reason], **details)
