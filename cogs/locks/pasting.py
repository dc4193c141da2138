"""`/solve`: the form for pasting a lock from elsewhere, any questions, and the answer's pages.

A paste is stored nowhere. The private reply shows it, and its buttons read it back from there.
Their ids carry the answers given so far, a letter each.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from enum import Enum
from string import ascii_letters

import discord

from bot.core.language import Language
from bot.core.markdown import paged
from bot.core.refusal import Denied, Refusal
from bot.features.locks.rules.labels import label
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.rules.solver import LockSolution
from bot.features.locks.rules.typed_lock.lines import LENGTHS, MAX_LOCK_TEXT
from bot.features.locks.rules.typed_lock.questions import (
    Answer,
    Columns,
    Question,
    Unanswered,
    possible_verdicts,
)
from bot.features.locks.service import pasted_locks
from bot.features.locks.text import questions
from bot.features.locks.text import solutions as words
from bot.gateway.forms import form
from bot.gateway.reply import Reply
from bot.gateway.screen import (
    LONGEST_TEXT,
    MOST_OPTIONS,
    PRIMARY,
    SECONDARY,
    Accent,
    Button,
    Screen,
    button,
    select,
    turned_to,
)
from cogs.locks import ids

_EXAMPLE_CLUES = (Clue("682", 1, 0), Clue("614", 0, 1), Clue("738", 0, 0))
_PLACEHOLDER = 100  # characters, by Discord's limit
_FENCE, _LIKE_A_FENCE = "```", "\N{MODIFIER LETTER GRAVE ACCENT}" * 3
_OPEN, _CLOSE = f"{_FENCE}\n", f"\n{_FENCE}"
_BOXED_TEXT = LONGEST_TEXT - len(_OPEN + _CLOSE)
_VERDICTS = sorted({verdict for length in LENGTHS for verdict in possible_verdicts(length)})
_ANSWERS: dict[str, Answer] = dict(zip(ascii_letters, (None, *Columns, *_VERDICTS), strict=False))
_LETTERS = {answer: letter for letter, answer in _ANSWERS.items()}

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
    await _solve(reply, reply.private, reply.text)


@ids.solve_edit.handler
async def edit(reply: Reply, overflow: str = "") -> None:
    await reply.ask(_form(ids.solve_edited(), _shown_paste(reply, overflow), reply.say))


@ids.solve_edited.handler
async def edited(reply: Reply) -> None:
    await _solve(reply, reply.show, reply.text)


@ids.solve_choose.handler
async def choose(reply: Reply, answers: str, overflow: str, menu: int) -> None:
    await answer(reply, answers + reply.choice(_ANSWERS), overflow)


@ids.solve_answer.handler
async def answer(reply: Reply, answers: str, overflow: str) -> None:
    if not set(answers) <= _ANSWERS.keys():
        raise Refusal(Denied.UNKNOWN_CONTROL)
    await _solve(reply, reply.show, _shown_paste(reply, overflow), answers)


async def _solve(
    reply: Reply, show: Callable[[Screen], Awaitable[None]], text: str, answers: str = ""
) -> None:
    say, given = reply.say, [_ANSWERS[letter] for letter in answers]
    try:
        solution = await pasted_locks.solve(reply.app, text, reply.who.user_id, given)
    except Unanswered as asked:
        await show(_question_screen(asked.questions, answers[: asked.answered], text, say))
    except Refusal as refusal:
        if answers and isinstance(refusal.reason, Denied):
            raise  # the bot is busy, so the question stays, to be answered again
        explain = EXPLAINERS.get(refusal.reason)
        why, play = await explain(reply, refusal) if explain else (reply.explain(refusal), None)
        first, *rest = _refusal_screens(why, play, text[:MAX_LOCK_TEXT], say)
        await show(first)
        for screen in rest:
            await reply.private(screen)
    else:
        await show(_answer_screen(solution, words.name_ignored(solution.ignored, say), 0, say))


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


def _question_screen(left: Sequence[Question], answers: str, text: str, say: Language) -> Screen:
    """The next question, above the paste. Beside the longest pastes, its menu asks it alone."""
    question, (box, overflow) = left[0], _boxed(text)
    asking = questions.asking(question, len(answers) + 1, len(answers) + len(left), say)
    labels = [(_LETTERS[each], questions.choice(each, say)) for each in question.choices]
    menus = [
        select(
            questions.prompt(question, say) if start == 0 else say("More choices"),
            ids.solve_choose(answers, overflow, start),
            dict(labels[start : start + MOST_OPTIONS]),
        )
        for start in range(0, len(labels), MOST_OPTIONS)
    ]
    buttons = [
        # Translators: A button. The pasted line that the bot asks about is no part of the puzzle.
        button(say("Ignore this line"), ids.solve_answer(answers + _LETTERS[None], overflow)),
        button(say("Back"), ids.solve_answer(answers[:-1], overflow)) if answers else None,
        button(say("Edit"), ids.solve_edit(overflow)),
    ]
    return Screen(asking if len(asking + box) <= LONGEST_TEXT else None, *menus, buttons, box)


def _refusal_screens(why: str, play: Button | None, text: str, say: Language) -> list[Screen]:
    """The refusal, with the paste to edit."""
    box, overflow = _boxed(text)
    buttons = [play, button(say("Edit"), ids.solve_edit(overflow), SECONDARY if play else PRIMARY)]
    if len(why + box) <= LONGEST_TEXT:
        return [Screen(why, buttons, box, accent=Accent.WARNING)]
    return [Screen(why, accent=Accent.WARNING), Screen(buttons, box, accent=Accent.WARNING)]


def _boxed(text: str) -> tuple[str, str]:
    """The paste as a code block, and the few characters that overflow a message, for an id."""
    box = _OPEN + text[:_BOXED_TEXT].replace(_FENCE, _LIKE_A_FENCE) + _CLOSE
    return box, urlsafe_b64encode(text[_BOXED_TEXT:].encode()).decode()


def _shown_paste(reply: Reply, overflow: str) -> str:
    """The paste that `_boxed` put into the message that was pressed."""
    match reply.shown_texts:
        case [*_, box] if box.startswith(_OPEN):
            text = box[len(_OPEN) : -len(_CLOSE)].replace(_LIKE_A_FENCE, _FENCE)
            with suppress(ValueError):
                return (text + urlsafe_b64decode(overflow).decode())[:MAX_LOCK_TEXT]
    raise Refusal(Denied.UNKNOWN_CONTROL)
