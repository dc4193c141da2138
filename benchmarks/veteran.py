"""A player with a long record guesses, hides, exports it and deletes it."""

import asyncio
from statistics import median

from benchmarks import history, rig
from benchmarks.bystander import Bystander
from benchmarks.ratios import compare
from benchmarks.rig import require, showing
from tests.soak.heavy_work import lose_a_vast_game

LOCKS = 6900  # a day's allowance of starts
GAMES = 1000
VETERAN, NEWCOMER, STRANGER = history.FIRST_USER, 1000, 1001
GUESSES = 200


async def measure(scale):
    discord, size = scale.discord(), min(1, 10 * scale.effort)
    discord.patience_s = 300
    locks, games = round(LOCKS * size), round(GAMES * size)
    async with scale.bot(discord) as ours:
        await ours.post()
        for user in (VETERAN, NEWCOMER):
            await lose_a_vast_game(discord, user)
            await discord.slash("practice", user=user, tier="easy")
        await asyncio.to_thread(history.multiply, ours.database, VETERAN, locks, games)
        print(f"  With {history.LAST_DAY} dailies, {locks:,} open locks and {games:,} old games:")
        bystander = Bystander.at_the_daily(discord, STRANGER, where=discord.general[1])
        await bystander.rest(scale)

        theirs, usual = await bystander.amid("Guessing", _guesses(discord, scale.times(GUESSES)))
        compare("  their own guess, ms", theirs, "a newcomer's", usual, at_most=1.5)

        for hidden, name in ((True, "Hiding"), (False, "Showing again")):
            await bystander.amid(name, discord.slash("settings", user=VETERAN, hidden=hidden))
        privacy = (await discord.slash("privacy", user=VETERAN)).message
        showing(await bystander.amid("Export", discord.click(privacy, "Export")), "Here is all")
        await discord.click(privacy, "Delete")
        await bystander.amid("Delete", discord.click(privacy, "Delete everything"))
        kept = ours.stored("SELECT COUNT(*) FROM attempts WHERE user_id = ?", VETERAN)
        require(not kept, "it was kept")


async def _guesses(discord, times):
    """The median milliseconds of each, in turn. One code again and again is never slowed down."""
    waits = {VETERAN: [], NEWCOMER: []}
    for _ in range(times):
        for user, theirs in waits.items():
            reply = await discord.slash("guess", user=user, code="987")
            theirs.append(1000 * showing(reply, "987").shown_s)
    return [median(theirs) for theirs in waits.values()]


if __name__ == "__main__":
    rig.main()
