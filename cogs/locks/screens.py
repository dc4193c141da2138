"""What a lock's board shows, while it is open and once it is over."""

from functools import lru_cache, partial
from string import digits

from bot.core.language import Language
from bot.features.locks.rules.attempt import UNSET, Attempt
from bot.features.locks.rules.board import LockBoard, News
from bot.features.locks.text import board as words
from bot.features.rush.text import private as rush_words
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, SECONDARY, Accent, Button, Part, Screen, button, select
from cogs.daily import discussing
from cogs.locks import afterwards, ids, keypad, outside
from cogs.rush import ids as rush_ids
from cogs.rush import private as rush

DIGITS = {digit: digit for digit in digits}
NO_PLACE = -1


def screen_for(
    reply: Reply, board: LockBoard, *, place: int = NO_PLACE, noting: bool = False
) -> Screen:
    """The chosen `place` and `noting` live only in the buttons' ids."""
    attempt, run, say = board.attempt, board.run, reply.say
    if run and run.rush.is_solo:
        reply.bot.dispatch("solo_board", reply, run)
    if run and (run.is_over or attempt.over):
        return rush.ending_screen(board, run, say)
    if attempt.over:
        return Screen(
            words.heading(board, say),
            words.detour(board, say),
            words.outcome(board, say),
            *afterwards.offers(board, can_discuss=discussing.can_discuss(reply, board), say=say),
            accent=Accent.OVER if attempt.gave_up else Accent.GOOD,
        )
    if noting:
        controls = _note_keys(attempt, say)
    else:
        controls = _wheels(board, say) if board.wheels else _keypad(board, place, say)
    return Screen(
        rush_words.heading(board, run, say) if run else words.heading(board, say),
        rush_words.resumed(run, say) if run else None,
        words.detour(board, say),
        _clues(attempt, say),
        f"✏️ {say(words.NOTING)}" if noting and board.news is News.NONE else _remarks(board, say),
        *controls,
        None if noting else _ways_out(board, say),
        accent=None,
    )


def _clues(attempt: Attempt, say: Language) -> str:
    rows = words.clue_rows(attempt.puzzle.clues, attempt.crossed_off, attempt.marked, say=say)
    return "\n".join(filter(None, (rows, words.notes(attempt, say), words.ruled_out(attempt, say))))


def _remarks(board: LockBoard, say: Language) -> str:
    hint = words.hints(board.attempt, board.news is News.HINT, say=say)
    wait = rush_words.wait(board, board.run, say) if board.run else ""
    return "\n".join(filter(None, (hint, words.status(board, say), wait)))


def _keypad(board: LockBoard, place: int, say: Language) -> list[Part]:
    attempt, lock = board.attempt, board.attempt.puzzle_id
    cursor = attempt.dial.find(UNSET) if place == NO_PLACE else place
    is_ready = UNSET not in attempt.dial and not attempt.dial_was_tried
    style = PRIMARY if is_ready and place == NO_PLACE else SECONDARY
    return [
        words.dial(attempt),
        *_keys(lock, attempt.puzzle.length, cursor, place, keypad.styles(attempt), say),
        [
            # Translators: Tries the code. It, "Type a code" and "Hint" share about 26 letters.
            button(say("Unlock"), ids.unlock(lock, board.seal), style, disabled=not is_ready),
            *_aids(attempt, say),
        ],
    ]


@lru_cache(256)  # everyone at a daily sees the same few
def _keys(
    lock: int, length: int, cursor: int, place: int, styles: keypad.Styles, say: Language
) -> list[Part]:
    back = button("⌫", ids.erase(lock, place))
    # Translators: A key beside three digits, for crossing digits off: about 8 letters.
    to_notes = button(say("Notes"), ids.notes(lock))
    return [
        keypad.places(length, cursor, partial(ids.choose_place, lock), say),
        *keypad.keys(styles, lambda digit: ids.key(lock, int(digit), place), back, to_notes),
    ]


def _wheels(board: LockBoard, say: Language) -> list[Part]:
    attempt, lock = board.attempt, board.attempt.puzzle_id
    return [
        *(
            select(say(words.WHEELS[wheel]), ids.turn(lock, wheel), DIGITS, [shown])
            for wheel, shown in enumerate(attempt.dial)
        ),
        [button(say("Unlock"), ids.unlock(lock, board.seal), PRIMARY), *_aids(attempt, say)],
        [button(say("Notes"), ids.notes(lock))],
    ]


def _aids(attempt: Attempt, say: Language) -> list[Button]:
    lock = attempt.puzzle_id
    return [
        button(say("Type a code"), ids.type_code(lock, attempt.puzzle.length)),
        button(say("Hint"), ids.hint(lock, attempt.hint_presses))
        if attempt.kind.gives_help
        else button(say("Skip"), rush_ids.skip(lock)),
    ]


def _note_keys(attempt: Attempt, say: Language) -> list[Part]:
    def id_of(digit: str) -> str:
        return ids.note(attempt.puzzle_id, int(digit), attempt.note_on(digit))

    done = button(say("Done"), ids.result(attempt.puzzle_id), PRIMARY)
    return [*keypad.keys(keypad.styles(attempt), id_of, None, None), [done]]


def _ways_out(board: LockBoard, say: Language) -> list[Button | None]:
    attempt, lock = board.attempt, board.attempt.puzzle_id
    can_give_up = attempt.can_give_up(board.now)
    is_earlier = board.today and attempt.day and attempt.day < board.today and not can_give_up
    todays = is_earlier and outside.opening(attempt.kind, board.today or 0)
    return [
        button(say("All hints"), ids.all_hints(lock)) if words.explained(attempt) else None,
        button(say("Give up"), ids.give_up(lock)) if can_give_up else None,
        button(say("Play today's"), todays) if todays else None,
        rush.way_out(board.run, say) if board.run else None,
        None if attempt.on_time_at(board.now) else afterwards.to_its_month(attempt, say),
    ]
