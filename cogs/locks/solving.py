"""The controls of a board: keys, notes, tries, hints and the walkthrough."""

import re

from bot.core.markdown import sentences
from bot.core.tiles import Tiles
from bot.core.time import Instant
from bot.features.locks.rules import hints
from bot.features.locks.rules.attempt import Attempt, Note
from bot.features.locks.rules.board import LockBoard
from bot.features.locks.service import locks
from bot.features.locks.service.modes import LockMove, mode_of
from bot.features.locks.text import board as words
from bot.features.locks.text.digits import lock_rows
from bot.gateway.forms import form
from bot.gateway.reply import Reply
from bot.gateway.screen import DANGER, PRIMARY, Accent, Part, Screen, button
from cogs.locks import ids, screens

_STARTS_THE_CLUES = re.compile(r"(-# )?(🌀|([*~_]*`|<:)\d)")  # in text or in tiles, in any language


async def current_board(reply: Reply, puzzle_id: int) -> LockBoard:
    """The board as it stands. This marks it as viewed, so that `/guess` goes to it."""
    return await locks.play(reply.app, reply.who, puzzle_id, lambda attempt, _: attempt)


async def move(reply: Reply, puzzle_id: int, change: LockMove) -> None:
    await screens.show(reply, await locks.play(reply.app, reply.who, puzzle_id, change))


@ids.turn.handler
async def turn(reply: Reply, puzzle_id: int, wheel: int) -> None:
    digit = reply.choice(screens.DIGITS)
    await move(reply, puzzle_id, lambda attempt, _: attempt.turn(wheel, digit))


@ids.key.handler
async def key(reply: Reply, puzzle_id: int, digit: int, place: int) -> None:
    chosen = None if place == ids.NO_PLACE else place
    board = await locks.key(reply.app, reply.who, puzzle_id, str(digit % 10), chosen)
    await screens.show(reply, board)


@ids.erase.handler
async def erase(reply: Reply, puzzle_id: int, place: int) -> None:
    chosen = None if place == ids.NO_PLACE else place
    await move(reply, puzzle_id, lambda attempt, _: attempt.erase(chosen))


@ids.choose_place.handler
async def choose_place(reply: Reply, puzzle_id: int, place: int) -> None:
    board = await current_board(reply, puzzle_id)
    await reply.show(screens.screen_for(reply, board, place=place))


@ids.notes.handler
async def notes(reply: Reply, puzzle_id: int, place: int = ids.NO_PLACE) -> None:
    board = await current_board(reply, puzzle_id)
    await reply.show(screens.screen_for(reply, board, place=place, noting=True))


@ids.note_place.handler
async def note_place(reply: Reply, puzzle_id: int, digit: int, place: int, is_out: bool) -> None:
    def note(attempt: Attempt, _: Instant) -> Attempt:
        return attempt.note_place(str(digit % 10), place, is_out=is_out)

    board = await locks.play(reply.app, reply.who, puzzle_id, note)
    await reply.show(screens.screen_for(reply, board, place=place, noting=True))


@ids.note.handler
async def note(reply: Reply, puzzle_id: int, digit: int, shown: Note) -> None:
    which = str(digit % 10)
    board = await locks.play_as_shown(
        reply.app,
        reply.who,
        puzzle_id,
        lambda attempt: attempt.note_on(which) is shown,
        lambda attempt, _: attempt.note(which, shown.next),
    )
    await reply.show(screens.screen_for(reply, board, noting=True))


@ids.unlock.handler
async def unlock(reply: Reply, puzzle_id: int, seal: str) -> None:
    await screens.show(reply, await locks.unlock(reply.app, reply.who, puzzle_id, seal))


def _clues_shown(reply: Reply) -> str:
    """The clues on the pressed message. A form cannot be deferred, so it cannot wait for a read."""
    return next(filter(_STARTS_THE_CLUES.match, reply.shown_texts), "")


@ids.type_code.handler
async def type_code(reply: Reply, puzzle_id: int, length: int, repeats: bool = False) -> None:
    say, clues = reply.say, _clues_shown(reply)
    example = say.plural("{n} different digit", "{n} different digits", length)
    if repeats:
        example = say.plural("{n} digit, which may repeat", "{n} digits, which may repeat", length)
    await reply.ask(
        form(say("Type a code"), ids.typed(puzzle_id), say("Code"), example, above=clues)
    )


@ids.typed.handler
async def typed(reply: Reply, puzzle_id: int) -> None:
    await screens.show(reply, await locks.guess(reply.app, reply.who, reply.text, puzzle_id))


@ids.hint.handler
async def hint(reply: Reply, puzzle_id: int, presses: int) -> None:
    await screens.show(reply, await locks.hint(reply.app, reply.who, puzzle_id, presses))


@ids.all_hints.handler
async def all_hints(reply: Reply, puzzle_id: int, page: int = -1) -> None:
    attempt = await locks.attempt_for_help(reply.app, reply.who, puzzle_id)
    say = reply.say
    pages = words.hint_pages(attempt, say)
    page %= len(pages)
    buttons = [
        button(say("Back"), ids.result(puzzle_id), PRIMARY),
        button(say("Earlier"), ids.all_hints(puzzle_id, page - 1)) if page else None,
        button(say("Later"), ids.all_hints(puzzle_id, page + 1)) if pages[page + 1 :] else None,
    ]
    await _show_with_clues(reply, attempt, "### 💡 " + say("Your hints"), pages[page], buttons)


async def _show_with_clues(reply: Reply, attempt: Attempt, heading: str, *below: Part) -> None:
    def draw(tiles: Tiles) -> Screen:
        clues = lock_rows(attempt.puzzle, tiles, reply.say)
        return Screen(heading, clues, *below, accent=None)  # in a frame, a phone wraps a clue

    await reply.show(reply.tiled(draw))


@ids.give_up.handler
async def give_up(reply: Reply, puzzle_id: int, loses: bool = False) -> None:
    say = reply.say
    cost = sentences(say("I will show you the code."), say("It counts as a loss.") * loses)
    question = f"### {say('Give up?')}\n{cost}"
    choices = [
        button(say("Give up"), ids.concede(puzzle_id), DANGER),
        button(say("Cancel"), ids.result(puzzle_id)),
    ]
    await reply.show(Screen(question, choices, accent=Accent.WARNING))


@ids.concede.handler
async def concede(reply: Reply, puzzle_id: int) -> None:
    await screens.show(reply, await locks.give_up(reply.app, reply.who, puzzle_id))


@ids.result.handler
async def redraw(reply: Reply, puzzle_id: int) -> None:
    await screens.show(reply, await current_board(reply, puzzle_id))


@ids.walkthrough.handler
async def walkthrough(reply: Reply, puzzle_id: int) -> None:
    attempt = await locks.finished_attempt(reply.app, reply.who, puzzle_id)
    await current_board(reply, puzzle_id)  # marks it as viewed, so that `/guess` still goes to it
    await explain(reply, attempt, back=ids.result(puzzle_id))


async def explain(reply: Reply, attempt: Attempt, back: str) -> None:
    """Shows a lock's walkthrough, with a Back button whose id is `back`."""
    steps = await reply.app.think(hints.walkthrough, attempt.puzzle)
    say = reply.say
    # Translators: {lock} is a title, such as "Hard lock #61".
    heading = say("{lock}, step by step", lock=mode_of(reply.app, attempt).title(attempt, say))
    told = words.walkthrough(attempt, steps, say)
    await _show_with_clues(reply, attempt, f"### 🧭 {heading}", told, [button(say("Back"), back)])
