"""A paste as passages: its sentences, cut at each guess, and joined again where a verdict wraps."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from msgspec import Struct

from bot.features.locks.rules.puzzle import Digits
from bot.features.locks.rules.typed_feedback import (
    has_count,
    has_other_words,
    read_feedback,
    says_where,
    sounds_like_feedback,
    verdicts,
)
from bot.features.locks.rules.typed_feedback.glossaries import glossaries_for, translated
from bot.features.locks.rules.typed_feedback.glossaries.glossary import Glossary
from bot.features.locks.rules.typed_lock import english
from bot.features.locks.rules.typed_lock.lines import LENGTHS, Line
from bot.parsing.digits import plain_digits

CROSSES = "❌❎✖✕✗✘×🚫⛔"

_NOTES = re.compile(f"~~|[{CROSSES}✅✔✓☑⭕🔴🔵🟠-🟫]")  # what a player marks digits with
_EMPHASIS = re.compile(r"[`*]|__|</?[a-z]{1,6} ?/?>")
_ALL_BOXED = re.compile(r"(?:\[\d\]\W{0,2}?){3}")
# Not after the number or letter of a list, nor after a spaced digit.
_SENTENCE_END = re.compile(
    rf"(?:(?<=[^\W\d]{{2}}[.!?])|(?<=\d{{3}}[.!?])|(?<=[^\w\s.][.!?])|(?<=\D[.!?][\"'”’*)]))"
    rf"(?<!\b[ivx]{{2}}\.)(?<!\b[ivx]{{3}}\.){english.ABBREVIATION} ",
    re.IGNORECASE,
)
_BULLET = re.compile(r"^\W{0,4}(?:\d\d?|[a-z]|[ivx]{2,4})[.):](?: |$|(?=\d{3}))(?!\W*\d[.)])")
_LATER_BULLET = re.compile(r" \(?\d\d?[.)](?: |(?=\d{3}))(?!\(?\d\d?[.)](?!\d\.))(?=\W{0,4}\d)")
_ANY_LABEL = re.compile(r"\b([a-z]+) ?\d\d?[:;)](?=(?:\W{0,4}\d){3})")
_NOT_A_GUESS = re.compile(
    r"(?<!\d)\d{1,4}(?:\.\d{1,4})? ?%|https?://\S+|<t:\d+:\w>"
    r"|\b(?:0\W{1,2})?1(\W{1,2})2\1?3\1?4\1?5\1?6\1?7\1?8\1?9(?:\1?0)?\b"  # a keypad
    rf"|\b\d{{4}}-\d\d-\d\d(?:[t ][\d:]+)?|\b\d\d?[/.]\d\d?[/.]\d{{4}}|{english.DATE_OR_SERIAL}"
    rf"|{english.PAGE_FIGURE}"
)
# Digits side by side, or single digits with the same gap between each and the next.
_GUESS = re.compile(
    r"\d{3,}|(?<!\d)\d(?:(?:, \d){1,4},? (?:and|&) \d(?!\d)"
    r"|(?P<gap>[^\w;]{1,5}|_)\d(?:(?P=gap)\d(?!\d))+)"
)
_LONE_DIGIT = re.compile(r"[\s|\[(]{0,4}\d[\s|\])]{0,4}(?<!\d\))")
_LONGEST_WRAP = 400  # characters; reading a verdict afresh for each line must not add up


class Guess(Struct, frozen=True):
    line: Line
    digits: Digits
    spaced: bool  # so its last digits may really be counts
    typed_lead: str = ""  # the words before it, if the gaps have them only in translation


class Passage(Struct):
    line: Line
    sentences: list[Line]
    guesses: list[Guess]
    gaps: list[str]  # the words before, between and after the guesses, in lower-case English
    is_translated: bool = False

    def extend(self, rest: "Passage") -> None:
        self.sentences += rest.sentences
        self.guesses += rest.guesses
        self.gaps[-1:] = [f"{self.gaps[-1]} {rest.gaps[0]}", *rest.gaps[1:]]


def passages_of(lines: Sequence[Line], reworded: Mapping[Line, str]) -> list[Passage]:
    """Splits lines into passages. One that is `reworded` is read so, but quoted as typed."""
    texts = {line: reworded.get(line, line.typed) for line in _with_cells_joined(lines)}
    glossaries = glossaries_for("\n".join(line.typed for line in texts))
    passages: list[Passage] = []
    for line, text in texts.items():
        for sentence in _SENTENCE_END.split(" ".join(text.split())):
            passage = _passage_of(line, sentence, glossaries)
            if not (
                passage.guesses
                or re.search(r"[^\W_]", passage.gaps[0])
                or _has_other_number(sentence)
            ):
                continue  # a dividing line, or a label on a line of its own
            if passages and _verdict_continues(passages[-1], passage):
                passages[-1].extend(passage)
            else:
                passages.append(passage)
    return passages


def _with_cells_joined(lines: Sequence[Line]) -> Iterator[Line]:
    """A table's cells, copied one to a line, become a row again."""
    for are_cells, run in groupby(lines, lambda line: _is_cell(line.typed)):
        if are_cells:
            first, *rest = run
            yield Line(first.number, " ".join(cell.typed for cell in (first, *rest)))
        else:
            yield from run


def _is_cell(typed: str) -> bool:
    return bool(_LONE_DIGIT.fullmatch(_plain(typed)))


def _has_other_number(sentence: str) -> bool:
    """Whether it has a number that is plainly not a guess, such as a date."""
    return bool(_NOT_A_GUESS.search(english.LABEL.sub("", _plain(sentence))))


def _plain(typed: str) -> str:
    text = _EMPHASIS.sub(" ", _NOTES.sub("", plain_digits(typed).lower()))
    if not _ALL_BOXED.search(text):  # then a box is a mark on one digit
        text = re.sub(r"\[(\d)\]", r" \1 ", text)
    return " ".join(text.split())


def _passage_of(line: Line, sentence: str, glossaries: Sequence[Glossary]) -> Passage:
    plain = re.sub(english.PAGE_FIGURE, " ", _plain(sentence))  # before translating hides it
    translation = translated(plain, glossaries)
    found, gaps = _at_guesses(_without_labels(translation or plain))
    leads = dict(zip(*_at_guesses(plain), strict=False)) if translation else {}
    guesses = [Guess(line, *guess, leads.get(guess, "")) for guess in found]
    return Passage(
        line, [Line(line.number, sentence)], guesses, gaps, is_translated=bool(translation)
    )


def _at_guesses(text: str) -> tuple[list[tuple[Digits, bool]], list[str]]:
    """Each guess and whether it is spaced, and the gaps around them."""
    found = list(_GUESS.finditer(text))
    edges = [0, *(edge for guess in found for edge in guess.span()), len(text)]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    return [(re.sub(r"\D", "", each[0]), bool(each["gap"])) for each in found], gaps


def _without_labels(text: str) -> str:
    """The text without labels, bullets, or any number that is plainly not a guess."""
    text = _NOT_A_GUESS.sub(" ", english.LABEL.sub(" ", text)).strip()
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
        return _LATER_BULLET.sub(" ; ", text) if re.search("[a-z]", text) else text
    # A label that comes again on the line must not lend its number to the verdict before it.
    if (label := _ANY_LABEL.search(text)) and not verdicts(text[: label.end()]):
        again = rf"\b{label[1]} ?\d\d?[:;)]"
        return text[: label.end()] + re.sub(again, f"; {label[1]}:", text[label.end() :])
    return text


def _verdict_continues(passage: Passage, following: Passage) -> bool:
    """Whether a verdict that began in one passage goes on in the following one."""
    begun, rest = passage.gaps[-1], following.gaps[0]
    if len(begun) > _LONGEST_WRAP or not (has_count(begun) and re.search("[a-z]", begun)):
        return False
    if english.DANGLES.search(begun):
        return True
    if "?" in rest or english.CHAT.search(rest):
        return False
    is_open = not re.search(r"[.!?]\W{0,2}$", begun)
    if is_open and verdicts(begun) and english.ENDS_A_PHRASE.match(rest):
        return True
    if is_open and passage.is_translated and _continues_a_translation(following):
        return True
    is_whole, carries_on = _reads(begun), bool(english.CARRIES_ON.match(rest))
    if not (passage.guesses or is_whole):  # it may be a title, so the rest must need it
        return is_open and (carries_on or not _reads(rest)) and _reads(f"{begun} {rest}")
    if following.guesses:
        may_go_on = is_open or not passage.guesses
        return may_go_on and bool(verdicts(rest)) and (carries_on or not is_whole)
    if not is_whole and (not has_other_words(rest) or (is_open and _reads(f"{begun} {rest}"))):
        return True
    is_same_line = following.line.number == passage.sentences[-1].number or begun.endswith(",")
    return bool(
        (is_same_line and sounds_like_feedback(rest))
        or (is_open and english.CONJUNCTION.match(following.sentences[0].typed))
        or english.ADDS_A_DIGIT.match(rest)
        or (carries_on and verdicts(rest) and (says_where(rest) or not has_other_words(rest)))
    )


def _continues_a_translation(following: Passage) -> bool:
    """Whether a passage may be the end of a translated verdict.

    In those languages an adjective may come after its noun, and an unknown word may be a hedge.
    """
    rest = following.gaps[0]
    if following.guesses or rest.endswith(":"):
        return False
    goes_on = english.CONJUNCTION.match(rest) or not has_count(rest)
    is_mid_sentence = goes_on and following.sentences[0].typed[0].islower()
    return bool(is_mid_sentence or english.ADJECTIVE.match(rest))


def _reads(words: str) -> bool:
    return any(read_feedback(words, length) for length in LENGTHS)
