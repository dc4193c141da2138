"""Browsing the archive, a month or a year at a time."""

from bot.core.language import Language, phrase
from bot.features.daily.rules.archive import ArchiveMonth, ArchiveYear, WhichDay
from bot.features.daily.rules.dated_locks import Dated
from bot.features.daily.service import archive
from bot.features.daily.service.games import dated_games
from bot.features.daily.text import archive as words
from bot.gateway.boards import show_board
from bot.gateway.reply import Reply
from bot.gateway.screen import MOST_OPTIONS, PRIMARY, Button, Screen, button, select
from cogs.daily import controls, ids

KINDS = {
    Dated.DAILY: phrase("Dailies"),
    Dated.HARD: phrase("Hard locks"),
    Dated.PEGS: phrase("Code Breaker"),
}


async def look_up(reply: Reply, date: str, kind: Dated) -> None:
    """Opens the date that was typed, lists the month or the year, or asks which was meant."""
    match found := await archive.look_up(reply.app, reply.who, date, kind):
        case int():
            await open_meant(reply, found, kind)
        case ArchiveMonth():
            await reply.private(month_screen(found, reply.say))
        case ArchiveYear():
            await reply.private(year_screen(found, reply.say))
        case WhichDay():
            one, other = words.alternatives(found, reply.say)
            buttons = [
                button(one, ids.open_meant(found.one, found.kind), PRIMARY),
                button(other, ids.open_meant(found.other, found.kind)),
            ]
            await reply.private(Screen(words.question(found, reply.say), buttons))


def _play_button(month: ArchiveMonth, say: Language) -> Button:
    if month.next_unsolved:
        return button(say("Next unsolved"), ids.next_unsolved(max(month.days), month.kind), PRIMARY)
    label = say("Play") if month.kind is Dated.PEGS else say("Today's lock")
    return button(label, controls.play_id(month.kind), PRIMARY)


def year_screen(year: ArchiveYear, say: Language) -> Screen:
    starts, latest = [min(month.days) for month in year.months], year.months[-1]
    first, last = starts[0], max(latest.days)
    return Screen(
        words.year_listing(year, say),
        select(
            say("Open a month"),
            ids.open_month(first, latest.kind),
            {day: words.month_name(day, say) for day in starts},
        ),
        [
            _play_button(latest, say),
            button(say("Earlier"), ids.browse_year(first - 1, latest.kind), disabled=first == 1),
            button(
                say("Later"), ids.browse_year(last + 1, latest.kind), disabled=last == latest.today
            ),
        ],
    )


def month_screen(month: ArchiveMonth, say: Language) -> Screen:
    days = list(month.days)
    first, last = days[0], days[-1]
    lists = [days] if len(days) <= MOST_OPTIONS else [days[:15], days[15:]]
    return Screen(
        words.calendar(month, say),
        *(
            select(
                words.days_placeholder(some, say),
                ids.open_day(some[0], month.kind),
                {day: words.day_option(day, month, say) for day in some},
            )
            for some in lists
        ),
        [
            _play_button(month, say),
            button(say("Earlier"), ids.browse(first - 1, month.kind), disabled=first == 1),
            button(say("Later"), ids.browse(last + 1, month.kind), disabled=last == month.today),
        ],
        [
            button(say(label), ids.browse(first, kind))
            for kind, label in KINDS.items()
            if kind != month.kind
        ],
    )


@ids.browse.handler
async def browse(reply: Reply, day: int, kind: Dated) -> None:
    month = await archive.month(reply.app, reply.who, day, kind)
    await reply.show(month_screen(month, reply.say))


@ids.browse_year.handler
async def browse_year(reply: Reply, day: int, kind: Dated) -> None:
    year = await archive.year(reply.app, reply.who, day, kind)
    await reply.show(year_screen(year, reply.say))


@ids.open_month.handler
async def open_month(reply: Reply, first: int, kind: Dated) -> None:
    await browse(reply, reply.choice(range(first, first + 366)), kind)


@ids.open_meant.handler
async def open_meant(reply: Reply, day: int, kind: Dated) -> None:
    await show_board(await dated_games(reply.app)[kind].open(reply.app, reply.who, day), reply)


@ids.next_unsolved.handler
async def next_unsolved(reply: Reply, near: int, kind: Dated) -> None:
    await open_meant(reply, await archive.unfinished_near(reply.app, reply.who, near, kind), kind)


@ids.open_day.handler
async def open_day(reply: Reply, first: int, kind: Dated) -> None:
    await open_meant(reply, reply.choice(range(first, first + MOST_OPTIONS)), kind)
