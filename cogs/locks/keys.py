"""The keys of a lock: a row for its places, and the digits."""

from collections.abc import Callable, Container
from functools import lru_cache

from discord import ButtonStyle

from bot.core.language import Language
from bot.core.ordinals import PLACES
from bot.core.tiles import Tiles
from bot.features.locks.rules.attempt import Attempt, Note
from bot.features.locks.text.digits import Notes, notes_of
from bot.features.locks.text.tiles import digit_tile
from bot.gateway.screen import PRIMARY, SECONDARY, Button, Part, button, tile_button
from cogs.locks import ids

_STYLES = {Note.NONE: SECONDARY, Note.OUT: ButtonStyle.danger, Note.IN: ButtonStyle.success}


@lru_cache(256)  # most who play a daily see the same few. Screens share them, so change none
def for_entry(
    lock: int, length: int, cursor: int, place: int, notes: Notes, tiles: Tiles, say: Language
) -> list[Part]:
    """Keys that put a digit in the chosen `place`, or else at the `cursor`."""
    return [
        _places(length, cursor, lambda at: ids.choose_place(lock, at), say),
        *_digits(notes, lambda digit: ids.key(lock, digit, place), tiles),
    ]


def for_notes(attempt: Attempt, place: int, tiles: Tiles, say: Language) -> list[Part]:
    """Keys that note a digit for the whole code, or for one place until it is pressed again."""
    lock, length = attempt.puzzle_id, attempt.puzzle.length
    places = _places(
        length, place, lambda at: ids.notes(lock, ids.NO_PLACE if at == place else at), say
    )
    if place not in range(length):
        notes = notes_of(attempt)
        return [places, *_digits(notes, lambda digit: ids.note(lock, digit, notes[digit]), tiles)]
    possible = attempt.possible_digits[place]
    here = tuple(Note.NONE if str(digit) in possible else Note.OUT for digit in range(10))

    def id_of(digit: int) -> str:
        return ids.note_place(lock, digit, place, here[digit] is Note.NONE)

    return [places, *_digits(here, id_of, tiles, disabled=attempt.settled_out(place))]


def _places(length: int, lit: int, id_of: Callable[[int], str], say: Language) -> list[Button]:
    return [
        button(say(name), id_of(at), PRIMARY if at == lit else SECONDARY)
        for at, name in enumerate(PLACES[:length])
    ]


def _digits(
    notes: Notes, id_of: Callable[[int], str], tiles: Tiles, disabled: Container[str] = ()
) -> list[Part]:
    def key(digit: str) -> Button:
        note, control, is_off = notes[int(digit)], id_of(int(digit)), digit in disabled
        if tiles:
            return tile_button(tiles, digit_tile(digit, note), control, disabled=is_off)
        return button(digit, control, _STYLES[note], disabled=is_off)

    return [[*map(key, row)] for row in ("12345", "67890")]
