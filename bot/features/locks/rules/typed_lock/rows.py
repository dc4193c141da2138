"""Each guess of a passage, with the words that are about it."""

import re

from msgspec import Struct

from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.rules.typed_feedback import (
    has_count,
    is_two_counts,
    read_feedback,
    verdicts,
)
from bot.features.locks.rules.typed_lock import english
from bot.features.locks.rules.typed_lock.lines import LENGTHS, Line
from bot.features.locks.rules.typed_lock.passages import CROSSES, Guess, Passage

LONGEST_LABEL = 2  # words; more could be a rule

_LONGEST_COUNT = 8  # characters, with its sign
_SIGN = f"[{CROSSES}■-➿⬀-⯿🌀-🫿]"
_SIGNED_COUNT = re.compile(rf"(?:\d ?{_SIGN}|{_SIGN}\W?\d)\W{{0,3}}$")  # "682 1⚪ 2⚫"
_LABEL_END = re.compile(r"[:;]| [-–—] ")


class Row(Struct, frozen=True):
    guess: Guess
    label: str  # whatever introduces it
    before: str
    after: str
    verdict: Passage | None = None  # if that is on a line of its own

    @property
    def verdict_sentences(self) -> list[Line]:
        return self.verdict.sentences if self.verdict else []

    @property
    def lead(self) -> list[str]:
        """The words before the guess."""
        return re.findall(r"[^\W\d_]+", f"{self.label} {self.before}")

    @property
    def has_verdict(self) -> bool:
        """Whether a verdict comes with it, be it clear or not."""
        counts = re.search(r"\d\W{1,8}\d", self.after) or self.read()
        return bool(counts or verdicts(f"{self.before} {self.after}"))

    @property
    def is_bare(self) -> bool:
        """Whether its verdict is numbers alone."""
        words = english.SIGN_OFF.sub("", self.after)
        only_counts = is_two_counts(words) or not re.search(r"[^\W\d_]", words)
        return only_counts and not self.is_in_its_verdict

    @property
    def is_in_its_verdict(self) -> bool:
        """Whether the guess stands inside its verdict, as in "one of 682 is well placed"."""
        is_counted = has_count(self.before) and english.POINTS_AT_DIGITS.search(self.before)
        return bool(is_counted) or gives_a_verdict(self.before)

    def read(self) -> Clue | None:
        """The clue that the row states, or None if that is unclear."""
        digits, words = self.guess.digits, english.SIGN_OFF.sub("", self.after)
        if self.is_in_its_verdict:
            if gives_a_verdict(self.before) and has_count(words):
                return None  # two verdicts, one of which is another guess's
            words = f"{english.POINTS_AT_DIGITS.sub('', self.before)} {words}"
        elif english.NEGATION.search(self.before):
            return None
        elif self.guess.spaced and not re.search(r"\w", words):  # "6 8 2 1 0"
            digits, words = digits[:-2], " ".join(digits[-2:])
        elif self.guess.spaced and self._ends_in_a_count(words):  # "6 8 2 1 is well placed"
            digits, words = digits[:-1], digits[-1] + words
        feedback = read_feedback(words, len(digits))
        if feedback is None or (digits != self.guess.digits and len(digits) < LENGTHS[0]):
            return None
        return Clue(digits, *feedback)

    def clue(self, number: int) -> Clue | None:
        """Like `read`, but warier, and refuses doubtful digits. `number` counts rows from 1."""
        line, clue = self.guess.line, self.read()
        if clue is None or english.EXAMPLE.search(f"{self.label} {self.before}"):
            return None  # an example may be of another lock
        # A number against the guess is the row's own, or else a digit that has strayed from it.
        stray = re.search(r"(?<!\d)(\d+)\W{0,4}$", self.before)
        if stray and stray[1] != str(number) and not self.is_in_its_verdict:
            raise line.refusal()
        if len(clue.guess) not in LENGTHS:
            raise line.wrong_length(clue.guess)
        counts = (self.verdict or self.guess).line.typed[-_LONGEST_COUNT:]
        return None if self.is_bare and _SIGNED_COUNT.search(counts) else clue

    def _ends_in_a_count(self, words: str) -> bool:
        if not re.match(r"[\])]? ?[a-z]", words):
            return False
        alone = read_feedback(words, len(self.guess.digits))
        return alone is None or (any(alone) and bool(english.TAKES_A_COUNT.match(words)))


def rows_of(passage: Passage) -> list[Row]:
    if not passage.guesses:
        return []
    *leads, last = passage.gaps
    if gives_a_verdict(without_label(leads[0])[1]) and not gives_a_verdict(last):
        tails = [""] * (len(leads) - 1)
    else:
        parts = [_at_next_lead(gap) for gap in leads[1:]]
        tails, leads[1:] = [tail for tail, _ in parts], [lead for _, lead in parts]
    return [
        Row(guess, *without_label(lead), tail)
        for guess, lead, tail in zip(passage.guesses, leads, [*tails, last], strict=True)
    ]


def gives_a_verdict(words: str) -> bool:
    return bool(verdicts(words)) or read_feedback(words, LENGTHS[0]) is not None


def without_label(words: str) -> tuple[str, str]:
    """The label, such as "second try:", and the rest."""
    start = 0
    for end in _LABEL_END.finditer(words):
        part = words[start : end.start()]
        is_chat = english.CHAT.search(part) and read_feedback(part, LENGTHS[0]) is None
        if gives_a_verdict(part) and not is_chat:
            break
        if has_count(part) and english.POINTS_AT_DIGITS.search(part):
            break
        start = end.end()
    return words[:start], words[start:]


def _at_next_lead(gap: str) -> tuple[str, str]:
    """Splits a gap into one guess's verdict and the next one's lead: "…, and then I tried"."""
    verdict = english.LAST_CLAUSE.match(gap)
    lead = gap[verdict.end() :] if verdict else ""
    counts_here = has_count(lead) and not english.POINTS_AT_DIGITS.search(lead)
    if verdicts(lead) or counts_here or english.NEGATION.search(lead):
        return gap, ""
    return (verdict[0], lead) if verdict and re.search(r"\w", verdict[0]) else (gap, "")
