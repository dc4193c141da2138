"""Reading a whole lock puzzle as people pass it around."""

import calendar
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from bot.rules.lock.puzzle import Clue, Digits
from bot.rules.lock.typed_code import plain_digits
from bot.rules.lock.typed_feedback import Mark, read_feedback, sounds_like_feedback, verdicts
from bot.rules.refusal import Refusal

MAX_LOCK_TEXT = 4000
MAX_CLUES = 12
LENGTHS = range(3, 7)

_MONTHS = "|".join(name.lower() for name in (*calendar.month_name, *calendar.month_abbr) if name)
_LABEL = re.compile(
    r"\b(?:clue|hint|row|guess|try|attempt|line) ?#? ?\d\d?(?:[:.)]|$| [-–—] | (?=\d{3}))"
)
_BULLET = re.compile(r"^\W{0,4}(?:\d\d?|[a-z]|[ivx]{2,4})[.):](?: |$|(?=\d{3}))(?!\W*\d[.)])")
_LATER_BULLET = re.compile(r" \d\d?[.)] (?=\W*\d)")
_NOT_A_GUESS = re.compile(
    r"(?<!\d)\d+(?:\.\d+)? ?%|https?://\S+"
    r"|\b\d{4}-\d\d-\d\d(?:[t ][\d:]+)?|\b\d\d?[/.]\d\d?[/.]\d{4}"
    rf"|\b(?:\d\d? )?(?:{_MONTHS})(?: \d\d?)?,? \d{{4}}|(?<=[a-z]) ?(?:#|\bno\. ?)\d+"
    r"|^\W*(?:the )?(?:answer|solution|code)(?: is)?\W+\d+\W*$"
)
# Digits side by side, or single digits with the same gap between each and the next.
_GUESS = re.compile(r"\d{3,}|(?<!\d)\d(?P<gap>[^\w;]{1,5}|_)\d(?:(?P=gap)\d(?!\d))+")
_TAKES_A_COUNT = re.compile(
    r" ?(?:of|is|are|numbers?|digits?|correct|right|well|wrongly|correctly|misplaced|in|bulls?)\b"
)
_CARRIES_ON = re.compile(r"\W*(?:and|but|in|the|with|both|neither|only|of|placed?|positions?)\b")
_CHAT = re.compile(
    r"\b(?:what|can you|find|crack|solve|open|unlock|puzzle|riddle|lock|padlock|challenge|luck"
    r"|teaser|quiz|level|export(?:ed)?|report)\b"
)
# A line that starts like a guess, or ends in two counts.
_BROKEN_ROW = re.compile(r"^\W*(?:\d(?!\W?digit)|\w*\d\w*\d)|\b\d[^\w–-]+\d\W*$")
_SIGN_OFF = re.compile(rf"(?<=[.!;]) (?:so,? )?{_CHAT.pattern}.*")


class BadLock(Enum):
    TOO_LONG = auto()
    NO_CLUES = auto()
    TOO_MANY_CLUES = auto()
    UNCLEAR_ROW = auto()
    UNCLEAR_COLUMNS = auto()
    WRONG_LENGTH = auto()
    MIXED_LENGTHS = auto()
    TOO_MANY_CORRECT = auto()


@dataclass(frozen=True, slots=True)
class _Line:
    number: int
    typed: str

    def refusal(self, reason: BadLock = BadLock.UNCLEAR_ROW, **details: object) -> Refusal:
        return Refusal(reason, line=self.number, row=self.typed.strip(), **details)

    def wrong_length(self, guess: Digits) -> Refusal:
        least, most = LENGTHS[0], LENGTHS[-1]
        return self.refusal(BadLock.WRONG_LENGTH, typed=len(guess), least=least, most=most)


@dataclass(slots=True)
class _Row:
    line: _Line
    guess: Digits
    words: str
    spaced: bool = False

    def clue(self) -> Clue:
        guess, words = self.guess, _SIGN_OFF.sub("", self.words)
        if self.spaced and not re.search(r"\w", words):  # "6 8 2 1 0"
            guess, words = guess[:-2], " ".join(guess[-2:])
        elif self.spaced and _TAKES_A_COUNT.match(words):  # "6 8 2 1 is well placed"
            guess, words = guess[:-1], guess[-1] + words
        feedback = read_feedback(words, len(guess))
        if feedback is None or (guess != self.guess and len(guess) < LENGTHS[0]):
            raise self.line.refusal()
        if len(guess) not in LENGTHS:
            raise self.line.wrong_length(guess)
        if sum(feedback) > len(guess):
            counts = {"correct": sum(feedback), "length": len(guess)}
            raise self.line.refusal(BadLock.TOO_MANY_CORRECT, **counts)
        return Clue(guess, *feedback)

    def continues_with(self, text: str) -> bool:
        """Whether a line without digits is this row's verdict, or the rest of it."""
        if read_feedback(self.words, len(self.guess)) is None:
            return bool(verdicts(text)) or read_feedback(text, len(self.guess)) is not None
        dangling = re.search(r"(?:,|\band|\bbut)\s*$", self.words) or _CARRIES_ON.match(text)
        return bool(dangling and verdicts(text) and not _CHAT.search(text))


def read_lock(text: str) -> tuple[Clue, ...]:
    if len(text) > MAX_LOCK_TEXT:
        raise Refusal(BadLock.TOO_LONG, limit=MAX_LOCK_TEXT)
    rows = _rows(text)
    clues = tuple(row.clue() for row in rows)
    if not clues:
        raise Refusal(BadLock.NO_CLUES)
    if len(clues) > MAX_CLUES:
        raise Refusal(BadLock.TOO_MANY_CLUES, count=len(clues), limit=MAX_CLUES)
    [(length, _)] = Counter(len(clue.guess) for clue in clues).most_common(1)
    for row, clue in zip(rows, clues, strict=True):
        if len(clue.guess) != length:
            raise row.line.refusal(BadLock.MIXED_LENGTHS, typed=len(clue.guess), length=length)
    return clues


def _rows(text: str) -> list[_Row]:
    rows: list[_Row] = []
    stray = None  # prose after a clue, which is a footer only if no other clue follows
    for number, typed in enumerate(text.splitlines(), 1):
        line, plain = _Line(number, typed), _tidy(typed, row_number=len(rows) + 1)
        if found := list(_rows_on(line, plain, heading=not rows)):
            if stray:
                raise stray.refusal()
            rows += found
        elif rows and rows[-1].continues_with(plain):
            rows[-1].words += f" , {plain}"
        else:
            _check_is_no_clue(line, plain)
            if rows and re.search(r"[^\W_]", plain) and not re.search(r"^#|[:?]\W*$", plain):
                stray = stray or line
    return rows


def _tidy(typed: str, row_number: int) -> str:
    """Lower-case text without its bullets, or any number that is plainly not a clue."""
    text = " ".join(plain_digits(typed).lower().split())
    text = _NOT_A_GUESS.sub(" ", _LABEL.sub(" ", text)).strip()
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
        return _LATER_BULLET.sub(" ; ", text) if re.search("[a-z]", text) else text
    return re.sub(rf"^\W{{0,3}}{row_number}(?:\W{{1,4}}(?=\d{{3}})| [-–—] (?=\d \d))", "", text)


def _rows_on(line: _Line, text: str, *, heading: bool) -> Iterator[_Row]:
    guesses = list(_GUESS.finditer(text))
    if not guesses:
        return
    edges = [0, *(edge for guess in guesses for edge in guess.span()), len(text)]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    before, *words = gaps
    judged = any(_judges(gap) for gap in gaps)
    if heading and not judged and _CHAT.search(text) and re.search("[a-z]", before):
        return  # "Lock puzzle 2024"
    if read_feedback(before, LENGTHS[0]) and not re.search(r"\w", words[-1]):
        words = gaps[:-1]  # "Nothing is correct: 738"
    elif not _CHAT.search(before) and (verdicts(before) or re.search(r"\d|\bnot?\b", before)):
        raise line.refusal()
    for guess, verdict in zip(guesses, words, strict=True):
        yield _Row(line, re.sub(r"\D", "", guess[0]), verdict, spaced=bool(guess["gap"]))


def _judges(text: str) -> bool:
    counts = re.search(r"\d\W+\d", text) or read_feedback(text, LENGTHS[0])
    return bool(counts) or sounds_like_feedback(text)


def _check_is_no_clue(line: _Line, text: str) -> None:
    """A title is passed over, but not a clue whose digits are missing or mistyped."""
    short = re.match(r"\W*(\d\d?)\b(?!\W?digit)", text)
    if short and read_feedback(text[short.end() :], LENGTHS[0]):
        raise line.wrong_length(short[1])
    if _CHAT.search(text) and not (short and sounds_like_feedback(text[short.end() :])):
        return
    if sounds_like_feedback(text) or _BROKEN_ROW.search(text):
        raise line.refusal()
    if verdicts(text) in ([Mark.MISPLACED, Mark.PLACED], [Mark.CORRECT, Mark.PLACED]):
        raise line.refusal(BadLock.UNCLEAR_COLUMNS)
