"""What a verdict is made of, in any language."""

from enum import StrEnum, auto


class Mark(StrEnum):
    PLACED = auto()
    MISPLACED = auto()
    CORRECT = auto()
    WRONG = auto()
    NOT = auto()
    ALL = auto()
    REST = auto()
    AMONG = auto()  # the next count is of the digits just counted
    FURTHER = auto()  # this count is of other digits
    FILLER = auto()
    IDLE = auto()  # an unknown word, standing where it cannot change the meaning
    DOUBT = auto()  # a word that could


Token = Mark | int

VERDICTS = (Mark.MISPLACED, Mark.PLACED, Mark.WRONG, Mark.CORRECT)


def is_count(token: Token) -> bool:
    return isinstance(token, int) or token is Mark.ALL
