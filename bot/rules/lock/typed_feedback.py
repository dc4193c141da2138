"""Reading a clue's verdict, such as "two are right but only one is in its place".

Phrases become a few marks, and each count takes the marks after it. Any word that is not listed
here makes the verdict unclear, because it might be an "at least" or a "maybe".
"""

import re
from enum import StrEnum, auto

from bot.rules.lock.typed_code import DIGIT_NAMES
from bot.rules.scoring import Feedback


class Mark(StrEnum):
    PLACED = auto()
    MISPLACED = auto()
    CORRECT = auto()
    WRONG = auto()
    NOT = auto()
    ALL = auto()
    REST = auto()
    AMONG = auto()  # the next count is of the digits just counted
    FILLER = auto()


Token = Mark | int
Group = tuple[Token, set[Mark]]  # how many, and what is said of them

_PLACE = (
    r"(?:places?|placed|placement|positions?|positioned|spots?|locations?|located|slots?|order)"
)
_GOOD = r"(?:well|right(?:ly)?|correct(?:ly)?|proper(?:ly)?|perfect(?:ly)?|exact|good|own|same)"
_BAD = r"(?:wrong(?:ly)?|incorrect(?:ly)?|bad(?:ly)?|improperly|poorly|ill|mis|different|another)"
_LEAD = r"(?:(?:is|are|in|at|on|the|a|an|its|it s|their|placed|positioned|located) )*"
_WELL_PLACED = (
    rf"{_LEAD}{_GOOD} {_PLACE}(?! (?:wrongly|incorrectly|badly|in the wrong))"
    rf"|(?:placed|positioned) {_GOOD}|in (?:its |it s |their )?(?:places?|positions?)"
)
_PRESENT = r"(?:(?:is|are|appears?|present) )?(?:in|part of) the (?:code|answer|combination)"
_PHRASES = {
    Mark.MISPLACED: (
        rf"not {_LEAD}(?:{_WELL_PLACED})|{_LEAD}{_BAD} {_PLACE}|(?:placed|positioned) {_BAD}"
        rf"|(?:places?|positions?) (?:is|are) {_BAD}|out of {_PLACE}|mis(?:placed|positioned)"
        r"|elsewhere|somewhere else|cows?|whites?"
    ),
    Mark.PLACED: rf"{_WELL_PLACED}|wellplaced|placed|bulls?|blacks?|exact(?: match(?:es)?)?",
    Mark.WRONG: rf"not (?:correct|right|present|{_PRESENT})|wrong|incorrect|false|absent",
    Mark.CORRECT: rf"{_PRESENT}|correct|right|good|present|valid|match(?:es|ing)?",
    Mark.NOT: "not",
    Mark.ALL: "all|both|every|everything|each|they re|they",
    Mark.REST: "others?|rest|remaining",
    Mark.AMONG: "but|only|just|of (?:them|which|these|those)|with",
    Mark.FILLER: (
        "and|the|an?|is|are|was|were|has|have|contains?|it s|its?|there|here|that|which|this|these"
        "|of|in|at all|numbers?|digits?|numerals?|values?|pegs?|exactly|also|too|yet|though"
        "|although|however|while|total|completely|totally|clue|hint|guess"
    ),
}
_COUNTS = {
    **dict.fromkeys(("no one", "not one", "not a single", "no", "none", "nothing", "neither"), 0),
    **dict.fromkeys(("a number", "a digit", "a single", "another", "one other"), 1),
    **{name: count for count, name in enumerate(DIGIT_NAMES)},
}
_VERDICTS = (Mark.MISPLACED, Mark.PLACED, Mark.WRONG, Mark.CORRECT)  # tried in this order
_TOKEN = re.compile(
    "(?:"
    + "|".join(f"(?P<{mark}>{_PHRASES[mark]})" for mark in _VERDICTS)
    + rf"|(?P<count>\d|{'|'.join(_COUNTS)})|"
    + "|".join(f"(?P<{mark}>{_PHRASES[mark]})" for mark in _PHRASES if mark not in _VERDICTS)
    + r"|(?P<unknown>\S+))(?: |$)"
)
_INEXACT = re.compile(r"[≥≤≈]|\d\+(?!\s*\d)|\d\.\d|(?<![-=])[<>]=?\d|\s-\d+(?!\d|\s*[a-z])")
_LONGEST_VERDICT = 40  # words


def read_feedback(text: str, length: int) -> Feedback | None:
    """What lower-case text says about a clue of this length, or None if that is unclear."""
    tokens = _tokens(text)
    if None in tokens or _INEXACT.search(text):
        return None
    match [token for token in tokens if token is not None]:
        case [int(placed), int(misplaced)]:
            return Feedback(placed, misplaced)
        case [0] if not re.search(r"\d", text):
            return Feedback(0, 0)
        case [Mark.WRONG]:
            return Feedback(0, 0)
        case known:
            return _add_up(_groups(known), length, among=Mark.AMONG in known[1:])


def sounds_like_feedback(text: str) -> bool:
    """Whether it has a count and a verdict, whatever else it has."""
    tokens = _tokens(text)
    counted = any(isinstance(token, int) or token is Mark.ALL for token in tokens)
    return counted and bool(verdicts(text))


def verdicts(text: str) -> list[Mark]:
    return [token for token in _tokens(text) if isinstance(token, Mark) and token in _VERDICTS]


def _tokens(text: str) -> list[Token | None]:
    """None stands for a word that is not known."""
    text = re.sub(r"\b(\d) ?a ?(\d) ?b\b", r"\1 bulls \2 cows", re.sub(r"n['’]t\b", " not", text))
    words = re.findall(r"\d+|[^\W\d_]+", text)
    tokens: list[Token | None] = [None] if len(words) > _LONGEST_VERDICT else []
    for found in _TOKEN.finditer(" ".join(words[:_LONGEST_VERDICT])):
        if count := found["count"]:
            tokens.append(int(count) if count.isdecimal() else _COUNTS[count])
        elif found["unknown"]:
            tokens.append(None)
        elif found.lastgroup != Mark.FILLER:
            tokens.append(Mark(str(found.lastgroup)))
    return tokens


def _groups(tokens: list[Token]) -> list[Group]:
    tokens = [token for token in tokens if token is not Mark.AMONG]
    if tokens and tokens[0] in _VERDICTS and isinstance(tokens[-1], int):
        tokens.reverse()  # "well placed: 1, misplaced: 2"
    groups: list[Group] = []
    for token in tokens:
        if isinstance(token, Mark) and token in (*_VERDICTS, Mark.NOT):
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


def _add_up(groups: list[Group], length: int, *, among: bool) -> Feedback | None:
    said: dict[Mark, int] = {}
    for amount, marks in groups:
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
