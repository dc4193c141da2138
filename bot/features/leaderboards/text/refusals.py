"""The words for each of this feature's refusals: its cause, then the fix."""

from enum import Enum

from bot.core.language import phrase
from bot.features.leaderboards.rules.leaderboards import LeaderboardFault
from bot.features.leaderboards.rules.podiums import RoleFault

WORDS: dict[Enum, str] = {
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
    LeaderboardFault.NO_RESULT: phrase(
        "They have no result here for puzzle #{day}. Check the date, and which lock."
    ),
    LeaderboardFault.NOT_BARRED: phrase("They are not barred, so there is nothing to undo."),
}
