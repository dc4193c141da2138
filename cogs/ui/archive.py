"""Browsing the archive, a month at a time."""

from bot.render.lock import archive as words
from bot.rules.lock.archive import ArchiveMonth
from bot.services import archive, locks
from cogs.ui import lock
from cogs.ui.controls import control
from cogs.ui.reply import Reply
from cogs.ui.screen import MOST_OPTIONS, PRIMARY, Screen, button, select


def month_screen(month: ArchiveMonth) -> Screen:
    days = list(month.days)
    first, last = days[0], days[-1]
    lists = [days] if len(days) <= MOST_OPTIONS else [days[:15], days[15:]]
    return Screen(
        words.calendar(month),
        *(
            select(
                words.stretch(some),
                open_day(some[0]),
                {day: words.entry(day, month.days[day]) for day in some},
            )
            for some in lists
        ),
        [
            button("Next unsolved", lock.next_unsolved(last), PRIMARY)
            if month.next_unsolved
            else button("Play today's", lock.play(), PRIMARY),
            button("Earlier", browse(first - 1), disabled=first == 1),
            button("Later", browse(last + 1), disabled=last == month.today),
        ],
    )


@control("archive.browse")
async def browse(reply: Reply, day: int) -> None:
    await reply.show(month_screen(await archive.month(reply.install, reply.who, day)))


@control("archive.open")
async def open_day(reply: Reply, first: int) -> None:
    day = reply.choice(range(first, first + MOST_OPTIONS))
    await reply.show(lock.board_screen(await locks.open_daily(reply.install, reply.who, day)))
