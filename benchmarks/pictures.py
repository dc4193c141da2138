"""Time and file size of each picture, and the memory that their caches keep."""

import random
import statistics
import time
from datetime import date, timedelta
from functools import partial
from itertools import product

import psutil

from benchmarks.ratios import compare
from bot.core.language import ENGLISH, LANGUAGES
from bot.core.scoring import score
from bot.core.themes import Theme
from bot.features.daily.text.stats_picture import Mark, stats_picture
from bot.features.locks.rules.puzzle import Tier
from bot.features.locks.text.banner import lock_picture
from bot.features.pegs.rules.variants import CLASSIC, SUPER, Variant
from bot.features.pegs.text.board_face import BoardFace
from bot.features.pegs.text.board_picture import boards_picture, race_picture
from bot.features.pegs.text.review_chart import review_picture

LARGEST = Variant("custom", pegs=6, symbols=9, repeats=True, guesses=15)
TODAY = date(2026, 12, 25)
REPEATS = 5  # in each theme


def faces(variant, boards, guesses):
    rng = random.Random(0)

    def face(caption):
        secret, *codes = (
            tuple(rng.choices(range(variant.symbols), k=variant.pegs)) for _ in range(guesses + 1)
        )
        return BoardFace(tuple((code, score(secret, code)) for code in codes), caption=caption)

    return [face(str(number + 1)) for number in range(boards)]


def cases():
    days = [TODAY - timedelta(days=back) for back in range(120)]
    times = [
        (day, Tier.MEDIUM if day.weekday() in (4, 5) else Tier.EASY, day.day * 7000) for day in days
    ]
    return {
        "lock, uncached": lambda _, say: lock_picture.__wrapped__(359, Tier.MEDIUM, 4, say),
        "classic board, 5 guesses": partial(boards_picture, faces(CLASSIC, 1, 5), CLASSIC),
        "classic duel, 5 each": partial(boards_picture, faces(CLASSIC, 2, 5), CLASSIC),
        "super board, 12 guesses": partial(boards_picture, faces(SUPER, 1, 12), SUPER),
        "largest duel, 15 each": partial(boards_picture, faces(LARGEST, 2, 15), LARGEST),
        "race of 25": partial(race_picture, faces(CLASSIC, 25, 5), CLASSIC),
        "stats": partial(stats_picture, TODAY, dict.fromkeys(days, Mark.SOLVED), times),
        "review": partial(review_picture, [1296, 256, 44, 7, 1], [True, False, True, True]),
    }


def main():
    process = psutil.Process()
    before = process.memory_info().rss
    print(f"{'picture':<26}{'median CPU ms':>14}{'largest KB':>12}")
    medians = {}
    for name, draw in cases().items():
        seconds, sizes = [], []
        for theme in list(Theme) * REPEATS:
            start = time.process_time()
            sizes.append(len(draw(theme, ENGLISH)))
            seconds.append(time.process_time() - start)
        medians[name] = statistics.median(seconds) * 1000
        print(f"{name:<26}{medians[name]:>14.1f}{max(sizes) / 1000:>12.1f}")
    small = medians["classic board, 5 guesses"]
    compare("The slowest, CPU ms", max(medians.values()), "a classic board", small, at_most=5)
    print(f"Resident memory grew by {(process.memory_info().rss - before) / 1e6:.0f} MB.")
    for language in LANGUAGES.values():
        language.load()
    loaded = process.memory_info().rss
    for language, draw in product(LANGUAGES.values(), cases().values()):
        draw(Theme.TOMB, language)
    more = (process.memory_info().rss - loaded) / 1e6
    print(f"Drawing in all {len(LANGUAGES)} languages took {more:.0f} MB more.")


if __name__ == "__main__":
    main()
