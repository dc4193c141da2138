"""The bot's languages: English, which is in the source, and a catalogue for each of the others.

    say("Play")
    say("Rank {place:,} of {players:,}", place=3, players=1200)
    say.plural("{n:,} try", "{n:,} tries", tries)
    say.within("a page", "Next")  # a context, for words that mean two things

Words that are kept in a constant or a table are marked with `phrase` or `counted`, and said later.
"""

import gettext
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from enum import Enum
from functools import cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO
from string import Formatter
from typing import Literal

from babel import Locale, dates, lists, numbers

CHOICE = "a choice in a command"  # the context of the phrases that name a slash command's choices


class Phrase(str):
    """English text that is marked for translation, to be translated where it is shown."""

    context = ""
    singular = ""  # set if the phrase is a plural
    counting = "n"  # the placeholder whose value picks the singular or the plural


def phrase(text: str, context: str = "") -> Phrase:
    """Marks text for translation. A `context` tells apart words that mean two things."""
    marked = Phrase(text)
    marked.context = context
    return marked


def counted(one: str, many: str, counting: str = "n") -> Phrase:
    """Marks a singular and a plural. The value named by `counting` picks between them."""
    marked = Phrase(many)
    marked.singular, marked.counting = one, counting
    return marked


class DateStyle(Enum):
    """A way to write a date: its CLDR skeleton for other languages, and its English pattern."""

    LONG = "yMMMMEEEEd", "EEEE d MMMM y"
    SHORT = "MMMEd", "E d MMM"
    SHORT_WITH_YEAR = "yMMMEd", "E d MMM y"
    DAY = "MMMMd", "d MMMM"
    SHORT_DAY = "MMMd", "d MMM"
    MONTH_WITH_YEAR = "yMMMM", "MMMM y"
    MONTH = "", "LLLL"
    SHORT_MONTH = "", "LLL"
    WEEKDAY = "", "ccc"


class Language:
    """Translates and formats text in one language. An instance is usually named `say`."""

    def __init__(self, code: str, catalogue: Traversable | None = None) -> None:
        """`code` is Discord's, such as pt-BR, or the first part of several, such as es."""
        self.code, self._catalogue = code, catalogue

    def __repr__(self) -> str:
        return f"Language({self.code!r})"

    def __call__(self, text: str, /, **values: object) -> str:
        if isinstance(text, Phrase) and text.singular:
            number = values[text.counting]
            assert isinstance(number, int)
            return self._counted(text.singular, text, number, values)
        if isinstance(text, Phrase) and text.context:
            return self.within(text.context, text, **values)
        return self._filled(self._translations.gettext(text), text, values)

    def within(self, context: str, text: str, /, **values: object) -> str:
        """Translates words whose translation depends on what they are about, such as "a lock"."""
        return self._filled(self._translations.pgettext(context, text), text, values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self._counted(one, many, n, {"n": n, **values})

    def listed(self, items: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
        """Joins items as in "1, 2 and 3"."""
        items = list(items)
        if self.code == "ja" and style == "standard":  # Babel's 、 would read as a clause's end
            return ("と" if len(items) == 2 else "・").join(items)
        return lists.format_list(items, style, self.locale if self._catalogue else _BRITISH)

    def number(self, number: float, spec: str = ",") -> str:
        """Formats a number by a Python `spec`, such as "," or "+.2f", in the local style."""
        if not (self._catalogue and (found := re.fullmatch(r",|(\+?)\.(\d)f", spec))):
            return format(number, spec)
        pattern = f"0.{'0' * int(found[2])}".rstrip(".") if found[2] else "#,##0"
        signed = f"+{pattern};-{pattern}" if found[1] else pattern
        return numbers.format_decimal(number, signed, self.locale)

    def date(self, when: date, style: DateStyle) -> str:
        skeleton, pattern = style.value
        if self._catalogue is None or not skeleton:
            return dates.format_date(when, pattern, self.locale)
        if style is DateStyle.LONG:
            return dates.format_date(when, "full", self.locale)
        return dates.format_skeleton(skeleton, when, locale=self.locale)

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.code, sep="-")

    @cached_property
    def name(self) -> str:
        """The language's name for itself, such as "Deutsch".

        Every start needs them all, so it is taken from the catalogue's Language-Team if possible:
        Babel would load the whole locale for it.
        """
        if self._catalogue is None:
            return "English"
        named = re.search(rb'^"Language-Team: ([^<\\]+)', self.source, re.MULTILINE)
        if named and (name := named[1].decode().strip()):
            return name
        return capitalised(self.locale.get_display_name() or self.code)

    @property
    def source(self) -> bytes:
        """The catalogue as it is written. English has none."""
        return self._catalogue.read_bytes() if self._catalogue else b""

    @cached_property
    def _translations(self) -> gettext.NullTranslations:
        """The .po file, compiled in memory so that installing needs no gettext tools."""
        if self._catalogue is None:
            return gettext.NullTranslations()
        from babel.messages.mofile import write_mo
        from babel.messages.pofile import read_po

        write_mo(compiled := BytesIO(), read_po(BytesIO(self.source), locale=self.locale))
        return gettext.GNUTranslations(BytesIO(compiled.getvalue()))

    def _counted(self, one: str, many: str, n: int, values: dict[str, object]) -> str:
        english = one if n == 1 else many
        return self._filled(self._translations.ngettext(one, many, n), english, values)

    def _filled(self, translated: str, english: str, values: dict[str, object]) -> str:
        if not values:
            return str(translated)
        if self._catalogue:
            with suppress(LookupError, ValueError):  # a faulty translation falls back to English
                return _Numbers(self).format(translated, **values)
        return english.format(**values)


class _Numbers(Formatter):
    def __init__(self, language: Language) -> None:
        self._language = language

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, int | float):
            return self._language.number(value, format_spec)
        return format(value, format_spec)


def capitalised(text: str) -> str:
    """Capitalises the first letter and, unlike `str.capitalize`, leaves the others alone."""
    return text[:1].upper() + text[1:]


_BRITISH = Locale("en", "GB")  # whose lists have no comma before "and"
_CATALOGUES = {
    file.name.removesuffix(".po"): file
    for file in (files("bot") / "locales").iterdir()
    if file.name.endswith(".po")
}

ENGLISH = Language("en")
LANGUAGES = {"en": ENGLISH} | {
    code: Language(code, _CATALOGUES[code]) for code in sorted(_CATALOGUES)
}


def language_for(*locales: str | None) -> Language:
    """The language for the first Discord locale that is set. English if the bot lacks it."""
    code = next(filter(None, locales), "")
    return LANGUAGES.get(code) or LANGUAGES.get(code.partition("-")[0], ENGLISH)


def titled(title: str, details: str, say: Language) -> str:
    # Translators: Only the colon is yours, as in "Duel: Ann vs Bob".
    return say("{title}: {details}", title=title, details=details)
