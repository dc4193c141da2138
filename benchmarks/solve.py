"""How long any lock takes to read, solve and describe. Target: 1 s to five digits, 3 s for six."""

from random import Random
from statistics import median
from time import perf_counter

from bot.render.lock.solutions import describe
from bot.rules.lock.puzzle import DIGITS
from bot.rules.lock.solver import solve_lock
from bot.rules.lock.space import space_of
from bot.rules.lock.typed_lock import LENGTHS, MAX_CLUES, read_lock
from bot.rules.scoring import score

LOCKS = 40


def typed_lock(rng, length, repeats):
    """Random true clues until one code fits: the slow case, as it alone needs steps."""
    draw = rng.choices if repeats else rng.sample
    code, rows = draw(DIGITS, k=length), []
    while len(rows) < MAX_CLUES:
        guess = draw(DIGITS, k=length)
        rows.append("{} {} {}".format("".join(guess), *score(code, guess)))
        if space_of(length, repeats).solutions(read_lock("\n".join(rows))).bit_count() == 1:
            break
    return "\n".join(rows)


def seconds(text, repeats):
    space_of.cache_clear()  # as for the first lock after a start
    start = perf_counter()
    describe(solve_lock(read_lock(text), repeats))
    return perf_counter() - start


def main():
    print(f"{LOCKS} locks a row\n{'digits':8}{'repeats':8}{'median s':>10}{'most s':>10}")
    for length in LENGTHS:
        for repeats in (False, True):
            rng = Random(length)
            times = [seconds(typed_lock(rng, length, repeats), repeats) for _ in range(LOCKS)]
            print(
                f"{length:<8}{'yes' if repeats else 'no':8}{median(times):10.3f}{max(times):10.3f}"
            )


if __name__ == "__main__":
    main()
