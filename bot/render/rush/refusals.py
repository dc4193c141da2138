"""Why a rush could not be opened, joined or looked at."""

from enum import Enum

from bot.rules.rush.event import RushFault

WORDS: dict[Enum, str] = {
    RushFault.GONE: "That rush is gone. Start another with `/rush`.",
    RushFault.OVER: "That rush is over. Start another with `/rush`.",
    RushFault.BAD_MINUTES: "A rush lasts {least} to {most} minutes. Pick a number between.",
    RushFault.CHANNEL_BUSY: (
        "This channel has a rush then, with its start {when:R}. Join that, or use another channel."
    ),
    RushFault.TOO_MANY_SCHEDULED: "This server has {most} scheduled. Cancel one in `/setup` first.",
    RushFault.WEEKLY_NEEDS_A_START: "Say when it repeats, such as `starts:friday 8pm`.",
    RushFault.SOLO_STARTS_NOW: "A solo rush starts at once. Leave out `starts` and `weekly`.",
    RushFault.MANAGERS_SCHEDULE: "Scheduling needs **Manage Server**. A plain `/rush` starts now.",
    RushFault.NOT_YOURS: "Only its host, before the start, or an admin can cancel it.",
    RushFault.NOT_OVER: "Others are still racing on these locks. Look again when it ends.",
    RushFault.DID_NOT_PLAY: "You did not play in this one. Press **Again** for another.",
    RushFault.LOCKS_ERASED: "A rush's locks are kept for 30 days, and these have gone.",
    RushFault.NO_HELP: "A rush has no hints. Its walkthroughs are under **My run** when it ends.",
    RushFault.LOCK_IN_PLAY: "That lock is in a rush that is still running. Try when it ends.",
    RushFault.MISSING_PERMISSIONS: "I need {names} here. Ask an admin, or use `/rush solo:True`.",
    RushFault.UNREADABLE_START: (
        "I could not read “{text}” as a start. Try `20:00`, `friday 8pm` or `in 2 hours`."
    ),
    RushFault.START_HAS_PASSED: "That time has passed in this server's zone. Pick a later one.",
    RushFault.START_TOO_FAR: "That is over {days} days away. Pick a sooner time.",
}
