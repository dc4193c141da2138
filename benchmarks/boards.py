"""Leaderboard pages and /stats in the big server, from the command to the reply."""

import asyncio
import shutil
import tempfile
import time
from datetime import timedelta
from functools import partial
from itertools import cycle, islice
from statistics import median

from benchmarks import history, rig
from benchmarks.history import FIRST_USER, LAST_DAY, VETERAN_EVERY
from benchmarks.ratios import compare, show
from benchmarks.rig import PLAYTIME, percentile_ms, showing, wrong_try
from bot.assembly import ALL_LEADERBOARDS, open_app
from bot.core.config import Settings
from bot.features.leaderboards.rules.leaderboards import PAGE_SIZE, Period
from bot.features.leaderboards.service import leaderboards

# The history has none of these, which are read just as dailies, rounds and duels are.
VIEWS = [
    (each.name, period)
    for each in ALL_LEADERBOARDS
    if each.name not in ("hard", "pegs", "rushes", "practice")
    for period in (Period if each.has_periods else [Period.ALL_TIME])
]
EVENING = PLAYTIME - timedelta(hours=10)  # of the day that everyone has solved


async def measure(scale):
    discord = scale.discord(now=EVENING)
    viewers = scale.users(scale.times(40))
    veterans = range(FIRST_USER, FIRST_USER + scale.players, VETERAN_EVERY)
    async with scale.bot(discord):
        page, small_page = await pager(discord), await pager(discord, server=-1)

        async def stats(user):
            return showing(await discord.slash("stats", user=user), "Dailies")

        async def report(name, reads):
            """In turns with a page of one line, so that a busy spell slows both."""
            pairs = [
                ((await read()).shown_s, (await small_page(*VIEWS[0], 0, FIRST_USER)).shown_s)
                for read in reads
            ]
            big, small = (percentile_ms(side, 95) for side in zip(*pairs, strict=True))
            compare(f"{name}, p95 ms", big, "a small page", small, at_most=10)

        for board, period in VIEWS:
            reads = [partial(page, board, period, *turn) for turn in turns(scale, viewers)]
            await report(f"{board.capitalize()}, {period}", reads)
        for name, users in (("/stats", viewers), (f"/stats with {LAST_DAY} solves", veterans)):
            await report(name, [partial(stats, u) for u in islice(cycle(users), len(viewers))])

        last_page = scale.players // PAGE_SIZE
        reads = [partial(page, *view, last_page) for view in VIEWS] + [stats] * 3
        await _guess_meanwhile(scale, discord, zip(cycle(reads), cycle(viewers)))
    await _hide_more(scale)


async def pager(discord, server=0):
    """What turns to any page of this server's. /help gives a message without reading one."""
    where = discord.general[server]
    message = (await discord.slash("help", where=where)).message

    async def page(board, period, number, user):
        control = f"board.turn:{user}:{board}:{period}:{number}"
        return showing(await discord.press(message, control, user, where), "🏆")

    return page


def turns(scale, viewers):
    """A page number for each, from the first to the last."""
    last = scale.players // PAGE_SIZE
    return zip(cycle([last, 0, last // 2, last]), viewers)


async def _hide_more(scale):
    """A middle page, with the viewer's rank, straight from the service so that nothing masks it."""
    now = int(EVENING.timestamp() * 1000)

    async def page_ms(app, server, viewer):
        view = "daily", Period.TODAY, scale.players // PAGE_SIZE // 2
        start = time.process_time()
        await leaderboards.page(app, history.guild_id(server), viewer, *view)
        return 1000 * (time.process_time() - start)

    with tempfile.TemporaryDirectory(dir=scale.original.parent) as folder:
        paths = [shutil.copy(scale.original, f"{folder}/{name}.db") for name in ("usual", "more")]
        async with (
            open_app(Settings(database=paths[0]), lambda: now) as usual,
            open_app(Settings(database=paths[1]), lambda: now) as more,
        ):
            async with more.db.write() as tx:
                tenth = "user_id % 10 = 9 AND user_id < ?"
                for table in ("players", "members"):
                    sql = f"UPDATE {table} SET hidden = 1 WHERE {tenth}"
                    await tx.run(sql, FIRST_USER + scale.players)
            for name, server, viewer, at_most in (
                ("elsewhere", 1, FIRST_USER + scale.players, 1.25),
                ("here", 0, FIRST_USER, 5),
            ):
                pairs = [
                    [await page_ms(app, server, viewer) for app in (more, usual)]
                    for _ in range(scale.times(200))
                ]
                after, before = map(median, zip(*pairs, strict=True))
                name = f"Ten times as many hidden {name}, CPU ms"
                compare(name, after, "the usual", before, at_most=at_most)


async def _guess_meanwhile(scale, discord, reads):
    code = history.puzzle(LAST_DAY).code
    wrong = [guess for guess in ("012", "345", "678", "901", "234") if guess != code][:4]
    newcomers = range(2 * FIRST_USER, 2 * FIRST_USER + scale.times(250))
    quiet = range(newcomers.stop, newcomers.stop + len(newcomers))
    await rig.open_boards(discord, [*newcomers, *quiet])

    async def guess(users):
        waits = [(await wrong_try(discord, u, guess)).shown_s for guess in wrong for u in users]
        return percentile_ms(waits, 99)

    show("A quiet guess, p99 ms", quiet_ms := await guess(quiet), digits=1)
    guessing = asyncio.create_task(guess(newcomers))
    while not guessing.done():
        read, user = next(reads)
        await read(user)
    compare("A guess amid endless reading, p99 ms", guessing.result(), "that", quiet_ms, at_most=3)

    solves = [showing(await discord.slash("guess", user=u, code=code), "Rank") for u in newcomers]
    solve_ms = percentile_ms([reply.shown_s for reply in solves], 99)
    name = f"A solve ranked among {scale.players:,}, p99 ms"
    compare(name, solve_ms, "that", quiet_ms, at_most=3)


if __name__ == "__main__":
    rig.main()
