"""The lines of a paste, and the ways to refuse one."""

import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

from bot.core.refusal import Refusal
from bot.features.locks.rules.puzzle import Digits

LENGTHS = range(3, 7)


class BadLock(Enum):
    TOO_LONG = auto()
    NO_CLUES = auto()
    TOO_MANY_CLUES = auto()
    UNCLEAR_ROW = auto()
    WRONG_LENGTH = auto()
    MIXED_LENGTHS = auto()
    HIDDEN_DIGITS = auto()
    NUMBERED_ROWS = auto()


@dataclass(frozen=True, slots=True)
class Line:
    """A line as it was typed, or a part of one."""

    number: int
    typed: str

    def refusal(self, reason: BadLock = BadLock.UNCLEAR_ROW, **details: object) -> Refusal:
        return Refusal(reason, line=self.number, row=self.typed, **details)

    def wrong_length(self, guess: Digits) -> Refusal:
        least, most = LENGTHS[0], LENGTHS[-1]
        return self.refusal(BadLock.WRONG_LENGTH, typed=len(guess), least=least, most=most)


def lines_of(text: str) -> list[Line]:
    """The lines that are not blank, numbered as they were typed, with their accents composed."""
    text = unicodedata.normalize("NFC", text)
    lines = (Line(number, typed.strip()) for number, typed in enumerate(text.splitlines(), 1))
    return [line for line in lines if line.typed]
