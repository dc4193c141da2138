"""A lock's screen: its clues and keys, inside whatever its mode puts around them."""

from collections.abc import Sequence
from functools import singledispatch
from string import digits

from msgspec import Struct

from bot.core.language import Language
from bot.core.tiles import Tiles
from bot.features.locks.rules.attempt import UNSET, Attempt
from bot.features.locks.rules.board import LockBoard, News
from bot.features.locks.rules.labels import WHEELS
from bot.features.locks.text import board as words
from bot.features.locks.text.digits import (
    dial,
    lock_rows,
    notes_in_words,
    notes_of,
    possible_digits,
)
from bot.gateway.boards import show_board
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, SECONDARY, Accent, Button, Part, Screen, button, select
from cogs.lessons import ids as lesson_ids
from cogs.locks import ids, keys
from cogs.locks.ids import NO_PLACE

DIGITS = {digit: digit for digit in digits}


class Frame(Struct, frozen=True):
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

    def draw(tiles: Tiles) -> Screen:
        if noting:
            controls = _note_keys(attempt, place, tiles, say)
        elif board.wheels:
            controls = _wheels(board, frame, tiles, say)
        else:
            controls = _keypad(board, frame, place, tiles, say)
        if noting and board.news is News.NONE:
            remarks = f"✏️ {say(words.NOTING if place == NO_PLACE else words.NOTING_A_PLACE)}"
        else:
            remarks = _remarks(board, frame, say)
        clues = _clues(attempt, tiles, say)
        return Screen(frame.heading, frame.notice, clues, remarks, *controls, accent=None)

    return reply.tiled(draw)


async def show(reply: Reply, board: LockBoard) -> None:
    await reply.show(screen_for(reply, board))


@show_board.register
async def _show_board(board: LockBoard, reply: Reply) -> None:
    await show(reply, board)


def result_screen(board: LockBoard, *parts: Part) -> Screen:
    return Screen(*parts, accent=Accent.OVER if board.attempt.gave_up else Accent.GOOD)


def give_up_button(board: LockBoard, say: Language, *, loses: bool = False) -> Button | None:
    if not board.attempt.can_give_up(board.now):
        return None
    return button(say("Give up"), ids.give_up(board.attempt.puzzle_id, loses))


def walkthrough_button(attempt: Attempt, say: Language) -> Button:
    # Translators: A button: the solution, step by step. Three buttons share a phone's row.
    return button(say("Walkthrough"), ids.walkthrough(attempt.puzzle_id))


def _clues(attempt: Attempt, tiles: Tiles, say: Language) -> str:
    rows = lock_rows(attempt.puzzle, tiles, say, attempt)
    return rows if tiles else f"{rows}\n{notes_in_words(attempt, say)}".rstrip()


def _remarks(board: LockBoard, frame: Frame, say: Language) -> str:
    hint = words.hints(board.attempt, board.news is News.HINT, say=say)
    return "\n".join(filter(None, (hint, words.status(board, frame.primer, say), frame.remark)))


def _dial(attempt: Attempt, cursor: int, tiles: Tiles, *, with_places: bool) -> str:
    return dial(attempt, cursor, tiles) + (f"\n{possible_digits(attempt)}" if with_places else "")


def _has_narrowed(attempt: Attempt) -> bool:
    """Whether any digit is out of any place. Until then, listing them all says nothing."""
    return bool(attempt.crossed_off or attempt.not_at or any(f.digit for f in attempt.proven))


def _keypad(board: LockBoard, frame: Frame, place: int, tiles: Tiles, say: Language) -> list[Part]:
    attempt, lock = board.attempt, board.attempt.puzzle_id
    cursor = attempt.dial.find(UNSET) if place == NO_PLACE else place
    is_ready = UNSET not in attempt.dial and not attempt.dial_was_tried
    style = PRIMARY if is_ready and place == NO_PLACE else SECONDARY
    # Translators: Tries the code. It, "Notes" and "Hint" share about 20 letters.
    unlock = button(say("Unlock"), ids.unlock(lock, board.seal), style, disabled=not is_ready)
    return [
        _dial(attempt, cursor, tiles, with_places=_has_narrowed(attempt)),
        *keys.for_entry(lock, attempt.puzzle.length, cursor, place, notes_of(attempt), tiles, say),
        *_actions(board, frame, place, [unlock, button("⌫", ids.erase(lock, place))], say),
    ]


def _wheels(board: LockBoard, frame: Frame, tiles: Tiles, say: Language) -> list[Part]:
    attempt, lock = board.attempt, board.attempt.puzzle_id
    unlock = button(say("Unlock"), ids.unlock(lock, board.seal), PRIMARY)
    return [
        _dial(attempt, NO_PLACE, tiles, with_places=True) if _has_narrowed(attempt) else None,
        *(
            select(say(WHEELS[wheel]), ids.turn(lock, wheel), DIGITS, [shown])
            for wheel, shown in enumerate(attempt.dial)
        ),
        *_actions(board, frame, NO_PLACE, [unlock], say),
    ]


def _actions(
    board: LockBoard, frame: Frame, place: int, first: list[Button], say: Language
) -> list[Part]:
    """The two rows under the digits."""
    attempt = board.attempt
    lock, has_hints = attempt.puzzle_id, words.explained(attempt)
    # Translators: A button, for crossing digits off: about 8 letters.
    notes = button(say("Notes"), ids.notes(lock, place))
    hint = frame.instead_of_hint or button(say("Hint"), ids.hint(lock, attempt.hint_presses))
    puzzle = attempt.puzzle
    typing = button(say("Type a code"), ids.type_code(lock, puzzle.length, puzzle.repeats))
    all_hints = button(say("All hints"), ids.all_hints(lock)) if has_hints else None
    learn = None
    if board.for_a_beginner and not frame.instead_of_hint:  # where there is no help, no lessons
        # Translators: A button on a board, which opens the lessons.
        learn = button(say("Learn"), lesson_ids.contents(lock, attempt.timed))
    return [[*first, notes, hint], [typing, all_hints, learn, *frame.buttons]]


def _note_keys(attempt: Attempt, place: int, tiles: Tiles, say: Language) -> list[Part]:
    return [
        _dial(attempt, place, tiles, with_places=True),
        *keys.for_notes(attempt, place, tiles, say),
        [button(say("Done"), ids.result(attempt.puzzle_id), PRIMARY)],
    ]
