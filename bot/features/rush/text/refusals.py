"""Why a rush could not be opened, joined or looked at."""

from enum import Enum

from bot.core.language import counted, phrase
from bot.features.rush.rules.event import RushFault

WORDS: dict[Enum, str] = {
    RushFault.GONE: phrase("That rush is gone. Start another with `/rush`."),
    RushFault.OVER: phrase("That rush is over. Start another with `/rush`."),
    RushFault.BAD_MINUTES: counted(
        "A rush lasts {least} to {most} minute. Pick a number between.",
        "A rush lasts {least} to {most} minutes. Pick a number between.",
        "most",
    ),
    # Translators: {when} is a countdown, such as "in 2 minutes" or "1 minute ago".
    RushFault.CHANNEL_BUSY: phrase(
        "This channel has a rush then, with its start {when}. Join that, or use another channel."
    ),
    # Translators: {starts_at} has a weekday, a date and a time.
    RushFault.CLASHES: phrase(
        "This channel has a rush then, on {starts_at}. Pick another time, or use another channel."
    ),
    # Translators: That many rushes.
    RushFault.TOO_MANY_SCHEDULED: counted(
        "This server has {most} scheduled. Cancel one in `/setup` first.",
        "This server has {most} scheduled. Cancel one in `/setup` first.",
        "most",
    ),
    RushFault.WEEKLY_NEEDS_A_START: phrase("Say when it repeats, such as `starts:friday 8pm`."),
    RushFault.ONLY_SOLO_HERE: phrase(
        "I can run a race only in a server that I am in. Here, try `/rush solo:True`."
    ),
    RushFault.SOLO_STARTS_NOW: phrase(
        "A solo rush starts at once. Leave out `starts` and `weekly`."
    ),
    RushFault.MANAGERS_SCHEDULE: phrase(
        "Scheduling needs **Manage Server**. A plain `/rush` starts in a minute."
    ),
    RushFault.NOT_YOURS: phrase("Only its host, before the start, or an admin can cancel it."),
    RushFault.NOT_OVER: phrase("Others are still racing on these locks. Look again when it ends."),
    # Translators: In bold is the button "Again".
    RushFault.DID_NOT_PLAY: phrase("You did not play in this one. Press **Again** for another."),
    RushFault.LOCKS_ERASED: phrase("A rush's locks are kept for 30 days, and these have gone."),
    # Translators: In bold is the button "My run".
    RushFault.NO_HELP: phrase(
        "A rush has no hints. Its walkthroughs are under **My run** when it ends."
    ),
    RushFault.LOCK_IN_PLAY: phrase(
        "That lock is in a rush that is still running. Try when it ends."
    ),
    # Translators: {names} lists permissions.
    RushFault.MISSING_PERMISSIONS: phrase(
        "I need {names} here. Ask an admin, or use `/rush solo:True`."
    ),
    RushFault.NOT_IN_THREAD: phrase(
        "I am not in this private thread. Mention me here to add me, then try again."
    ),
    RushFault.UNREADABLE_START: phrase(
        "I could not read “{text}” as a start. Try `20:00`, `friday 8pm` or `in 2 hours`."
    ),
    RushFault.START_HAS_PASSED: phrase(
        "That time has passed. Pick a later one. Unless you name a zone, it is this server's."
    ),
    RushFault.START_TOO_FAR: counted(
        "That is over {days} day away. Pick a sooner time.",
        "That is over {days} days away. Pick a sooner time.",
        "days",
    ),
}
