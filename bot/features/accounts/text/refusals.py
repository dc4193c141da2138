"""The words for each of this feature's refusals: its cause, then the fix."""

from enum import Enum

from bot.core.language import phrase
from bot.features.accounts.rules.players import PlayerFault
from bot.features.accounts.rules.servers import SetupFault

WORDS: dict[Enum, str] = {
    SetupFault.NOT_A_TEXT_CHANNEL: phrase(
        "Where should I post? Pick a text channel, a forum or a thread with `/setup channel`."
    ),
    SetupFault.TESTED_ELSEWHERE: phrase(
        "I test text channels and forums. Run this in a text channel, or in a forum's post."
    ),
    SetupFault.TWO_ZONES: phrase("That names two time zones, {one} and {other}. Give just one."),
    SetupFault.EVERYONE_ROLE: phrase(
        "I never ping everyone. Pick a role that players can opt into."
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
    PlayerFault.STRANGER: phrase("{name} has not played here yet. Invite them to a `/duel`."),
}
