"""Pasting in a lock from elsewhere.

A paste is stored nowhere. The private reply shows it, and its buttons read it back from there.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Awaitable, Callable

import discord

from bot.core.access import Denied
from bot.core.days import Day
from bot.core.language import ENGLISH, Language
from bot.core.pages import paged
from bot.core.refusal import Refusal
from bot.features.daily.service import archive
from bot.features.locks.rules.attempt import LockFault
from bot.features.locks.rules.kinds import LockKind
from bot.features.locks.rules.labels import label
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.rules.solver import LockSolution
from bot.features.locks.rules.typed_lock import MAX_LOCK_TEXT
from bot.features.locks.service import locks, pasted_locks
from bot.features.locks.text import solutions as words
from bot.gateway.pages import turned_to
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, SECONDARY, Accent, Button, Screen, button, form
from cogs.locks import ids
from cogs.locks.screens import screen_for

_EXAMPLE_CLUES = (Clue("682", 1, 0), Clue("614", 0, 1), Clue("738", 0, 0))
_PLACEHOLDER = 100  # characters, by Discord's limit
_MESSAGE_TEXT = 4000  # Discord's limit, for all of a message's parts together
_FENCE, _LIKE_A_FENCE = "```", "\N{MODIFIER LETTER GRAVE ACCENT}" * 3
_OPEN, _CLOSE = f"{_FENCE}\n", f"\n{_FENCE}"
_BOXED_TEXT = _MESSAGE_TEXT - len(_OPEN + _CLOSE)


def _example(say: Language) -> str:
    """Rows as the bot prints them, which it can read in any language. As many as fit."""
    rows = "".join(f"{clue.guess}: {label(clue, say)}\n" for clue in _EXAMPLE_CLUES)
    return rows[: _PLACEHOLDER + 1].rpartition("\n")[0]


EXAMPLE = _example(ENGLISH)


def paste_form(say: Language) -> discord.ui.Modal:
    return _form(ids.solve_pasted(), "", say)


def _form(control_id: str, text: str, say: Language) -> discord.ui.Modal:
    # Translators: A form's title: at most 45 characters.
    title = say("Solve any lock")
    # Translators: Above a form's box: at most 45 characters.
    prompt = say("The clues, one a line")
    return form(title, control_id, prompt, _example(say), limit=MAX_LOCK_TEXT, long=True, text=text)


@ids.solve_paste.handler
async def paste(reply: Reply) -> None:
    await reply.ask(paste_form(reply.say))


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


@ids.solve_open.handler
async def open_day(reply: Reply, day: int, kind: LockKind = LockKind.DAILY) -> None:
    if day > await _today(reply):
        raise Refusal(LockFault.FUTURE_DAY)
    await reply.show(screen_for(reply, await locks.open_daily(reply.app, reply.who, day, kind)))


async def _today(reply: Reply) -> Day:
    return (await archive.month(reply.app, reply.who)).today


async def _solve(reply: Reply, answer: Callable[[Screen], Awaitable[None]]) -> None:
    say = reply.say
    try:
        solution = await pasted_locks.solve(reply.app, reply.text, reply.who.user_id)
    except Refusal as refusal:
        why, play = await _why(reply, refusal)
        first, *rest = _refusal_screens(why, play, reply.text[:MAX_LOCK_TEXT], say)
        await answer(first)
        for screen in rest:
            await reply.private(screen)
    else:
        await answer(_answer_screen(solution, words.name_ignored(solution.ignored, say), 0, say))


@ids.solve_page.handler
async def turn_page(reply: Reply, page: int) -> None:
    match [part["content"] for part in reply.shown if "content" in part]:
        case [_, rows, *ignored, _, _]:
            _, _, clues = rows.partition("\n")
            solution = await pasted_locks.solve(reply.app, clues, reply.who.user_id)
            await reply.show(_answer_screen(solution, "".join(ignored), page, reply.say))
        case _:
            raise Refusal(Denied.UNKNOWN_CONTROL)


def _answer_screen(solution: LockSolution, ignored: str, page: int, say: Language) -> Screen:
    """`turn_page` reads the rows and what was `ignored` back from these parts."""
    working, turners = turned_to(page, paged(words.working(solution, say)), ids.solve_page, say)
    return Screen(
        words.heading(solution, say),
        words.rows_read(solution, say),
        ignored,
        words.verdict(solution, say),
        working,
        [*turners, button(say("Solve another"), ids.solve_paste())],
    )


async def _why(reply: Reply, refusal: Refusal) -> tuple[str, Button | None]:
    """With a button for a live daily's board, unless its day has yet to come for this player."""
    day, say = refusal.details.get("day"), reply.say
    if isinstance(day, int) and day <= (today := await _today(reply)):
        # Translators: Buttons that open today's lock, and yesterday's.
        named = {today: say("Play today's"), today - 1: say("Play yesterday's")}
        play = named.get(day) or say("Play #{day}", day=day)
        kind = LockKind(str(refusal.details["kind"]))
        is_exact = refusal.reason is LockFault.LIVE_DAILY_PASTED
        why = words.still_playing(day, today, kind, say=say) if is_exact else reply.explain(refusal)
        return why, button(play, ids.solve_open(day, kind), PRIMARY)
    return reply.explain(refusal), None


def _refusal_screens(why: str, play: Button | None, text: str, say: Language) -> list[Screen]:
    """The longest text fills a message by itself, and Edit's id holds its last few characters."""
    box = _OPEN + text[:_BOXED_TEXT].replace(_FENCE, _LIKE_A_FENCE) + _CLOSE
    control_id = ids.solve_edit(urlsafe_b64encode(text[_BOXED_TEXT:].encode()).decode())
    buttons = [play, button(say("Edit"), control_id, SECONDARY if play else PRIMARY)]
    if len(why + box) <= _MESSAGE_TEXT:
        return [Screen(why, buttons, box, accent=Accent.WARNING)]
    return [Screen(why, accent=Accent.WARNING), Screen(buttons, box, accent=Accent.WARNING)]


def _unboxed(message: discord.Message | None) -> str:
    match message and message.components:
        case [discord.Container(children=[*_, discord.TextDisplay(content=box)])]:
            if box.startswith(_OPEN):
                return box[len(_OPEN) : -len(_CLOSE)].replace(_LIKE_A_FENCE, _FENCE)
    raise Refusal(Denied.UNKNOWN_CONTROL)
