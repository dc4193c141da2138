"""Telling text that can safely be ignored from a clue that is mistyped."""

import re
from collections.abc import Sequence

from bot.features.locks.rules.typed_feedback import (
    has_count,
    has_other_words,
    read_feedback,
    says_where,
    sounds_like_feedback,
    verdicts,
)
from bot.features.locks.rules.typed_feedback.terms import Term
from bot.features.locks.rules.typed_lock import english
from bot.features.locks.rules.typed_lock.lines import LENGTHS
from bot.features.locks.rules.typed_lock.passages import Passage
from bot.features.locks.rules.typed_lock.rows import LONGEST_LABEL, Row, without_label

# It starts like a guess, or is a word and two counts.
_BROKEN_ROW = re.compile(r"\W*(?:\d\W+\d\b|[^\W\d]*\d[^\W\d]*\d|\d\d\W*$)|\S*\W\d[^\w–-]+\d\W*$")
_SHORT_GUESS = re.compile(r"\W*(\d\d?)\b(?!\W?digit)")
_HEADING = re.compile(r"^#|[:?]\W{0,4}$|^\W{0,4}(?:[^\W\d]+ ?)?#?\d\d?\W{0,4}$")


def check_is_no_clue(passage: Passage, *, follows_a_clue: bool) -> None:
    """Refuses a passage with no guess if it looks like a clue whose digits are mistyped."""
    [text] = passage.gaps
    short = _SHORT_GUESS.match(text)
    if short and read_feedback(text[short.end() :], LENGTHS[0]):
        raise passage.line.wrong_length(short[1])
    if short and sounds_like_feedback(text[short.end() :]):
        raise passage.line.refusal()
    is_particular = re.search(r"\d", text) or Term.CORRECT in verdicts(text)
    if follows_a_clue and is_particular and _places_a_digit(text):
        raise passage.line.refusal()
    if follows_a_clue and english.AMENDS.match(text):
        raise passage.line.refusal()
    if _is_verdict(without_label(text)[1]):
        raise passage.line.refusal()
    if _BROKEN_ROW.match(text) and not english.CHAT.search(text):
        raise passage.line.refusal()


def check_between_clues(passage: Passage) -> None:
    """Refuses talk of digits between two clues, where it is more likely a clue than a title."""
    [text] = passage.gaps
    talks_of_digits = has_count(text) or verdicts(text) or english.DIGIT_TALK.search(text)
    if talks_of_digits and not _HEADING.search(text):
        raise passage.line.refusal()


def only_mentions_numbers(rows: Sequence[Row], clues: Sequence[Row]) -> bool:
    """Whether the rows are no clues, but text such as "Puzzle 2024" or "The answer is 042"."""
    first = rows[0]
    lead = f"{first.label} {first.before}"
    if any(row.read() or sounds_like_feedback(f"{row.before} {row.after}") for row in rows):
        return False
    if first.lead and any(first.lead == clue.lead for clue in clues):
        return False
    is_list = all(len(clue.lead) <= LONGEST_LABEL for clue in clues)  # in a story, anything leads
    if english.NAMES_A_CODE.search(lead) or (is_list and english.CHAT.search(lead + first.after)):
        return bool(first.lead) and not re.search(r"\d\W{1,8}\d", first.after)
    lengths = {len(clue.guess) for row in clues if (clue := row.read())}
    could_be_clue = any(len(row.guess.digits) in lengths or row.has_verdict for row in rows)
    return bool(lengths and first.lead) and not could_be_clue


def could_be_a_verdict(text: str) -> bool:
    """Whether the text could be a verdict. Unknown words could be one in another language."""
    return bool(verdicts(text) or not english.CHAT.search(text)) and not _HEADING.search(text)


def _is_verdict(text: str) -> bool:
    if not sounds_like_feedback(text) or english.THE_GOAL.search(text):
        return False
    is_plain = read_feedback(text, LENGTHS[0]) or not has_other_words(text)
    return bool(is_plain) or _places_a_digit(text)


def _places_a_digit(text: str) -> bool:
    talk = (english.CHAT, english.EXPLAINS, english.THE_GOAL)
    return says_where(text) and not any(kind.search(text) for kind in talk)
