"""The words for a refusal: its cause, then the fix.

A template names the refusal's details. Text is taken to be a user's, and is escaped. `{when:R}`
shows an instant as a countdown, and `{n:try/tries}` or `{n:digit/}` a number with its noun.
"""

from collections.abc import Callable
from enum import Enum
from string import Formatter

from bot.render.breaker import refusals as breaker
from bot.render.lock import refusals as lock
from bot.render.text import count, escape, timestamp
from bot.rules.refusal import Refusal

WORDS: dict[Enum, str] = {**lock.WORDS, **breaker.WORDS}


class _Details(Formatter):
    def __init__(self, quote: Callable[[str], str]) -> None:
        self._quote = quote

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, int) and format_spec == "R":
            return timestamp(value)
        if isinstance(value, int) and "/" in format_spec:
            return count(value, *format_spec.split("/"))
        return self._quote(value) if isinstance(value, str) else format(value, format_spec)


def explain(refusal: Refusal, quote: Callable[[str], str] = lambda text: escape(text, 80)) -> str:
    return _Details(quote).format(WORDS[refusal.reason], **refusal.details)
