"""The words for a refusal: its cause, then the fix.

A template names the refusal's details. A `Phrase`, or a list of them, is translated. Any other text
is a user's, and is escaped. `{when}` shows an instant as a countdown, `{starts_at}` as a date.
"""

from collections.abc import Callable
from enum import Enum

from bot.core.access import Denied
from bot.core.allowance import AllowanceFault
from bot.core.language import Language, Phrase, counted, phrase
from bot.core.markdown import escape, timestamp
from bot.core.refusal import Refusal
from bot.features.accounts.rules.players import PlayerFault
from bot.features.accounts.rules.servers import SetupFault
from bot.features.leaderboards.rules.leaderboards import LeaderboardFault
from bot.features.leaderboards.rules.podiums import RoleFault
from bot.features.locks.text import refusals as lock
from bot.features.matches.text import refusals as match
from bot.features.pegs.text import refusals as breaker
from bot.features.rush.text import refusals as rush
from bot.parsing import refusals as typed

APOLOGY = phrase("Sorry, something went wrong on my side. Please try again.")

_PEOPLE: dict[Enum, str] = {
    Denied.SERVER_ONLY: phrase("That works only in a server. Try it in one that I am in."),
    Denied.MANAGERS_ONLY: phrase("That needs the **Manage Server** permission. Ask an admin."),
    Denied.OTHER_SERVER: phrase("That belongs to another server. Use it there."),
    Denied.UNKNOWN_CONTROL: phrase("That button no longer works. Run the command again."),
    Denied.UNKNOWN_COMMAND: phrase("That command has changed. Reload Discord and try again."),
    Denied.UNUSABLE_OPTION: phrase("I cannot use “{value}” there. Pick one from the list."),
    Denied.BOT_NOT_ADDED: phrase(
        "My commands were added to this server without my bot, so I cannot post, rank players or "
        "open threads. Someone with **Manage Server** can add it with this link. "
        "`/daily` and `/play private:True` work without it."
    ),
    Denied.CANNOT_WRITE_HERE: phrase(
        "You cannot write in this channel. Start the game in another."
    ),
    AllowanceFault.USED_UP: counted(
        "You have started {most} game this hour. Try again {when}.",
        "You have started {most} games this hour. Try again {when}.",
        "most",
    ),
    Denied.STILL_THINKING: phrase(
        "I am still working on the last thing that you asked for. Try again once it has come."
    ),
    Denied.TOO_BUSY: phrase("I have too much to work out just now. Try again in a minute."),
    SetupFault.NOT_A_TEXT_CHANNEL: phrase(
        "I cannot post here. Pick a text channel with `/setup channel`."
    ),
    SetupFault.TESTED_ELSEWHERE: phrase(
        "I post and open threads in text channels. Run this in one."
    ),
    SetupFault.TWO_ZONES: phrase("That names two time zones, {one} and {other}. Give just one."),
    SetupFault.EVERYONE_ROLE: phrase(
        "I never ping everyone. Pick a role that players can opt into."
    ),
    RoleFault.GONE: phrase("The champion's role is gone. Pick another."),
    RoleFault.NOT_ASSIGNABLE: phrase(
        "Nobody can be given that role by hand. Make a plain one for it."
    ),
    RoleFault.MODERATES: phrase(
        "That role has {names}, and winning must give no power. Pick a plain role, or remove that."
    ),
    RoleFault.OUTRANKS: phrase(
        "That role has a rank above a moderator's, and winning must give no power. "
        "Pick a lower one."
    ),
    RoleFault.BEYOND_THE_ADMIN: phrase(
        "You could not give that role by hand: it takes **Manage Roles**, and a role above it. "
        "Pick a lower one, or ask the owner."
    ),
    RoleFault.ADMIN_CHANGED: phrase(
        "Whoever chose the champion's role can no longer give it, so it waits. Pick it again."
    ),
    RoleFault.BOT_LACKS_PERMISSION: phrase(
        "I need **Manage Roles** to pass on the champion's role."
    ),
    RoleFault.ABOVE_THE_BOT: phrase(
        "The champion's role is above mine. Drag mine higher under Server Settings, Roles."
    ),
    RoleFault.IS_PINGED: phrase(
        "One role cannot be both the daily's ping and the champion's prize. Pick another."
    ),
    RoleFault.NEEDS_2FA: phrase(
        "This server requires two-factor authentication to manage roles. Whoever owns this bot "
        "must turn it on for their own Discord account, under User Settings, My Account."
    ),
    RoleFault.NOT_MADE: phrase(
        "Discord would not make another role here. Delete one that is unused, or pick one."
    ),
    PlayerFault.ASKED_IN_A_DM: phrase(
        "I show other players' stats only in a server. Ask in one where they play."
    ),
    PlayerFault.ZONE_CHANGED_LATELY: phrase(
        "You can change time zone once a week. Try again {when}."
    ),
    PlayerFault.ZONE_SKIPS_A_DAY: phrase(
        "It is already tomorrow there, so your streak would miss a day. "
        "Solve today's puzzle first, then change your time zone."
    ),
    PlayerFault.HIDDEN: phrase("{name} keeps their stats private."),
    PlayerFault.STRANGER: phrase(
        "{name} has not played in this server yet. Invite them to a `/duel`."
    ),
    LeaderboardFault.NO_RESULT: phrase(
        "They have no result here for puzzle #{day}. Check the date, and which lock."
    ),
    LeaderboardFault.NOT_BARRED: phrase("They are not barred, so there is nothing to undo."),
}

WORDS = lock.WORDS | breaker.WORDS | match.WORDS | rush.WORDS | typed.WORDS | _PEOPLE


def explain(
    refusal: Refusal,
    quote: Callable[[str], str] = lambda text: escape(text, 120),
    *,
    say: Language,
) -> str:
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
    return say(WORDS[refusal.reason], **details)
