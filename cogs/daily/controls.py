"""The controls that lead to a dated lock, and on from a finished one."""

from datetime import datetime

from msgspec.structs import replace

from bot.core.days import Day, start_of, today
from bot.core.time import SECOND
from bot.features.accounts.rules.players import Player
from bot.features.accounts.service import preferences
from bot.features.daily.rules.board import DailyNews
from bot.features.daily.rules.dated_locks import Dated, DatedLock
from bot.features.daily.service.opening import open_lock, open_post
from bot.features.locks.service import locks
from bot.gateway.reply import Reply
from cogs.accounts.zones import offering_zones, zone_form
from cogs.daily import ids
from cogs.daily_pegs import ids as pegs_ids
from cogs.locks import screens, solving


@ids.play.handler
async def play(reply: Reply, day: int = 0, on_a_post: bool = True) -> None:
    await _open(reply, DatedLock.DAILY, day, on_a_post)


@ids.hard.handler
async def hard(reply: Reply, day: int, on_a_post: bool = True) -> None:
    await _open(reply, DatedLock.HARD, day, on_a_post)


async def _open(reply: Reply, kind: DatedLock, day: Day, on_a_post: bool) -> None:
    app, who = reply.app, reply.who
    if day and on_a_post:
        board = await open_post(app, who, kind, day)
    else:
        board = await open_lock(app, who, kind, day or None)
    await screens.show(reply, board)


def play_id(kind: str, day: Day = 0, *, on_a_post: bool = True) -> str:
    """The id of a button that opens this date's puzzle or, with no `day`, the presser's today."""
    if kind == Dated.DAILY:
        return ids.play(day, on_a_post)
    return (pegs_ids.play if kind == Dated.PEGS else ids.hard)(day, on_a_post)


@ids.remind.handler
async def remind(reply: Reply, puzzle_id: int) -> None:
    """Sets a daily reminder, for the hour at which they are playing now."""

    def at_this_hour(player: Player) -> Player:
        hour = datetime.fromtimestamp(reply.app.now() // SECOND, player.zone).hour
        return player if player.reminder_hour is not None else replace(player, reminder_hour=hour)

    await locks.finished_attempt(reply.app, reply.who, puzzle_id)
    await preferences.change(reply.app, reply.who, at_this_hour)
    board = replace(await solving.current_board(reply, puzzle_id), news=DailyNews.REMINDER_SET)
    await screens.show(reply, board)


@ids.retry.handler
async def retry(reply: Reply, puzzle_id: int) -> None:
    await screens.show(reply, await locks.retry(reply.app, reply.who, puzzle_id))


@ids.accept_zone.handler
async def accept_zone(reply: Reply, puzzle_id: int, midnight: int) -> None:
    """Accepts the player's time zone, if its days still end at the time that they were shown."""

    def accept(player: Player) -> Player:
        is_as_shown = start_of(today(midnight, player.zone), player.zone) == midnight
        return replace(player, zone_accepted=player.zone_accepted or is_as_shown)

    await locks.finished_attempt(reply.app, reply.who, puzzle_id)  # refuses a deleted player
    await preferences.change(reply.app, reply.who, accept)
    await solving.redraw(reply, puzzle_id)


@ids.ask_zone.handler
async def ask_zone(reply: Reply, puzzle_id: int) -> None:
    await reply.ask(zone_form(ids.set_zone(puzzle_id), reply.say))


@ids.set_zone.handler
async def set_zone(reply: Reply, puzzle_id: int) -> None:
    await locks.finished_attempt(reply.app, reply.who, puzzle_id)
    async with offering_zones(reply, ids.set_zone(puzzle_id)):
        await preferences.change(reply.app, reply.who, lambda player: player, reply.text)
        await solving.redraw(reply, puzzle_id)
