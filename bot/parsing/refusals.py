"""Why a typed zone, time or date was turned down."""

from enum import Enum, auto

from bot.core.language import phrase


class BadTime(Enum):
    UNREADABLE = auto()
    NOT_ON_THE_HOUR = auto()
    BETWEEN_HOURS = auto()


class BadZone(Enum):
    UNKNOWN = auto()
    NEARLY = auto()
    AMBIGUOUS = auto()
    NO_SUCH_OFFSET = auto()


class BadDate(Enum):
    UNREADABLE = auto()
    AMBIGUOUS = auto()
    DAY_OR_NUMBER = auto()


WORDS: dict[Enum, str] = {
    # Translators: Give examples as your players type them. Each must really be read as a time.
    BadTime.UNREADABLE: phrase("I cannot read “{text}” as a time. Try `9am`, `09:00` or `21.30`."),
    BadTime.NOT_ON_THE_HOUR: phrase("Reminders come on the hour. Try `{hour:02}:00`."),
    BadTime.BETWEEN_HOURS: phrase(
        "That is {hour:02}:{minute:02} where you are, and reminders come on the hour. "
        "Try `{hour:02}:00`."
    ),
    # Translators: Keep `UTC+2` as it is, since it must be read when typed.
    BadZone.UNKNOWN: phrase(
        "I do not know the time zone “{text}”. Try a big city near you, or `UTC+2`."
    ),
    # Translators: {zone} is a name such as Europe/London.
    BadZone.NEARLY: phrase("I do not know the time zone “{text}”. Did you mean {zone}?"),
    BadZone.AMBIGUOUS: phrase("“{text}” could be more than one time zone. Which is yours?"),
    BadZone.NO_SUCH_OFFSET: phrase(
        "No clock is set to “{text}”. Offsets run from `UTC-12` to `UTC+14`, in quarter hours."
    ),
    # Translators: Give examples in your language. Each must really be read as a date.
    BadDate.UNREADABLE: phrase(
        "I cannot read “{text}” as a date. Try `5 March`, `yesterday` or a puzzle's number."
    ),
    # Translators: {one} and {other} are dates, such as 5 March.
    BadDate.AMBIGUOUS: phrase("That could be {one} or {other}. Type the month's name."),
    # Translators: {date} is as in 5 March. Keep what is in backticks, since it is to be typed.
    BadDate.DAY_OR_NUMBER: phrase(
        "That could be {date} or puzzle #{number}. Type `{date}` or `#{number}`."
    ),
}
