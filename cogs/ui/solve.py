"""Pasting in a lock from elsewhere.

A refused paste is stored nowhere: the private refusal shows it, and Edit reads it back from there.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Awaitable, Callable

import discord

from bot.render.lock.solutions import describe, heading, still_playing
from bot.render.refusals import explain
from bot.rules.access import Denied
from bot.rules.days import Day
from bot.rules.lock.attempt import LockFault
from bot.rules.lock.kinds import LockKind
from bot.rules.lock.typed_lock import MAX_LOCK_TEXT
from bot.rules.refusal import Refusal
from bot.services import archive, locks, puzzles
from cogs.ui.controls import control
from cogs.ui.lock import screen_for
from cogs.ui.reply import Reply
from cogs.ui.screen import PRIMARY, Accent, Button, Screen, button, form

EXAMPLE = "682 one is correct and well placed\n614 one is correct but misplaced\n738 nothing"

_MESSAGE_TEXT = 4000  # Discord's limit, for all of a message's parts together
_FENCE, _LIKE_A_FENCE = "```", "\N{MODIFIER LETTER GRAVE ACCENT}" * 3
_OPEN, _CLOSE = f"{_FENCE}\n", f"\n{_FENCE}"
_BOXED_TEXT = _MESSAGE_TEXT - len(_OPEN + _CLOSE)


def paste_form() -> discord.ui.Modal:
    return _form(pasted())


def _form(control_id: str, text: str = "") -> discord.ui.Modal:
    title, label = "Solve any lock", "The clues, one a line"
    return form(title, control_id, label, EXAMPLE, limit=MAX_LOCK_TEXT, long=True, text=text)


@control("solve.paste")
async def paste(reply: Reply) -> None:
    await reply.ask(paste_form())


@control("solve.pasted")
async def pasted(reply: Reply) -> None:
    await _solve(reply, reply.private)


@control("solve.edit")
async def edit(reply: Reply, overflow: str = "") -> None:
    try:
        text = _unboxed(reply.interaction.message) + urlsafe_b64decode(overflow).decode()
    except ValueError:
        raise Refusal(Denied.UNKNOWN_CONTROL) from None
    await reply.ask(_form(edited(), text[:MAX_LOCK_TEXT]))


@control("solve.edited")
async def edited(reply: Reply) -> None:
    await _solve(reply, reply.show)


@control("solve.open")
async def open_day(reply: Reply, day: int, kind: LockKind = LockKind.DAILY) -> None:
    if day > await _today(reply):
        raise Refusal(LockFault.FUTURE_DAY)
    await reply.show(screen_for(reply, await locks.open_daily(reply.install, reply.who, day, kind)))


async def _today(reply: Reply) -> Day:
    return (await archive.month(reply.install, reply.who)).today


async def _solve(reply: Reply, answer: Callable[[Screen], Awaitable[None]]) -> None:
    try:
        solution = await puzzles.solve_pasted(reply.install, reply.text, reply.who.user_id)
    except Refusal as refusal:
        first, *rest = _refusal_screens(*await _why(reply, refusal), reply.text[:MAX_LOCK_TEXT])
        await answer(first)
        for screen in rest:
            await reply.private(screen)
    else:
        again = button("Solve another", paste())
        await answer(Screen(heading(solution), describe(solution), [again]))


async def _why(reply: Reply, refusal: Refusal) -> tuple[str, Button | None]:
    """With a button for a live daily's board, unless its day has yet to come for this player."""
    day = refusal.details.get("day")
    if isinstance(day, int) and day <= (today := await _today(reply)):
        label = {today: "Play today's", today - 1: "Play yesterday's"}.get(day, f"Play #{day}")
        kind = LockKind(str(refusal.details["kind"]))
        return still_playing(day, today, kind), button(label, open_day(day, kind), PRIMARY)
    return explain(refusal), None


def _refusal_screens(why: str, play: Button | None, text: str) -> list[Screen]:
    """The longest text fills a message by itself, and Edit's id holds its last few characters."""
    box = _OPEN + text[:_BOXED_TEXT].replace(_FENCE, _LIKE_A_FENCE) + _CLOSE
    control_id = edit(urlsafe_b64encode(text[_BOXED_TEXT:].encode()).decode())
    buttons = [play, button("Edit", control_id) if play else button("Edit", control_id, PRIMARY)]
    if len(why + box) <= _MESSAGE_TEXT:
        return [Screen(why, buttons, box, accent=Accent.WARNING)]
    return [Screen(why, accent=Accent.WARNING), Screen(buttons, box, accent=Accent.WARNING)]


def _unboxed(message: discord.Message | None) -> str:
    match message and message.components:
        case [discord.Container(children=[*_, discord.TextDisplay(content=box)])]:
            if box.startswith(_OPEN):
                return box[len(_OPEN) : -len(_CLOSE)].replace(_LIKE_A_FENCE, _FENCE)
    raise Refusal(Denied.UNKNOWN_CONTROL)
