"""Resident memory, idle and over a long run of play.

It takes minutes, so only the largest database gets the whole run, and any other a tenth.
"""

from benchmarks import rig
from benchmarks.ratios import compare, show
from benchmarks.rig import CODE, WRONG, in_flight, showing, wrong_try

CHANNELS, ROLES = 20, 10  # in each server, since discord.py keeps them all
VISIT = 10  # interactions
STRETCHES = 10
FLAT_MB = 5


def _furnished(discord):
    for guild in discord.guilds:
        for _ in range(CHANNELS):
            discord.add_channel(guild)
        for _ in range(ROLES):
            discord.add_role(guild)
    return discord


async def measure(scale):
    async with rig.bare_bot(_furnished(scale.discord())) as bare:
        bare_mb = bare.resident_mb()
    discord = _furnished(scale.discord())
    each = scale.times((100_000 if scale.is_largest else 10_000) // VISIT // STRETCHES)
    async with scale.bot(discord) as ours:
        post = await ours.post()
        idle, sizes = ours.resident_mb(), []
        for stretch in range(STRETCHES):
            users = scale.users(each, skip=stretch * each)
            await in_flight(lambda visit: _visit(discord, post, *visit), enumerate(users))
            sizes.append(ours.resident_mb())
            discord.release()
    total = STRETCHES * each * VISIT
    show(f"Idle in {scale.servers:,} servers of {CHANNELS} channels, MB", idle, at_most=150)
    show(f"Most over {total:,} interactions, MB", max(sizes), at_most=250)
    show(
        "Growth after the first fifth of them, MB", sizes[-1] - sizes[1], digits=1, at_most=FLAT_MB
    )
    compare("Idle, MB", idle, "the bare bot", bare_mb, at_most=1.75)
    compare("Most, MB", max(sizes), "idle", idle, at_most=1.65)
    print("  After each tenth, MB:", *(f"{size:.0f}" for size in sizes))


async def _visit(discord, post, number, user):
    """A different player each time, so that anything kept for one would pile up."""
    board = showing(await discord.click(post, "Play", user), "all different").message
    showing(await discord.click(board, "7", user), "# <:7_:")
    showing(await discord.click(board, "Hint", user), "💡")
    for code in WRONG[:3]:
        await wrong_try(discord, user, code)
    modal = await discord.click(board, "Type a code")
    showing(await discord.submit(modal, WRONG[3]), f"Not {WRONG[3]}")
    showing(await discord.slash("guess", user=user, code=CODE), "Solved")
    command, words = {0: ("stats", "Dailies"), 1: ("leaderboard", "Today")}.get(
        number % 20, ("daily", "Solved")
    )
    showing(await discord.slash(command, user=user), words)


if __name__ == "__main__":
    rig.main()
