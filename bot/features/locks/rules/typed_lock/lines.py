"""The lines of a paste, and the ways to refuse one."""

import re
import unicodedata
from enum import Enum, auto

from msgspec import Struct

from bot.core.refusal import Refusal
from bot.core.tiles import without_tiles
from bot.features.locks.rules.conditions import Condition
from bot.features.locks.rules.puzzle import Clue, Digits, Twist

MAX_LOCK_TEXT = 4000
LENGTHS = range(3, 7)
# What a copied board has over its keys: the dial, and the digits that are possible in each place.
_DIAL = r"(# )?((\d|＿|<?:(empty|next):(\d+>)?)([\N{EN SPACE}\N{EM SPACE}]|$)){3,5}"
_POSSIBLE = r"(-# )?(`?([1·][2·][3·][4·][5·]|[6·][7·][8·][9·][0·])`?( |$)){3,5}"
_NOT_CLUES = re.compile(f"{_DIAL}|{_POSSIBLE}")
_WIDELY_SPACED = re.compile(r"\d([\N{EN SPACE}\N{EM SPACE}]\d)+")


class BadLock(Enum):
    TOO_LONG = auto()
    NO_CLUES = auto()
    TOO_MANY_CLUES = auto()
    UNCLEAR_ROW = auto()
    WRONG_LENGTH = auto()
    MIXED_LENGTHS = auto()
    HIDDEN_DIGITS = auto()
    NUMBERED_ROWS = auto()


class Line(Struct, frozen=True):
    """A line as it was typed, or a part of one."""

    number: int
    typed: str

    def refusal(self, reason: BadLock = BadLock.UNCLEAR_ROW, **details: object) -> Refusal:
        return Refusal(reason, line=self.number, row=self.typed, **details)

    def wrong_length(self, guess: Digits) -> Refusal:
        least, most = LENGTHS[0], LENGTHS[-1]
        return self.refusal(BadLock.WRONG_LENGTH, typed=len(guess), least=least, most=most)


class Paste(Struct, frozen=True):
    clues: tuple[Clue, ...]
    ignored: tuple[Line, ...]
    twist: Twist | None = None
    conditions: tuple[Condition, ...] = ()


def lines_of(text: str) -> list[Line]:
    """The lines that could say something, numbered as typed, with their accents composed."""
    text = unicodedata.normalize("NFC", without_tiles(text))
    numbered = (Line(number, typed.strip()) for number, typed in enumerate(text.splitlines(), 1))
    lines = [line for line in numbered if line.typed]
    of_a_board = {line for line in lines if _NOT_CLUES.fullmatch(line.typed)}
    # A clue's digits may be spaced as a dial's are. But a board has one dial, below its clues.
    spaced = [line for line in lines if _WIDELY_SPACED.fullmatch(line.typed)]
    if spaced[1:] or spaced == lines[:1]:
        of_a_board -= set(spaced)
    return [line for line in lines if line not in of_a_board]
