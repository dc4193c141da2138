"""The controls that lead to a lock, and on from a finished one."""

from dataclasses import replace

import discord

from bot.render.lock import board as words
from bot.rules.days import start_of, today
from bot.rules.lock import hints
from bot.rules.lock.attempt import LockFault
from bot.rules.lock.puzzle import Tier
from bot.rules.players import Player
from bot.rules.refusal import Refusal
from bot.services import archive, locks, preferences
from bot.sweeper import DISCORD_TROUBLE
from cogs.ui.controls import control
from cogs.ui.lock import screens, solving
from cogs.ui.reply import Reply, surely_not_sent
from cogs.ui.screen import Accent, Screen, button
from cogs.ui.zones import offering_zones, zone_form


@control("lock.play")
async def play(reply: Reply, day: int = 0) -> None:
    install, who = reply.install, reply.who
    board = await (locks.open_post(install, who, day) if day else locks.open_daily(install, who))
    await reply.show(screens.board_screen(board))


@control("lock.practise")
async def practise(reply: Reply, tier: Tier) -> None:
    await reply.show(screens.board_screen(await locks.practise(reply.install, reply.who, tier)))


@control("lock.next_unsolved")
async def next_unsolved(reply: Reply, near: int) -> None:
    await reply.show(screens.board_screen(await archive.open_next(reply.install, reply.who, near)))


@control("lock.retry")
async def retry(reply: Reply, puzzle_id: int) -> None:
    await reply.show(screens.board_screen(await locks.retry(reply.install, reply.who, puzzle_id)))


@control("lock.accept_zone")
async def accept_zone(reply: Reply, puzzle_id: int, midnight: int) -> None:
    def accept(player: Player) -> Player:
        is_as_shown = start_of(today(midnight, player.zone), player.zone) == midnight
        return replace(player, zone_accepted=player.zone_accepted or is_as_shown)

    await locks.finished(reply.install, reply.who, puzzle_id)  # or they have been deleted since
    await preferences.change(reply.install, reply.who, accept)
    await solving.redraw(reply, puzzle_id)


@control("lock.ask_zone")
async def ask_zone(reply: Reply, puzzle_id: int) -> None:
    await reply.ask(zone_form(set_zone(puzzle_id)))


@control("lock.set_zone")
async def set_zone(reply: Reply, puzzle_id: int) -> None:
    await locks.finished(reply.install, reply.who, puzzle_id)
    async with offering_zones(reply, set_zone(puzzle_id)):
        await preferences.change(reply.install, reply.who, lambda player: player, reply.text)
        await solving.redraw(reply, puzzle_id)


@control("lock.walkthrough")
async def walkthrough(reply: Reply, puzzle_id: int) -> None:
    attempt = await locks.finished(reply.install, reply.who, puzzle_id)
    await solving.look(reply, puzzle_id)  # which keeps it in hand, for `/guess`
    steps = await reply.install.think(hints.walkthrough, attempt.puzzle)
    await reply.show(
        Screen(
            f"### 🧭 {words.title(attempt)}, step by step",
            words.clue_rows(attempt.puzzle.clues),
            words.walkthrough(attempt, steps),
            [button("Back", solving.result(puzzle_id))],
            accent=None,  # in a frame, a phone wraps the longer clues
        )
    )


@control("lock.share")
async def share(reply: Reply, day: int) -> None:
    if reply.who.guild_id is None:
        raise Refusal(LockFault.SHARED_IN_A_DM)
    if not reply.may_write_here:
        board = await locks.solved(reply.install, reply.who, day)
        await reply.private(Screen(words.share_line(board, reply.who.name), words.COPY_TO_SHARE))
        return
    board = await locks.share(reply.install, reply.who, day)
    if reply.is_on_a_private_message:  # first, as only the first response can redraw it
        try:
            await solving.redraw(reply, day)
        except DISCORD_TROUBLE:  # they may have seen Share go all the same
            await reply.recover()
    try:
        await reply.public(Screen(words.share_line(board, reply.who.name), accent=Accent.GOOD))
    except discord.HTTPException as trouble:
        if surely_not_sent(trouble):
            await locks.share(reply.install, reply.who, day, undo=True)
            await solving.redraw(reply, day)
        raise
