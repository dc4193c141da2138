"""Opening a rated lock, beside an unrated easy one, for a newcomer and after many."""

from statistics import median

from benchmarks import rig
from benchmarks.ratios import compare
from benchmarks.rig import showing

AT_A_TIME = 120  # of each kind, for one player: 300 an hour is their limit
LAST_CODE = """SELECT code FROM attempts JOIN puzzles USING (puzzle_id) WHERE user_id = ?
               ORDER BY viewed_at DESC"""


async def measure(scale):
    async with scale.bot(scale.discord()) as ours:
        discord, [veteran, *newcomers] = ours.discord, scale.users(1 + scale.times(AT_A_TIME))

        async def rated_s(user):
            opened = showing(await discord.slash("practice", user=user), "Rated lock")
            showing(
                await discord.slash("guess", user=user, code=ours.stored(LAST_CODE, user)), "Rating"
            )
            return opened.shown_s

        async def medians_ms(users):
            pairs = [
                (
                    await rated_s(user),
                    (await discord.slash("practice", user=user, tier="easy")).shown_s,
                )
                for user in users
            ]
            return (1000 * median(side) for side in zip(*pairs, strict=True))

        first_ms, plain_ms = await medians_ms(newcomers)
        compare("A first rated lock, median ms", first_ms, "an easy one", plain_ms, at_most=3)
        history = scale.times(2000)
        for played in range(history):
            if played % AT_A_TIME == 0:
                discord.clock.jump(hours=1)
            await rated_s(veteran)
        discord.clock.jump(hours=1)
        later_ms, plain_ms = await medians_ms([veteran] * len(newcomers))
        compare(f"After {history:,} of them", later_ms, "an easy one", plain_ms, at_most=3)
        compare("The same", later_ms, "a first", first_ms, at_most=1.25)


if __name__ == "__main__":
    rig.main()
