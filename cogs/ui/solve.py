"""Pasting in a lock from elsewhere."""

import discord

from bot.render.lock.solutions import describe, heading
from bot.services import puzzles
from cogs.ui.controls import control
from cogs.ui.reply import Reply
from cogs.ui.screen import Screen, button, form

EXAMPLE = "682 one is correct and well placed\n614 one is correct but misplaced\n738 nothing"


def paste_form() -> discord.ui.Modal:
    return form("Solve any lock", pasted(), "The clues, one a line", EXAMPLE, limit=4000, long=True)


@control("solve.paste")
async def paste(reply: Reply) -> None:
    await reply.ask(paste_form())


@control("solve.pasted")
async def pasted(reply: Reply) -> None:
    solution = await puzzles.solve_pasted(reply.install, reply.text)
    await reply.private(
        Screen(heading(solution), describe(solution), [button("Solve another", paste())])
    )
