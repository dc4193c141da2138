"""`/solve`: the form for pasting a lock from elsewhere, and the pages of its answer.

A paste is stored nowhere. The private reply shows it, and its buttons read it back from there.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Awaitable, Callable
from enum import Enum

import discord

from bot.core.language import Language
from bot.core.markdown import paged
from bot.core.refusal import Denied, Refusal
from bot.features.locks.rules.labels import label
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.rules.solver import LockSolution
from bot.features.locks.rules.typed_lock import MAX_LOCK_TEXT
from bot.features.locks.service import pasted_locks
from bot.features.locks.text import solutions as words
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, SECONDARY, Accent, Button, Screen, button, form, turned_to
from cogs.locks import ids

_EXAMPLE_CLUES = (Clue("682", 1, 0), Clue("614", 0, 1), Clue("738", 0, 0))
_PLACEHOLDER = 100  # characters, by Discord's limit
_MESSAGE_TEXT = 4000  # Discord's limit, for all of a message's parts together
_FENCE, _LIKE_A_FENCE = "```", "\N{MODIFIER LETTER GRAVE ACCENT}" * 3
_OPEN, _CLOSE = f"{_FENCE}\n", f"\n{_FENCE}"
_BOXED_TEXT = _MESSAGE_TEXT - len(_OPEN + _CLOSE)

# A mode adds an entry here to word its refusal of a paste, or to offer a button with it.
EXPLAINERS: dict[Enum, Callable[[Reply, Refusal], Awaitable[tuple[str, Button | None]]]] = {}


def _example(say: Language) -> str:
    """The form's placeholder: as many example clues as fit, worded as the bot prints them."""
    rows = "".join(f"{clue.guess}: {label(clue, say)}\n" for clue in _EXAMPLE_CLUES)
    return rows[: _PLACEHOLDER + 1].rpartition("\n")[0]


def _form(control_id: str, text: str, say: Language) -> discord.ui.Modal:
    # Translators: A form's title: at most 45 characters.
    title = say("Solve any lock")
    # Translators: Above a form's box: at most 45 characters.
    prompt = say("The clues, one a line")
    return form(title, control_id, prompt, _example(say), limit=MAX_LOCK_TEXT, long=True, text=text)


@ids.solve_paste.handler
async def ask_for_paste(reply: Reply) -> None:
    await reply.ask(_form(ids.solve_pasted(), "", reply.say))


@ids.solve_pasted.handler
async def pasted(reply: Reply) -> None:
    await _solve(reply, reply.private)


@ids.solve_edit.handler
async def edit(reply: Reply, overflow: str = "") -> None:
    try:
        text = _unboxed(reply.interaction.message) + urlsafe_b64decode(overflow).decode()
    except ValueError:
        raise Refusal(Denied.UNKNOWN_CONTROL) from None
    await reply.ask(_form(ids.solve_edited(), text[:MAX_LOCK_TEXT], reply.say))


@ids.solve_edited.handler
async def edited(reply: Reply) -> None:
    await _solve(reply, reply.show)


async def _solve(reply: Reply, answer: Callable[[Screen], Awaitable[None]]) -> None:
    say = reply.say
    try:
        solution = await pasted_locks.solve(reply.app, reply.text, reply.who.user_id)
    except Refusal as refusal:
        explain = EXPLAINERS.get(refusal.reason)
        why, play = await explain(reply, refusal) if explain else (reply.explain(refusal), None)
        first, *rest = _refusal_screens(why, play, reply.text[:MAX_LOCK_TEXT], say)
        await answer(first)
        for screen in rest:
            await reply.private(screen)
    else:
        await answer(_answer_screen(solution, words.name_ignored(solution.ignored, say), 0, say))


@ids.solve_page.handler
async def turn_page(reply: Reply, page: int) -> None:
    match reply.shown_texts:
        case [_, rows, *ignored, _, _]:
            _, _, clues = rows.partition("\n")
            solution = await pasted_locks.solve(reply.app, clues, reply.who.user_id)
            await reply.show(_answer_screen(solution, "".join(ignored), page, reply.say))
        case _:
            raise Refusal(Denied.UNKNOWN_CONTROL)


def _answer_screen(solution: LockSolution, ignored: str, page: int, say: Language) -> Screen:
    """One page of the answer. `turn_page` reads the rows and `ignored` back from it."""
    working, turners = turned_to(page, paged(words.working(solution, say)), ids.solve_page, say)
    return Screen(
        words.heading(solution, say),
        words.rows_read(solution, say),
        ignored,
        words.verdict(solution, say),
        working,
        [*turners, button(say("Solve another"), ids.solve_paste())],
    )


def _refusal_screens(why: str, play: Button | None, text: str, say: Language) -> list[Screen]:
    """The refusal, with the paste to edit. What overflows a message is kept in Edit's id."""
    box = _OPEN + text[:_BOXED_TEXT].replace(_FENCE, _LIKE_A_FENCE) + _CLOSE
    control_id = ids.solve_edit(urlsafe_b64encode(text[_BOXED_TEXT:].encode()).decode())
    buttons = [play, button(say("Edit"), control_id, SECONDARY if play else PRIMARY)]
    if len(why + box) <= _MESSAGE_TEXT:
        return [Screen(why, buttons, box, accent=Accent.WARNING)]
    return [Screen(why, accent=Accent.WARNING), Screen(buttons, box, accent=Accent.WARNING)]


def _unboxed(message: discord.Message | None) -> str:
    """The paste that a refusal's message shows in its code block."""
    match message and message.components:
        case [discord.Container(children=[*_, discord.TextDisplay(content=box)])]:
            if box.startswith(_OPEN):
                return box[len(_OPEN) : -len(_CLOSE)].replace(_LIKE_A_FENCE, _FENCE)
    raise Refusal(Denied.UNKNOWN_CONTROL)
