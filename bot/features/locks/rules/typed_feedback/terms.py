"""The meanings that the phrases of a clue's verdict are reduced to."""

from enum import StrEnum, auto


class Term(StrEnum):
    PLACED = auto()
    MISPLACED = auto()
    CORRECT = auto()
    WRONG = auto()
    NOT = auto()
    ALL = auto()
    REST = auto()
    AMONG = auto()  # the next count is of the digits just counted
    FURTHER = auto()  # this count is of other digits
    FILLER = auto()  # a known word that adds nothing, such as "the"
    UNKNOWN = auto()  # any other word, which is harmless unless it stands in a risky place
    UNCLEAR = auto()  # a hedge, a comparison or the like, which makes the verdict unreadable


Token = Term | int

VERDICTS = (Term.MISPLACED, Term.PLACED, Term.WRONG, Term.CORRECT)


def is_count(token: Token) -> bool:
    return isinstance(token, int) or token is Term.ALL
