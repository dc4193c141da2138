"""Reading a clue's verdict: its words, such as "two are right but only one is in its place".

Each phrase becomes a token, either a count or a `Term`. A count applies to the terms after it.
"""

import re
from itertools import pairwise

from bot.core.scoring import Feedback
from bot.features.locks.rules.typed_feedback.english import tokens_of, without_the_whole
from bot.features.locks.rules.typed_feedback.terms import VERDICTS, Term, Token, is_count

Group = tuple[Token, set[Term]]  # how many, and what is said of them

_PLACINGS = {Term.PLACED, Term.MISPLACED}
_LONGEST_VERDICT = 40  # tokens


def read_feedback(text: str, length: int) -> Feedback | None:
    """What lower-case text says about a clue of this length, or None if that is unclear."""
    tokens = tokens_of(without_the_whole(text, length))
    if Term.UNCLEAR in tokens or len(tokens) > _LONGEST_VERDICT:
        return None
    match tokens:  # with so little said, no unknown word is harmless: "no idea", "wrong again"
        case [int(placed), int(misplaced)] if len(re.findall(r"\d", text)) != 1:  # not "none 2"
            return Feedback(placed, misplaced)
        case [0] if not re.search(r"\d", text):
            return Feedback(0, 0)
        case [Term.WRONG]:
            return Feedback(0, 0)
    return _add_up([token for token in tokens if token is not Term.UNKNOWN], length)


def sounds_like_feedback(text: str) -> bool:
    """Whether it has a count and a verdict, whatever else it has."""
    return has_count(text) and bool(verdicts(text))


def verdicts(text: str) -> list[Term]:
    return [token for token in tokens_of(text) if isinstance(token, Term) and token in VERDICTS]


def says_where(text: str) -> bool:
    return not _PLACINGS.isdisjoint(verdicts(text))


def has_count(text: str) -> bool:
    return any(map(is_count, tokens_of(text)))


def is_two_counts(text: str) -> bool:
    """Whether it gives two numbers without saying what they count, as in "one and none"."""
    return [isinstance(token, int) for token in tokens_of(text)] == [True, True]


def has_other_words(text: str) -> bool:
    """Whether it has words that are no part of a verdict."""
    return not {Term.UNKNOWN, Term.UNCLEAR}.isdisjoint(tokens_of(text))


def is_hedged(text: str) -> bool:
    """Whether it has a word that could turn its meaning, such as "not" or "last"."""
    return not {Term.NOT, Term.UNCLEAR}.isdisjoint(tokens_of(text))


def _groups(tokens: list[Token]) -> list[Group]:
    tokens = [token for token in tokens if token not in (Term.AMONG, Term.FURTHER)]
    if tokens and tokens[0] in VERDICTS and isinstance(tokens[-1], int):
        tokens.reverse()  # "well placed: 1, misplaced: 2"
    groups: list[Group] = []
    for token in tokens:
        if isinstance(token, Term) and token in (*VERDICTS, Term.NOT):
            if not groups:
                return []
            groups[-1][1].add(token)
        elif groups and groups[-1] == (Term.ALL, set()):
            continue  # "all three", "they both"
        elif groups and groups[-1] == (Term.REST, set()):
            groups[-1] = (token, set())  # "the other two"
        else:
            groups.append((token, set()))
    return groups


def _counts_among(tokens: list[Token]) -> bool:
    """Whether a later count is said to be part of the first: "but one", "one of them"."""
    first = next((i for i, token in enumerate(tokens) if token in VERDICTS), 0)
    return any(Term.AMONG in pair and any(map(is_count, pair)) for pair in pairwise(tokens[first:]))


def _add_up(tokens: list[Token], length: int) -> Feedback | None:
    said: dict[Term, int] = {}
    among = _counts_among(tokens)
    for amount, terms in _groups(tokens):
        term = _verdict(terms, said)
        if term is None or term in said:
            return None
        if isinstance(amount, int):
            said[term] = amount
        elif amount is Term.ALL and (Term.CORRECT in said or terms != {Term.MISPLACED}):
            said[term], among = said.get(Term.CORRECT, length), True
        elif amount is Term.REST and term is Term.WRONG and said:
            continue
        elif amount is Term.REST and Term.CORRECT in said:
            counted = said.get(Term.PLACED, 0) + said.get(Term.MISPLACED, 0)
            said[term] = said[Term.CORRECT] - counted
        else:
            return None
    if Term.FURTHER in tokens and Term.CORRECT in said and not said.keys() >= _PLACINGS:
        return None  # "one is well placed and another is correct"
    feedback = _as_feedback(said, length, among=among)
    if feedback is None or min(feedback) < 0:
        return None
    return feedback if said.get(Term.WRONG) in (None, length - sum(feedback)) else None


def _verdict(terms: set[Term], said: dict[Term, int]) -> Term | None:
    if terms == {Term.NOT}:  # "two are correct: one is well placed and one is not"
        return Term.MISPLACED if {Term.CORRECT, Term.PLACED} <= said.keys() else None
    if terms in ({Term.CORRECT, Term.PLACED}, {Term.CORRECT, Term.MISPLACED}):
        terms = terms - {Term.CORRECT}
    return min(terms) if len(terms) == 1 else None


def _as_feedback(said: dict[Term, int], length: int, *, among: bool) -> Feedback | None:
    correct, placed, misplaced = map(said.get, (Term.CORRECT, Term.PLACED, Term.MISPLACED))
    if placed is not None and misplaced is not None:
        return Feedback(placed, misplaced) if correct in (None, placed + misplaced) else None
    if correct is None:
        nothing = said.get(Term.WRONG) == length
        return Feedback(placed or 0, misplaced or 0) if placed or misplaced or nothing else None
    if placed is not None:
        return Feedback(placed, correct - placed)
    if misplaced is None:
        return None if correct else Feedback(0, 0)
    # "2 correct, 1 misplaced" may mean two digits or three, so it needs a "but" or an "of them".
    if misplaced > correct or not misplaced:
        return Feedback(correct, misplaced)
    return Feedback(correct - misplaced, misplaced) if among else None
