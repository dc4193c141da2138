"""The controls that lead to a lock, and on from a finished one."""

from dataclasses import replace
from datetime import datetime

from bot.core.days import Day, start_of, today
from bot.core.time import SECOND
from bot.features.accounts.rules.players import Player
from bot.features.accounts.service import preferences
from bot.features.daily.service import archive
from bot.features.locks.rules import hints
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.rules.board import News
from bot.features.locks.rules.kinds import LockKind
from bot.features.locks.rules.puzzle import Tier
from bot.features.locks.service import locks
from bot.features.locks.text import board as words
from bot.gateway.reply import Reply
from bot.gateway.screen import Screen, button
from cogs.accounts.zones import offering_zones, zone_form
from cogs.locks import ids, screens, solving


@ids.play.handler
async def play(reply: Reply, day: int = 0) -> None:
    app, who = reply.app, reply.who
    board = await (locks.open_post(app, who, day) if day else locks.open_daily(app, who))
    await reply.show(screens.screen_for(reply, board))


@ids.hard.handler
async def hard(reply: Reply, day: int, on_a_post: bool = True) -> None:
    app, who, kind = reply.app, reply.who, LockKind.HARD
    if day and on_a_post:
        board = await locks.open_post(app, who, day, kind)
    else:
        board = await locks.open_daily(app, who, day or None, kind)
    await reply.show(screens.screen_for(reply, board))


def opening(kind: LockKind, day: Day = 0) -> str:
    """The control for this date's lock, or for the presser's today."""
    return ids.hard(day) if kind is LockKind.HARD else ids.play(day)


@ids.remind.handler
async def remind(reply: Reply, puzzle_id: int) -> None:
    """At the hour when they are playing now."""

    def at_this_hour(player: Player) -> Player:
        hour = datetime.fromtimestamp(reply.app.now() // SECOND, player.zone).hour
        return player if player.reminder_hour is not None else replace(player, reminder_hour=hour)

    await locks.finished(reply.app, reply.who, puzzle_id)
    await preferences.change(reply.app, reply.who, at_this_hour)
    board = replace(await solving.look(reply, puzzle_id), news=News.REMINDER_SET)
    await reply.show(screens.screen_for(reply, board))


@ids.practise.handler
async def practise(reply: Reply, tier: Tier) -> None:
    await reply.show(screens.screen_for(reply, await locks.practise(reply.app, reply.who, tier)))


@ids.next_unsolved.handler
async def next_unsolved(reply: Reply, near: int, kind: LockKind = LockKind.DAILY) -> None:
    await reply.show(
        screens.screen_for(reply, await archive.open_next(reply.app, reply.who, near, kind))
    )


@ids.retry.handler
async def retry(reply: Reply, puzzle_id: int) -> None:
    await reply.show(screens.screen_for(reply, await locks.retry(reply.app, reply.who, puzzle_id)))


@ids.accept_zone.handler
async def accept_zone(reply: Reply, puzzle_id: int, midnight: int) -> None:
    def accept(player: Player) -> Player:
        is_as_shown = start_of(today(midnight, player.zone), player.zone) == midnight
        return replace(player, zone_accepted=player.zone_accepted or is_as_shown)

    await locks.finished(reply.app, reply.who, puzzle_id)  # or they have been deleted since
    await preferences.change(reply.app, reply.who, accept)
    await solving.redraw(reply, puzzle_id)


@ids.ask_zone.handler
async def ask_zone(reply: Reply, puzzle_id: int) -> None:
    await reply.ask(zone_form(ids.set_zone(puzzle_id), reply.say))


@ids.set_zone.handler
async def set_zone(reply: Reply, puzzle_id: int) -> None:
    await locks.finished(reply.app, reply.who, puzzle_id)
    async with offering_zones(reply, ids.set_zone(puzzle_id)):
        await preferences.change(reply.app, reply.who, lambda player: player, reply.text)
        await solving.redraw(reply, puzzle_id)


@ids.walkthrough.handler
async def walkthrough(reply: Reply, puzzle_id: int) -> None:
    attempt = await locks.finished(reply.app, reply.who, puzzle_id)
    await solving.look(reply, puzzle_id)  # which keeps it in hand, for `/guess`
    await explain(reply, attempt, back=ids.result(puzzle_id))


async def explain(reply: Reply, attempt: Attempt, back: str) -> None:
    steps = await reply.app.think(hints.walkthrough, attempt.puzzle)
    say = reply.say
    # Translators: {lock} is a title, such as "Hard lock #61".
    heading = say("{lock}, step by step", lock=words.title(attempt, say))
    await reply.show(
        Screen(
            f"### 🧭 {heading}",
            words.clue_rows(attempt.puzzle.clues, say=say),
            words.walkthrough(attempt, steps, say),
            [button(say("Back"), back)],
            accent=None,  # in a frame, a phone wraps the longer clues
        )
    )
