"""A paste once its rows are told from its prose, and the clues that they give with any answers."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct

from bot.core.refusal import Refusal
from bot.core.scoring import Feedback
from bot.features.locks.rules.puzzle import DIGITS, Clue
from bot.features.locks.rules.typed_lock.headings import Heading
from bot.features.locks.rules.typed_lock.lines import LENGTHS, BadLock, Line, Paste
from bot.features.locks.rules.typed_lock.passages import CROSSES, Passage
from bot.features.locks.rules.typed_lock.questions import (
    LONGEST_QUOTE,
    Answer,
    Columns,
    Question,
    Unanswered,
)
from bot.features.locks.rules.typed_lock.rows import Row
from bot.parsing.digits import plain_digits

MAX_CLUES = 12

_CROSS_FOR_A_DIGIT = re.compile(rf"(?<!\d)\d[`*]*( ?)[{CROSSES}]\1(?=[`*]*\d|[{CROSSES}])")


class Entry(Struct, frozen=True):
    row: Row
    clue: Clue | None  # None if its verdict is unclear
    quotes: list[Line]  # the sentences about it

    def may_go_on_in(self, prose: Passage) -> bool:
        """Whether the prose is more of the line on which this entry's unclear verdict stands."""
        return not (self.clue or prose.guesses) and prose.line.number == self.quotes[-1].number


class Draft(Struct, frozen=True):
    entries: list[Entry]
    ignored: list[Line]
    heading: Heading | None

    def settled(self, answers: Sequence[Answer]) -> Paste:
        """The clues. `answers` are to its questions in turn; too few raise `Unanswered`."""
        if len(self.entries) > MAX_CLUES:
            raise Refusal(BadLock.TOO_MANY_CLUES, count=len(self.entries), limit=MAX_CLUES)
        interview = _Interview(answers)
        columns, ignored = self._columns(interview), list(self.ignored)
        if self.heading:
            line = self.heading.line
            ignored = [each for each in ignored if each != line]
            if columns in (None, Columns.PLACED_MISPLACED):  # then it has changed nothing
                ignored.append(line)
        clues = []
        for entry in self.entries:
            if clue := _stated(entry, columns) or self._asked(entry, interview):
                clues.append((entry.row, clue))
            else:
                ignored += [line for line in entry.quotes if line not in ignored]
        if interview.open:
            raise Unanswered(interview.open, interview.answered)
        _check_together(clues)
        return Paste(tuple(clue for _, clue in clues), tuple(ignored))

    def merged(self, other: "Draft") -> "Draft":
        """This draft, with each clue that the other reads differently left to be asked."""
        theirs = {id(entry.row.guess): entry for entry in other.entries}
        entries = []
        for entry in self.entries:
            rival = theirs.pop(id(entry.row.guess), entry)
            clue = entry.clue if entry.clue == rival.clue else None
            entries.append(Entry(entry.row, clue, entry.quotes + rival.quotes))
        return Draft([*entries, *theirs.values()], self.ignored, self.heading or other.heading)

    def _columns(self, interview: "_Interview") -> Columns | None:
        if self.heading is None:
            return None
        line = self.heading.line
        columns = self.heading.columns or interview.ask(Question(line, (line,), None))
        return columns if isinstance(columns, Columns) else None

    def _asked(self, entry: Entry, interview: "_Interview") -> Clue | None:
        row, guess = entry.row, entry.row.guess
        digits = entry.clue.guess if entry.clue else guess.digits
        if guess.spaced and not entry.clue:  # its last digits may begin the verdict
            digits = digits[: self._length()]
        if len(digits) not in LENGTHS:
            raise guess.line.wrong_length(digits)
        question = Question((row.verdict or guess).line, _quoted(entry), digits)
        verdict = interview.ask(question)
        return Clue(digits, *verdict) if isinstance(verdict, Feedback) else None

    def _length(self) -> int:
        """The length of the clues that were read, or else of the shortest guess."""
        read = [len(entry.clue.guess) for entry in self.entries if entry.clue]
        return min(read or [len(entry.row.guess.digits) for entry in self.entries])


class _Interview:
    """Hands out the answers in turn, and keeps the questions that are left without one."""

    def __init__(self, answers: Sequence[Answer]) -> None:
        self._answers = answers
        self.answered = 0
        self.open: list[Question] = []

    def ask(self, question: Question) -> Answer:
        if not self.open and self.answered < len(self._answers):
            answer = self._answers[self.answered]
            if answer is None or answer in question.choices:
                self.answered += 1
                return answer
        self.open.append(question)
        return None


def _stated(entry: Entry, columns: Columns | None) -> Clue | None:
    """The entry's clue under these columns, unless it is unclear or its counts cannot be."""
    clue = entry.clue
    if clue and columns and entry.row.is_bare:
        clue = Clue(clue.guess, *columns.feedback(*clue.feedback))
    return clue if clue and min(clue.feedback) >= 0 and clue.correct <= len(clue.guess) else None


def _quoted(entry: Entry) -> tuple[Line, ...]:
    """The lines about an entry. Of a paragraph, only the entry's own sentences."""
    row, quotes = entry.row, {}
    in_order = sorted(dict.fromkeys(entry.quotes), key=lambda line: line.number)
    for number, parts in groupby(in_order, lambda line: line.number):
        quotes[number] = Line(number, " ".join(part.typed for part in parts))
    for line in (row.guess.line, (row.verdict or row.guess).line):
        if len(line.typed) <= LONGEST_QUOTE:
            quotes[line.number] = line
    return tuple(quotes.values())


def _check_together(clues: Sequence[tuple[Row, Clue]]) -> None:
    """Refuses clues that can each be read, but that do not make up one lock."""
    if not clues:
        raise Refusal(BadLock.NO_CLUES)
    if len(clues) > MAX_CLUES:
        raise Refusal(BadLock.TOO_MANY_CLUES, count=len(clues), limit=MAX_CLUES)
    [(length, _)] = Counter(len(clue.guess) for _, clue in clues).most_common(1)
    lines = [row.guess.line for row, _ in clues]
    for line, (_, clue) in zip(lines, clues, strict=True):
        if len(clue.guess) != length:
            raise line.refusal(BadLock.MIXED_LENGTHS, typed=len(clue.guess), length=length)
    # Rows of one length can still each have lost a digit, or each have gained one.
    crosses = [len(_CROSS_FOR_A_DIGIT.findall(plain_digits(line.typed))) for line in lines]
    if min(crosses) == max(crosses) > 0:
        raise lines[0].refusal(BadLock.HIDDEN_DIGITS)
    openings = "".join(clue.guess[0] for row, clue in clues if row.guess.spaced)
    count_up = len(openings) == len(clues) > 2 and "123456789".startswith(openings)
    if count_up and length > LENGTHS[0] and clues[0][1].guess not in DIGITS:
        raise lines[0].refusal(BadLock.NUMBERED_ROWS)
