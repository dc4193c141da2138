"""How a lock's keys are laid out. Across a phone fit four keys, or five places."""

from collections.abc import Callable
from string import digits as every_digit

from discord import ButtonStyle

from bot.core.language import Language
from bot.features.locks.rules.attempt import Attempt, Note
from bot.features.locks.text.board import PLACES
from bot.gateway.screen import PRIMARY, SECONDARY, Button, button

STYLES = {
    Note.NONE: ButtonStyle.secondary,
    Note.OUT: ButtonStyle.danger,
    Note.IN: ButtonStyle.success,
}

Styles = tuple[ButtonStyle, ...]  # of the keys from 0 to 9
_UNMARKED = (STYLES[Note.NONE],) * len(every_digit)


def styles(attempt: Attempt) -> Styles:
    if not (attempt.crossed_off or attempt.marked):
        return _UNMARKED
    return tuple(STYLES[attempt.note_on(digit)] for digit in every_digit)


def places(length: int, cursor: int, id_of: Callable[[int], str], say: Language) -> list[Button]:
    return [
        button(say(PLACES[place]), id_of(place), PRIMARY if place == cursor else SECONDARY)
        for place in range(length)
    ]


def keys(
    styled: Styles, id_of: Callable[[str], str], top: Button | None, middle: Button | None
) -> list[list[Button | None]]:
    """As on a phone, with two other buttons down the side."""

    def row(digits: str) -> list[Button | None]:
        return [button(digit, id_of(digit), styled[int(digit)]) for digit in digits]

    return [[*row("123"), top], [*row("456"), middle], row("7890")]
