"""Why a typed zone, time or date was turned down."""

from enum import Enum

from bot.language import phrase
from bot.rules.typed_date import BadDate
from bot.rules.typed_time import BadTime
from bot.rules.typed_zone import BadZone

WORDS: dict[Enum, str] = {
    BadTime.UNREADABLE: phrase("I cannot read “{text}” as a time. Try `9am`, `09:00` or `21.30`."),
    BadTime.NOT_ON_THE_HOUR: phrase("Reminders come on the hour. Try `{hour:02}:00`."),
    BadTime.BETWEEN_HOURS: phrase(
        "That is {hour:02}:{minute:02} where you are, and reminders come on the hour. "
        "Try `{hour:02}:00`."
    ),
    BadZone.UNKNOWN: phrase(
        "I do not know the time zone “{text}”. Try a big city near you, or `UTC+2`."
    ),
    BadZone.NEARLY: phrase("I do not know the time zone “{text}”. Did you mean {zone}?"),
    BadZone.AMBIGUOUS: phrase("“{text}” could be more than one time zone. Which is yours?"),
    BadZone.NO_SUCH_OFFSET: phrase(
        "No clock is set to “{text}”. Offsets run from `UTC-12` to `UTC+14`, in quarter hours."
    ),
    BadDate.UNREADABLE: phrase(
        "I cannot read “{text}” as a date. Try `5 March`, `yesterday` or a puzzle's number."
    ),
    BadDate.AMBIGUOUS: phrase("That could be {one} or {other}. Type the month's name."),
    BadDate.DAY_OR_NUMBER: phrase(
        "That could be {date} or puzzle #{number}. Type `{date}` or `#{number}`."
    ),
}
