"""Reading back a board that the bot itself printed, in any of its languages.

A clue's row is recognised by its label, which is looked up in the bot's translations. The headings,
hints and footers around the rows could say anything, so they are told from clues by their shape.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from bot.core.language import ENGLISH, LANGUAGES, Language
from bot.features.locks.rules.labels import label
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.rules.typed_feedback import (
    has_other_words,
    read_feedback,
    sounds_like_feedback,
)
from bot.features.locks.rules.typed_feedback.glossaries import sounds_english
from bot.features.locks.rules.typed_feedback.glossaries.glossary import folded
from bot.features.locks.rules.typed_lock.english import AMENDS
from bot.features.locks.rules.typed_lock.lines import LENGTHS, Line
from bot.features.locks.rules.typed_lock.passages import CROSSES, passages_of
from bot.features.locks.rules.typed_lock.rows import rows_of

_LONGEST_ROW = 200
_DIGIT = rf"[\d{CROSSES}]"
_DIGITS = re.compile(rf"(?:[^\w{CROSSES}]{{0,8}}{_DIGIT}){{3,8}}\W{{0,8}}")
_OPENS_LIKE_A_ROW = re.compile(rf"[\s\[]{{0,6}}(?:{_DIGIT}[ \[\]]?){{3,}}(?:[\s:]|$)")
_STYLES = re.compile(r"^-# |~~|__|[*`]")  # small print, struck out, underlined, bold, code
_HEADING = re.compile("#+ ")
# How the bot opens a hint, a walkthrough, a wrong try, or the player's notes.
_REMARK = re.compile(r"(### )?[💡🧭]|(❌ \**Not|Out:|In:) \**\d")
_IN_ORDER = "".join(rf"(?:{digit}\b ?)?" for digit in range(10))
_NOTES = re.compile(rf"(?:[^\d:：]{{1,24}}[:：]\s?(?=\d){_IN_ORDER}){{1,2}}")  # "Out: 3 7 8"
_NO_MEANING = re.compile(r"[\s_,.:;'’、。]")
# Labels that are on boards in people's histories, though in no catalogue. By whether a clue has
# well placed digits, and whether it has misplaced ones.
_OTHER_LABELS = {
    (True, False): [
        "{n}つ正解、位置も正しい",
        "{n} верная, на своём месте",
        "{n} верные, на своих местах",
    ],
    (False, True): [
        "{n}つ正解、位置は違う",
        "{n} correct mais mal placé",
        "{n} corrects mais mal placés",
        "{n} certo, mas fora do lugar",
        "{n} certos, mas fora do lugar",
    ],
    (True, True): [
        "{n}つ正解：{placed}つは正しい位置、{misplaced}つは違う位置",
        "{n} correctos: {placed} en su lugar, {misplaced} fuera de lugar",
        "{n} correctos (bien colocados: {placed}, mal colocados: {misplaced})",
        "{n} richtig: {placed} an richtiger, {misplaced} an falscher Stelle",
        "{n} corrects : {placed} à la bonne place, {misplaced} à la mauvaise",
        "{n}つ正しい：{placed}つは位置も一致、{misplaced}つは位置違い",
        "{n} certos: {placed} no lugar certo, {misplaced} fora do lugar",
        "{n} верные: {placed} на месте, {misplaced} не на месте",
    ],
}


def reworded(lines: Sequence[Line]) -> dict[Line, str]:
    """The lines that are rows printed by the bot, put into English.

    Empty if all were English, unless a remark shows that they come from a player's board.
    """
    splits = {line: list(_splits(_unstyled(line))) for line in lines}
    is_a_board = any(_REMARK.match(line.typed) for line in lines)
    if not (is_a_board or any(map(_is_foreign, filter(None, splits.values())))):
        return {}  # and no catalogue has been opened
    labels = _in_english(tuple(LANGUAGES.values()))
    rows = {
        line: (digits, key)
        for line in lines
        for digits, words in [("", _unstyled(line)), *splits[line]]
        if (key := _key(words)) in labels
    }
    if not is_a_board and all(key == _key(labels[key]) for _, key in rows.values()):
        return {}
    return {
        line: f"{digits} {labels[key]}" if digits[-1:].isdecimal() else digits + labels[key]
        for line, (digits, key) in rows.items()
    }


def surroundings(lines: Sequence[Line], english: Mapping[Line, str]) -> set[Line]:
    """The lines that the bot may have printed around its rows, which are to be ignored.

    There are none if at least half of the clues are in someone else's words.
    """
    rows = [line for line in english if _OPENS_LIKE_A_ROW.match(english[line])]
    if not rows:
        return set()
    read = (row.read() for each in passages_of(rows, english) for row in rows_of(each))
    guesses = {clue.guess for clue in read if clue}
    others = [line for line in lines if line not in english]
    clues = {line for line in others if _could_be_a_clue(line, guesses)}
    if len(clues) >= len(rows):
        return set()
    first, last = rows[0].number, rows[-1].number
    clues |= {each.line for each in passages_of(lines, english) if AMENDS.match(each.gaps[0])}
    return {
        line
        for line in others
        if line not in clues or _REMARK.match(line.typed)
        if not first < line.number < last
        if not (line.number == last + 1 and line.typed[0].islower())  # the last row goes on
        if re.search(r"[^\W_]", line.typed)
    }


def _unstyled(line: Line) -> str:
    return _STYLES.sub("", folded(line.typed))


def _splits(text: str) -> Iterator[tuple[str, str]]:
    """Each way to part a row's digits from its words, since the words may start with a count."""
    start = _DIGITS.match(text) if len(text) <= _LONGEST_ROW else None
    for at in range(start.end() + 1 if start else 0):
        if re.match(r"\w", text[at:]) and _DIGITS.fullmatch(text[:at]):
            yield text[:at], text[at:]


def _is_foreign(splits: Sequence[tuple[str, str]]) -> bool:
    wordings = [words for _, words in splits]
    reads = any(read_feedback(words, LENGTHS[-1]) for words in wordings)
    return has_other_words(wordings[-1]) and not (reads and sounds_english(wordings[-1]))


@lru_cache(1)
def _in_english(languages: tuple[Language, ...]) -> dict[str, str]:
    """The English for each clue's label in any language, unless two clues share that label."""
    most = LENGTHS[-1]
    clues = [Clue("", placed, n - placed) for n in range(most + 1) for placed in range(n + 1)]
    meanings: dict[str, set[str]] = {}
    for clue in clues:
        for words in [*(label(clue, language) for language in languages), *_other_labels(clue)]:
            meanings.setdefault(_key(words), set()).add(label(clue, ENGLISH))
    return {key: english for key, (english, *others) in meanings.items() if not others}


def _other_labels(clue: Clue) -> Iterator[str]:
    for words in _OTHER_LABELS.get((clue.placed > 0, clue.misplaced > 0), []):
        yield words.format(n=clue.correct, placed=clue.placed, misplaced=clue.misplaced)


def _key(words: str) -> str:
    return _NO_MEANING.sub("", folded(words))


def _could_be_a_clue(line: Line, guesses: set[str]) -> bool:
    """Whether a line could be a new clue, as opposed to talk about one of these guesses."""
    text = _unstyled(line)
    if _HEADING.match(line.typed) or not guesses.isdisjoint(re.findall(r"\d+", text)):
        return False
    if _NOTES.fullmatch(text):
        return False
    if _OPENS_LIKE_A_ROW.match(text):
        return True
    if line.typed.startswith("-# "):  # small print that does not open like a row
        return False
    rows = (row for passage in passages_of([line], {}) for row in rows_of(passage))
    return any(row.read() or sounds_like_feedback(f"{row.before} {row.after}") for row in rows)
