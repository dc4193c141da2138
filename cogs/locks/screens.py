"""A lock's screen: its clues and keys, inside whatever its mode puts around them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, singledispatch
from string import digits

from discord import ButtonStyle

from bot.core.language import Language
from bot.features.locks.rules.attempt import UNSET, Attempt, Note
from bot.features.locks.rules.board import LockBoard, News
from bot.features.locks.text import board as words
from bot.gateway.guesses import show_guess
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, SECONDARY, Accent, Button, Part, Screen, button, select
from cogs.locks import ids

DIGITS = {digit: digit for digit in digits}
NO_PLACE = -1  # in a key's id, when the player has not chosen a place for the digit
_STYLES = {Note.NONE: SECONDARY, Note.OUT: ButtonStyle.danger, Note.IN: ButtonStyle.success}

Styles = tuple[ButtonStyle, ...]  # of the keys from 0 to 9


@dataclass(frozen=True)
class Frame:
    """What a mode puts around the clues and keys of an open lock."""

    heading: str
    notice: str = ""  # above the clues
    primer: str = ""  # below them, until the first try or hint
    remark: str = ""  # above the keys
    instead_of_hint: Button | None = None
    buttons: Sequence[Button | None] = ()  # in the last row


@singledispatch
def frame_of(board: LockBoard, reply: Reply) -> Frame | Screen:
    """What a board's mode adds to its screen; or the whole `Screen`, once the lock is over.

    Each mode registers a function for its own type of board.
    """
    raise NotImplementedError(type(board))


def screen_for(
    reply: Reply, board: LockBoard, *, place: int = NO_PLACE, noting: bool = False
) -> Screen:
    """Draws any lock, with a `place` chosen for the next digit, or with the keys for `noting`.

    Neither choice is stored: the buttons' ids carry them.
    """
    if isinstance(frame := frame_of(board, reply), Screen):
        return frame
    attempt, say = board.attempt, reply.say
    if noting:
        controls = _note_keys(attempt, say)
    else:
        beside_unlock = _type_and_hint(attempt, frame, say)
        entry = (
            _wheels(board, beside_unlock, say)
            if board.wheels
            else _keypad(board, place, beside_unlock, say)
        )
        controls = [*entry, [_all_hints_button(attempt, say), *frame.buttons]]
    explains_notes = noting and board.news is News.NONE
    return Screen(
        frame.heading,
        frame.notice,
        _clues(attempt, say),
        f"✏️ {say(words.NOTING)}" if explains_notes else _remarks(board, frame, say),
        *controls,
        accent=None,
    )


async def show(reply: Reply, board: LockBoard) -> None:
    await reply.show(screen_for(reply, board))


@show_guess.register
async def _show_guess(board: LockBoard, reply: Reply) -> None:
    await show(reply, board)


def result_screen(board: LockBoard, *parts: Part) -> Screen:
    return Screen(*parts, accent=Accent.OVER if board.attempt.gave_up else Accent.GOOD)


def give_up_button(board: LockBoard, say: Language) -> Button | None:
    can_give_up = board.attempt.can_give_up(board.now)
    return button(say("Give up"), ids.give_up(board.attempt.puzzle_id)) if can_give_up else None


def walkthrough_button(attempt: Attempt, say: Language) -> Button:
    # Translators: A button: the solution, step by step. Three buttons share a phone's row.
    return button(say("Walkthrough"), ids.walkthrough(attempt.puzzle_id))


def _all_hints_button(attempt: Attempt, say: Language) -> Button | None:
    has_hints = words.explained(attempt)
    return button(say("All hints"), ids.all_hints(attempt.puzzle_id)) if has_hints else None


def _clues(attempt: Attempt, say: Language) -> str:
    rows = words.clue_rows(attempt.puzzle.clues, attempt.crossed_off, attempt.marked, say=say)
    return "\n".join(filter(None, (rows, words.notes(attempt, say), words.ruled_out(attempt, say))))


def _remarks(board: LockBoard, frame: Frame, say: Language) -> str:
    hint = words.hints(board.attempt, board.news is News.HINT, say=say)
    return "\n".join(filter(None, (hint, words.status(board, frame.primer, say), frame.remark)))


def _keypad(board: LockBoard, place: int, beside_unlock: list[Button], say: Language) -> list[Part]:
    attempt, lock = board.attempt, board.attempt.puzzle_id
    cursor = attempt.dial.find(UNSET) if place == NO_PLACE else place
    is_ready = UNSET not in attempt.dial and not attempt.dial_was_tried
    style = PRIMARY if is_ready and place == NO_PLACE else SECONDARY
    return [
        words.dial(attempt),
        *_keys(lock, attempt.puzzle.length, cursor, place, _styles(attempt), say),
        [
            # Translators: Tries the code. It, "Type a code" and "Hint" share about 26 letters.
            button(say("Unlock"), ids.unlock(lock, board.seal), style, disabled=not is_ready),
            *beside_unlock,
        ],
    ]


@lru_cache(256)  # these buttons are slow to make. Screens share them, so never change one
def _keys(
    lock: int, length: int, cursor: int, place: int, styles: Styles, say: Language
) -> list[Part]:
    back = button("⌫", ids.erase(lock, place))
    # Translators: A key beside three digits, for crossing digits off: about 8 letters.
    to_notes = button(say("Notes"), ids.notes(lock))
    places = [
        button(say(name), ids.choose_place(lock, at), PRIMARY if at == cursor else SECONDARY)
        for at, name in enumerate(words.PLACES[:length])
    ]
    keys = _digit_keys(styles, lambda digit: ids.key(lock, int(digit), place), back, to_notes)
    return [places, *keys]


def _styles(attempt: Attempt) -> Styles:
    return tuple(_STYLES[attempt.note_on(digit)] for digit in digits)


def _digit_keys(
    styles: Styles, id_of: Callable[[str], str], top: Button | None, middle: Button | None
) -> list[Part]:
    """Laid out as on a phone, where four fit across, with two other buttons down the side."""

    def row(keys: str) -> list[Button | None]:
        return [button(digit, id_of(digit), styles[int(digit)]) for digit in keys]

    return [[*row("123"), top], [*row("456"), middle], row("7890")]


def _wheels(board: LockBoard, beside_unlock: list[Button], say: Language) -> list[Part]:
    attempt, lock = board.attempt, board.attempt.puzzle_id
    return [
        *(
            select(say(words.WHEELS[wheel]), ids.turn(lock, wheel), DIGITS, [shown])
            for wheel, shown in enumerate(attempt.dial)
        ),
        [button(say("Unlock"), ids.unlock(lock, board.seal), PRIMARY), *beside_unlock],
        [button(say("Notes"), ids.notes(lock))],
    ]


def _type_and_hint(attempt: Attempt, frame: Frame, say: Language) -> list[Button]:
    lock = attempt.puzzle_id
    return [
        button(say("Type a code"), ids.type_code(lock, attempt.puzzle.length)),
        frame.instead_of_hint or button(say("Hint"), ids.hint(lock, attempt.hint_presses)),
    ]


def _note_keys(attempt: Attempt, say: Language) -> list[Part]:
    def id_of(digit: str) -> str:
        return ids.note(attempt.puzzle_id, int(digit), attempt.note_on(digit))

    done = button(say("Done"), ids.result(attempt.puzzle_id), PRIMARY)
    return [*_digit_keys(_styles(attempt), id_of, None, None), [done]]
