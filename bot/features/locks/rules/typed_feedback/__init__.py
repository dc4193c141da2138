"""Reading a clue's verdict, such as "two are right but only one is in its place".

Phrases become a few marks, and each count takes the marks after it.
"""

import re
from itertools import pairwise

from bot.core.scoring import Feedback
from bot.features.locks.rules.typed_feedback.english import tokens_of, without_the_whole
from bot.features.locks.rules.typed_feedback.marks import VERDICTS, Mark, Token, is_count

Group = tuple[Token, set[Mark]]  # how many, and what is said of them

_PLACINGS = {Mark.PLACED, Mark.MISPLACED}
_LONGEST_VERDICT = 40  # marks, counts and idle words


def read_feedback(text: str, length: int) -> Feedback | None:
    """What lower-case text says about a clue of this length, or None if that is unclear."""
    tokens = tokens_of(without_the_whole(text, length))
    if Mark.DOUBT in tokens or len(tokens) > _LONGEST_VERDICT:
        return None
    match tokens:  # with so little said, no word is idle: "no idea", "wrong again"
        case [int(placed), int(misplaced)] if len(re.findall(r"\d", text)) != 1:  # not "none 2"
            return Feedback(placed, misplaced)
        case [0] if not re.search(r"\d", text):
            return Feedback(0, 0)
        case [Mark.WRONG]:
            return Feedback(0, 0)
    return _add_up([token for token in tokens if token is not Mark.IDLE], length)


def sounds_like_feedback(text: str) -> bool:
    """Whether it has a count and a verdict, whatever else it has."""
    return has_count(text) and bool(verdicts(text))


def verdicts(text: str) -> list[Mark]:
    return [token for token in tokens_of(text) if isinstance(token, Mark) and token in VERDICTS]


def says_where(text: str) -> bool:
    return not _PLACINGS.isdisjoint(verdicts(text))


def has_count(text: str) -> bool:
    return any(map(is_count, tokens_of(text)))


def has_other_words(text: str) -> bool:
    """Whether it has words that are no part of a verdict."""
    return not {Mark.IDLE, Mark.DOUBT}.isdisjoint(tokens_of(text))


def _groups(tokens: list[Token]) -> list[Group]:
    tokens = [token for token in tokens if token not in (Mark.AMONG, Mark.FURTHER)]
    if tokens and tokens[0] in VERDICTS and isinstance(tokens[-1], int):
        tokens.reverse()  # "well placed: 1, misplaced: 2"
    groups: list[Group] = []
    for token in tokens:
        if isinstance(token, Mark) and token in (*VERDICTS, Mark.NOT):
            if not groups:
                return []
            groups[-1][1].add(token)
        elif groups and groups[-1] == (Mark.ALL, set()):
            continue  # "all three", "they both"
        elif groups and groups[-1] == (Mark.REST, set()):
            groups[-1] = (token, set())  # "the other two"
        else:
            groups.append((token, set()))
    return groups


def _counts_among(tokens: list[Token]) -> bool:
    """Whether a later count is said to be part of the first: "but one", "one of them"."""
    first = next((i for i, token in enumerate(tokens) if token in VERDICTS), 0)
    return any(Mark.AMONG in pair and any(map(is_count, pair)) for pair in pairwise(tokens[first:]))


def _add_up(tokens: list[Token], length: int) -> Feedback | None:
    said: dict[Mark, int] = {}
    among = _counts_among(tokens)
    for amount, marks in _groups(tokens):
        mark = _verdict(marks, said)
        if mark is None or mark in said:
            return None
        if isinstance(amount, int):
            said[mark] = amount
        elif amount is Mark.ALL and (Mark.CORRECT in said or marks != {Mark.MISPLACED}):
            said[mark], among = said.get(Mark.CORRECT, length), True
        elif amount is Mark.REST and mark is Mark.WRONG and said:
            continue
        elif amount is Mark.REST and Mark.CORRECT in said:
            counted = said.get(Mark.PLACED, 0) + said.get(Mark.MISPLACED, 0)
            said[mark] = said[Mark.CORRECT] - counted
        else:
            return None
    if Mark.FURTHER in tokens and Mark.CORRECT in said and not said.keys() >= _PLACINGS:
        return None  # "one is well placed and another is correct"
    feedback = _settle(said, length, among=among)
    if feedback is None or min(feedback) < 0:
        return None
    return feedback if said.get(Mark.WRONG) in (None, length - sum(feedback)) else None


def _verdict(marks: set[Mark], said: dict[Mark, int]) -> Mark | None:
    if marks == {Mark.NOT}:  # "two are correct: one is well placed and one is not"
        return Mark.MISPLACED if {Mark.CORRECT, Mark.PLACED} <= said.keys() else None
    if marks in ({Mark.CORRECT, Mark.PLACED}, {Mark.CORRECT, Mark.MISPLACED}):
        marks = marks - {Mark.CORRECT}
    return min(marks) if len(marks) == 1 else None


def _settle(said: dict[Mark, int], length: int, *, among: bool) -> Feedback | None:
    correct, placed, misplaced = map(said.get, (Mark.CORRECT, Mark.PLACED, Mark.MISPLACED))
    if placed is not None and misplaced is not None:
        return Feedback(placed, misplaced) if correct in (None, placed + misplaced) else None
    if correct is None:
        nothing = said.get(Mark.WRONG) == length
        return Feedback(placed or 0, misplaced or 0) if placed or misplaced or nothing else None
    if placed is not None:
        return Feedback(placed, correct - placed)
    if misplaced is None:
        return None if correct else Feedback(0, 0)
    # "2 correct, 1 misplaced" may mean two digits or three, so it needs a "but" or an "of them".
    if misplaced > correct or not misplaced:
        return Feedback(correct, misplaced)
    return Feedback(correct - misplaced, misplaced) if among else None
