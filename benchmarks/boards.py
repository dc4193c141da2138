"""Leaderboard pages and /stats in the big server, from the command to the reply."""

import asyncio
from datetime import timedelta
from functools import partial
from itertools import cycle, islice

from benchmarks import history, rig
from benchmarks.history import FIRST_USER, LAST_DAY, VETERAN_EVERY
from benchmarks.rig import PLAYTIME, percentile_ms, show, showing, wrong_try
from bot.rules.boards import PAGE_SIZE, Leaderboard, Period

VIEWS = [
    (board, period)
    for board in Leaderboard
    for period in (Period if board.has_periods else [Period.ALL_TIME])
]
EVENING = PLAYTIME - timedelta(hours=10)  # of the day that everyone has solved


async def measure(scale):
    discord = scale.discord(now=EVENING)
    viewers = scale.users(scale.times(40))
    veterans = range(FIRST_USER, FIRST_USER + scale.players, VETERAN_EVERY)
    last_page = scale.players // PAGE_SIZE
    async with scale.bot(discord):
        message = (await discord.slash("leaderboard")).message

        async def page(board, period, number, user):
            control = f"board.turn:{user}:{board}:{period}:{number}"
            return showing(await discord.press(message, control, user), "🏆")

        async def stats(user):
            return showing(await discord.slash("stats", user=user), "Dailies")

        for board, period in VIEWS:
            turns = zip(cycle([last_page, 0, last_page // 2, last_page]), viewers)
            waits = [(await page(board, period, *turn)).shown_s for turn in turns]
            _report(f"{board.capitalize()}, {period}: first to last page", waits)
        for name, users in (("/stats", viewers), (f"/stats with {LAST_DAY} solves", veterans)):
            users = islice(cycle(users), len(viewers))
            _report(name, [(await stats(user)).shown_s for user in users])

        reads = [partial(page, *view, last_page) for view in VIEWS] + [stats] * 3
        await _guess_meanwhile(scale, discord, zip(cycle(reads), cycle(viewers)))


def _report(name, waits):
    show(f"{name}, p95 ms", percentile_ms(waits, 95), digits=1, at_most=50)


async def _guess_meanwhile(scale, discord, reads):
    code = history.puzzle(LAST_DAY).code
    wrong = [guess for guess in ("012", "345", "678", "901", "234") if guess != code][:4]
    newcomers = range(2 * FIRST_USER, 2 * FIRST_USER + scale.times(250))
    await rig.open_boards(discord, newcomers)

    async def guess():
        return [(await wrong_try(discord, u, guess)).shown_s for guess in wrong for u in newcomers]

    guessing = asyncio.create_task(guess())
    while not guessing.done():
        read, user = next(reads)
        await read(user)
    waits = guessing.result()
    show("A guess amid endless reading, p99 ms", percentile_ms(waits, 99), digits=1, at_most=20)

    solves = [showing(await discord.slash("guess", user=u, code=code), "Rank") for u in newcomers]
    waits = [reply.shown_s for reply in solves]
    name = f"A solve ranked among {scale.players:,}, p99 ms"
    show(name, percentile_ms(waits, 99), digits=1, at_most=20)


if __name__ == "__main__":
    rig.main()
