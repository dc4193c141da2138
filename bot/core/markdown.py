"""Small pieces of Discord markdown that every screen uses."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from bot.core.language import DateStyle, Language
from bot.core.time import SECOND, Duration, Instant

NAME_LENGTH = 20  # in a list, so that a line fits a phone
# In letters' widths. A message holds 4,000 characters, which leaves plenty for what is around it.
LONGEST_PAGE = 1800
_MARKUP = re.compile(r"[\\*_~`|>#\[\]<:]|^-")
_BREAKS = re.compile(r"(?<=@)|(?<=\.)(?=[a-zA-Z]+/)")  # a mention, or a bare discord.gg/name
_UNPRINTABLE = ("Cc", "Cs")  # English: Unicode's names for controls and surrogates
_DIRECTION_MARKS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
# A letter that is newer than this Python has no direction, and so is taken for one of these.
_RIGHT_TO_LEFT = {"R", "AL", "AN", ""}  # English: Unicode's names for those directions
_LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT MARK}"


def cut(text: str, limit: int) -> str:
    """At most `limit` code points. A cut falls between graphemes, and is shown by an ellipsis."""
    if len(text) <= limit:
        return text
    import regex

    # \X is what a reader takes for one character, such as a flag.
    *whole, _ = regex.findall(r"\X", text[:limit])
    return "".join(whole) + "…"


def one_line(text: str, limit: int = 32) -> str:
    """Users' text on one short line, for where Markdown is not read.

    Right-to-left text would carry its neighbours along, so it gets an invisible mark at each end,
    beyond the `limit`. Unicode's isolates are meant for this, but fail in parts of Discord.
    """
    line = " ".join(text.translate(_DIRECTION_MARKS).split())
    line = cut("".join(c for c in line if unicodedata.category(c) not in _UNPRINTABLE), limit)
    is_plain = _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, line))
    return line if is_plain else f"{_LEFT_TO_RIGHT}{line}{_LEFT_TO_RIGHT}"


def escape(text: str, limit: int = 32) -> str:
    """Users' text on `one_line`, with nothing left that could format, link or ping."""
    return _BREAKS.sub("\N{ZERO WIDTH SPACE}", _MARKUP.sub(r"\\\g<0>", one_line(text, limit)))


def count(number: int, one: str, many: str = "") -> str:
    """A number with its noun, as in "2 guesses". It is English only, for the command line."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def sentences(*whole: str) -> str:
    """Joins sentences with spaces, except after Japanese punctuation, which needs none."""
    spaced = (each if each[-1] in "。！？" else f"{each} " for each in whole if each)
    return "".join(spaced).rstrip(" ")


def width(text: str) -> int:
    """The room that text takes, in letters. A Japanese character counts as two."""
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def timestamp(when: Instant, style: str = "R") -> str:
    """Markup that Discord shows in the reader's own zone. Style R is relative: "in 5 minutes"."""
    return f"<t:{when // SECOND}:{style}>"


def stopwatch(duration: Duration) -> str:
    """A duration as in "1:05" or "2:01:05"."""
    minutes, seconds = divmod(duration // SECOND, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def long_date(when: date, say: Language) -> str:
    return say.date(when, DateStyle.LONG)


@lru_cache(64)  # every press on a daily shows its date
def short_date(when: date, say: Language) -> str:
    return say.date(when, DateStyle.SHORT)


def paged(items: Iterable[str], room: int = LONGEST_PAGE) -> list[str]:
    """Puts items, one to a line, on pages that each fit a message.

    An item of several lines is split only if it is longer than a page.
    """
    pages = [""]
    for item in items:
        for part in item.splitlines() if width(item) > LONGEST_PAGE else [item]:
            if not pages[-1]:
                pages[-1] = part
            elif width(longer := f"{pages[-1]}\n{part}") <= room:
                pages[-1] = longer
            else:
                pages.append(part)
    return pages
