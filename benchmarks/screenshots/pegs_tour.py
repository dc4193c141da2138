"""The daily Code Breaker, the people on the post, and an admin's insights."""

from bot.core.time import DAY, MINUTE, SECOND
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.service.opening import open_lock
from bot.features.locks.service import locks
from bot.features.pegs.rules.colours import COLOURS


def daily_pegs(visitor, album, machine):
    async def secret():
        async with machine.app.db.read() as tx:
            return await tx.value("SELECT secret FROM peg_attempts ORDER BY viewed_at DESC")

    visitor.slash("pegs")
    album.take("pegs-fresh")
    code = [COLOURS[int(peg)].letter for peg in machine.run(secret())]
    other = next(colour.letter for colour in COLOURS if colour.letter not in code)
    for guess in ([other, *code[:0:-1]], code):
        for key in guess:
            visitor.press(key)
        album.take("pegs-picked")
        visitor.press("Submit")
    album.take("pegs-cracked")
    visitor.press("Review")
    album.take("pegs-review")
    visitor.press("Back")
    visitor.press("Share")
    album.take("pegs-share", visitor.latest_public)
    visitor.slash("leaderboard", board="pegs")
    album.take("pegs-leaderboard")
    visitor.slash("admin insights")
    album.take("insights")


def people_on_the_post(visitor, album, machine):
    """With 0, 3 and 300 solvers, and then the next day's recap of them."""

    async def solve(callers):
        app = machine.app
        boards = [await open_lock(app, who, DatedLock.DAILY) for who in callers]
        await machine.wait(20 * SECOND)
        for who, board in zip(callers, boards, strict=True):
            await locks.guess(app, who, board.attempt.puzzle.code, board.attempt.puzzle_id)
        await machine.wait(MINUTE)

    def take(name):
        visitor.page.reload()
        visitor.rest()
        album.take(name, visitor.saying("How to play"))

    crowd = machine.run(machine.crowd(300))
    machine.skip(DAY)
    for solvers, joining in ((0, []), (3, crowd[:3]), (300, crowd[3:])):
        machine.run(solve(joining))
        take(f"post-of-{solvers}")
    machine.skip(DAY)
    take("post-after-300")
