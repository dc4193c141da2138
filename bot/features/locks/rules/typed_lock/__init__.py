"""Reading a whole lock puzzle, pasted in whatever form people pass it around.

A clue is a guess (its digits) and a verdict (what is said of them). Other text is ignored and
reported, unless it could be a clue: a refusal costs a moment, but a misreading gives a wrong code.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.core.refusal import Refusal
from bot.features.locks.rules.puzzle import DIGITS, Clue
from bot.features.locks.rules.typed_feedback import has_other_words
from bot.features.locks.rules.typed_lock import english, printed, prose
from bot.features.locks.rules.typed_lock.lines import LENGTHS, BadLock, Line, lines_of
from bot.features.locks.rules.typed_lock.passages import CROSSES, Passage, passages_of
from bot.features.locks.rules.typed_lock.rows import LONGEST_LABEL, Row, rows_of, without_label
from bot.parsing.digits import plain_digits

MAX_LOCK_TEXT = 4000
MAX_CLUES = 12

_ABOVE, _BELOW = -1, 1
_CROSS_FOR_A_DIGIT = re.compile(rf"(?<!\d)\d[`*]*( ?)[{CROSSES}]\1(?=[`*]*\d|[{CROSSES}])")

Block = tuple[Passage, list[Row]]


@dataclass(frozen=True, slots=True)
class Paste:
    clues: tuple[Clue, ...]
    ignored: tuple[Line, ...]


def read_paste(text: str) -> Paste:
    if len(text) > MAX_LOCK_TEXT:
        raise Refusal(BadLock.TOO_LONG, limit=MAX_LOCK_TEXT)
    lines = lines_of(text)
    reworded = printed.reworded(lines)
    surroundings = printed.surroundings(lines, reworded)
    passages = passages_of([line for line in lines if line not in surroundings], reworded)
    blocks = [(passage, rows_of(passage)) for passage in passages]
    end = _start_of_walkthrough(blocks)
    paste = _read_either_way(blocks[:end])
    walkthrough = (line for passage, _ in blocks[end:] for line in passage.sentences)
    ignored = sorted((*paste.ignored, *walkthrough, *surroundings), key=lambda line: line.number)
    return replace(paste, ignored=tuple(ignored))


def _start_of_walkthrough(blocks: Sequence[Block]) -> int:
    """The index of the block at which a pasted explanation of the solution begins.

    That is where the text turns to discussing an earlier clue, provided that no new one follows.
    """
    leads: dict[str, list[str]] = {}
    start = len(blocks)
    for index, (_, rows) in enumerate(blocks):
        for row in rows:
            clue = row.read()
            digits = clue.guess if clue else row.guess.digits
            if digits in leads:
                if row.lead and row.lead != leads[digits]:
                    start = min(start, index)
            elif clue or (row is rows[0] and row.lead in ([], *leads.values())):
                leads[digits], start = row.lead, len(blocks)
    return start


def _read_either_way(blocks: Sequence[Block]) -> Paste:
    """Reads the clues, trying verdicts on their own lines both below and above their digits.

    The paste is refused if neither way can be read, or if the two give different clues.
    """
    readings, refusals = [], {}
    below, above = (list(_paired(blocks, side)) for side in (_BELOW, _ABOVE))
    for paired in [below] if below == above else [below, above]:
        try:
            readings.append(_read(paired))
        except Refusal as refusal:
            refusals[refusal] = (*_rows_read(paired), _lines_reached(refusal))
    if not readings:
        raise max(refusals, key=refusals.__getitem__)
    if readings[0].clues != readings[-1].clues:
        raise next(rows for _, rows in blocks if rows)[0].guess.line.refusal()
    return readings[0]


def _rows_read(blocks: Sequence[Block]) -> tuple[int, int]:
    """How many rows can be read this way round, and how many have at least found a verdict."""
    rows = [row for _, some in blocks for row in some]
    return sum(bool(row.read()) for row in rows), sum(bool(row.verdict_line) for row in rows)


def _lines_reached(refusal: Refusal) -> int:
    line = refusal.details.get("line")
    return line if isinstance(line, int) else MAX_LOCK_TEXT


def _paired(blocks: Sequence[Block], side: int) -> Iterator[Block]:
    """Gives each guess that lacks a verdict the one on this side of it.

    Words that cannot be read stay a passage of their own, since the number may be no guess.
    """
    taken: dict[int, Block | None] = {}
    # Words above a single guess are more likely a title than its verdict.
    is_layout = side == _BELOW or sum(_is_alone(row) for _, rows in blocks for row in rows) > 1
    for index, (passage, rows) in enumerate(blocks):
        beside = index + side
        if not rows or not 0 <= beside < len(blocks) or blocks[beside][1]:
            continue
        row, [words] = rows[-1 if side == _BELOW else 0], blocks[beside][0].gaps
        if row.has_verdict or "?" in words or (side == _ABOVE and has_other_words(row.after)):
            continue
        label, verdict = without_label(words)
        paired = replace(row, verdict_line=blocks[beside][0].line)
        whole = replace(paired, after=f"{row.after} , {words if _is_long(label) else verdict}")
        if whole.read():
            paired, taken[beside] = whole, None
        elif not (is_layout and _is_alone(row) and prose.could_be_a_verdict(words)):
            continue
        taken[index] = passage, [paired if each is row else each for each in rows]
    return filter(None, (taken.get(index, block) for index, block in enumerate(blocks)))


def _is_alone(row: Row) -> bool:
    """Whether the row has digits but no verdict, and no words after them."""
    return not (row.has_verdict or re.search(r"\w", row.after))


def _read(blocks: Sequence[Block]) -> Paste:
    readable = {i: row for i, (_, rows) in enumerate(blocks) for row in rows if row.read()}
    first, last = min(readable, default=0), max(readable, default=0)
    models = list(readable.values())[:MAX_CLUES]
    clues: list[tuple[Row, Clue]] = []
    ignored: list[Line] = []
    passed_over: list[Passage] = []
    for index, (passage, rows) in enumerate(blocks):
        is_between = first < index < last
        if rows and (is_between or not prose.only_mentions_numbers(rows, models)):
            for row in rows:
                if english.EXAMPLE.search(f"{row.label} {row.before}"):  # of this lock, or another?
                    raise row.guess.line.refusal()
                clues.append((row, row.clue(len(clues) + 1)))
                ignored += _long_label(row)
            continue
        if not rows:
            prose.check_is_no_clue(passage, follows_a_clue=index > first)
        if is_between:
            prose.check_between_clues(passage)
        passed_over.append(passage)
        ignored += passage.sentences
    if any(row.is_bare for row, _ in clues):
        for passage in passed_over:
            prose.check_columns(passage)
    _check_together(clues)
    return Paste(tuple(clue for _, clue in clues), tuple(ignored))


def _long_label(row: Row) -> list[Line]:
    """The words before a clue, to report as ignored, if they are long enough to be a rule."""
    words = row.label if row.is_in_its_verdict else f"{row.label} {row.before}"
    if not _is_long(words):
        return []
    words = row.guess.typed_lead or words
    return [Line(row.guess.line.number, " ".join(words.split()).strip(",;:'\"([ "))]


def _is_long(label: str) -> bool:
    return len(re.findall(r"[^\W_]+", label)) > LONGEST_LABEL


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
