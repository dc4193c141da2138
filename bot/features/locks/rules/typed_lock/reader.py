"""Reading a whole lock puzzle, pasted in whatever form people pass it around.

A clue is a guess (its digits) and a verdict (what is said of them). An unclear verdict is asked
about. Other text is ignored and reported, unless it could be a clue whose digits are mistyped:
a question or a refusal costs a moment, but a misreading gives a wrong code.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.core.refusal import Refusal
from bot.features.locks.rules.conditions import Condition
from bot.features.locks.rules.puzzle import Twist
from bot.features.locks.rules.typed_feedback import has_other_words
from bot.features.locks.rules.typed_lock import printed, prose
from bot.features.locks.rules.typed_lock.draft import MAX_CLUES, Draft, Entry
from bot.features.locks.rules.typed_lock.headings import heading_among, heading_before
from bot.features.locks.rules.typed_lock.lines import MAX_LOCK_TEXT, BadLock, Line, Paste, lines_of
from bot.features.locks.rules.typed_lock.passages import Passage, passages_of
from bot.features.locks.rules.typed_lock.questions import Answer, Unanswered
from bot.features.locks.rules.typed_lock.rows import LONGEST_LABEL, Row, rows_of, without_label
from bot.features.locks.rules.typed_lock.twist_rows import RULE_LOCK_LENGTH, twist_rows

_ABOVE, _BELOW = -1, 1

Block = tuple[Passage, list[Row]]


def read_paste(text: str, answers: Sequence[Answer] = ()) -> Paste:
    """Raises `Unanswered` until `answers` has one for each question in turn."""
    if len(text) > MAX_LOCK_TEXT:
        raise Refusal(BadLock.TOO_LONG, limit=MAX_LOCK_TEXT)
    lines = lines_of(text)
    reworded = printed.reworded(lines)
    twisted = twist_rows(lines, has_foreign_clues=bool(reworded))
    lines = [line for line in lines if line not in twisted]
    surroundings = printed.surroundings(lines, reworded)
    lines = [line for line in lines if line not in surroundings]
    blocks = [(passage, rows_of(passage)) for passage in passages_of(lines, reworded)]
    end = _start_of_walkthrough(blocks)
    paste = _best_draft(blocks[:end], lines).settled(answers)
    walkthrough = (line for passage, _ in blocks[end:] for line in passage.sentences)
    rules = {line: each for line, each in twisted.items() if isinstance(each, Condition)}
    if len(paste.clues[0].guess) != RULE_LOCK_LENGTH:
        surroundings, rules = surroundings | rules.keys(), {}
    ignored = sorted((*paste.ignored, *walkthrough, *surroundings), key=lambda line: line.number)
    twist = next((each for each in twisted.values() if isinstance(each, Twist)), None)
    return Paste(paste.clues, tuple(ignored), twist, tuple(dict.fromkeys(rules.values())))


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


def _best_draft(blocks: Sequence[Block], lines: Sequence[Line]) -> Draft:
    """Tries verdicts on their own lines both below and above their digits, and takes the better.

    If they are as good as each other, whatever they disagree on is left to be asked.
    """
    tries: list[tuple[tuple[int, ...], Draft | Refusal]] = []
    below, above = (list(_paired(blocks, side)) for side in (_BELOW, _ABOVE))
    for paired in [below] if below == above else [below, above]:
        try:
            draft = _draft(paired, lines)
            tries.append(((1,) if _is_clear(draft) else (0, *_rows_read(paired), 1), draft))
        except Refusal as refusal:
            tries.append(((0, *_rows_read(paired), 0, _lines_reached(refusal)), refusal))
    top = max(score for score, _ in tries)
    best, *rivals = (outcome for score, outcome in tries if score == top)
    if isinstance(best, Refusal):
        raise best
    return next((best.merged(rival) for rival in rivals if isinstance(rival, Draft)), best)


def _is_clear(draft: Draft) -> bool:
    """Whether no verdict needs asking about. Refuses clues that do not make up one lock."""
    try:
        draft.settled(())
    except Unanswered as unanswered:
        return not any(question.guess for question in unanswered.questions)
    return True


def _rows_read(blocks: Sequence[Block]) -> tuple[int, int]:
    """How many rows can be read this way round, and how many have at least found a verdict."""
    rows = [row for _, some in blocks for row in some]
    return sum(bool(row.read()) for row in rows), sum(bool(row.verdict) for row in rows)


def _lines_reached(refusal: Refusal) -> int:
    line = refusal.details.get("line")
    return line if isinstance(line, int) else MAX_LOCK_TEXT


def _paired(blocks: Sequence[Block], side: int) -> Iterator[Block]:
    """Gives each guess that lacks a verdict the one on this side of it.

    Unclear words also stay a passage of their own if the number is of an odd length for a guess.
    """
    counted = Counter(len(row.guess.digits) for _, rows in blocks for row in rows)
    lengths = [length for length, _ in counted.most_common(1)]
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
        paired = replace(row, verdict=blocks[beside][0])
        whole = replace(paired, after=f"{row.after} , {words if _is_long(label) else verdict}")
        if whole.read():
            paired = whole
        elif not (is_layout and _is_alone(row) and prose.could_be_a_verdict(words)):
            continue
        if paired is whole or len(row.guess.digits) in lengths:
            taken[beside] = None
        taken[index] = passage, [paired if each is row else each for each in rows]
    return filter(None, (taken.get(index, block) for index, block in enumerate(blocks)))


def _is_alone(row: Row) -> bool:
    """Whether the row has digits but no verdict, and no words after them."""
    return not (row.has_verdict or re.search(r"\w", row.after))


def _draft(blocks: Sequence[Block], lines: Sequence[Line]) -> Draft:
    readable = {i: row for i, (_, rows) in enumerate(blocks) for row in rows if row.read()}
    first, last = min(readable, default=0), max(readable, default=0)
    models = list(readable.values())[:MAX_CLUES]
    entries: list[Entry] = []
    ignored: list[Line] = []
    passed_over: list[Passage] = []
    for index, (passage, rows) in enumerate(blocks):
        is_between = first < index < last
        if rows and (is_between or not prose.only_mentions_numbers(rows, models)):
            for row in rows:
                clue = row.clue(len(entries) + 1)
                entries.append(Entry(row, clue, [*passage.sentences, *row.verdict_sentences]))
                ignored += _long_label(row) if clue or not _is_alone(row) else []
            continue
        ignored += passage.sentences
        if entries and entries[-1].may_go_on_in(passage):
            entries[-1].quotes.extend(passage.sentences)
            continue
        if not rows:
            prose.check_is_no_clue(passage, follows_a_clue=index > first)
        if is_between:
            prose.check_between_clues(passage)
        passed_over.append(passage)
    if not any(entry.clue and entry.row.is_bare for entry in entries):
        return Draft(entries, ignored, None)
    above = [line for line in lines if line.number < entries[0].row.guess.line.number]
    heading = heading_before(entries[0].row) or heading_among(passed_over, above)
    return Draft(entries, ignored, heading)


def _long_label(row: Row) -> list[Line]:
    """The words before a clue, to report as ignored, if they are long enough to be a rule."""
    words = row.label if row.is_in_its_verdict else f"{row.label} {row.before}"
    if not _is_long(words):
        return []
    words = row.guess.typed_lead or words
    return [Line(row.guess.line.number, " ".join(words.split()).strip(",;:'\"([ "))]


def _is_long(label: str) -> bool:
    return len(re.findall(r"[^\W_]+", label)) > LONGEST_LABEL
