"""How long any lock takes to read, solve and describe.

Then how long awkward text takes to read or refuse, which should double when the text does.
"""

from contextlib import suppress
from random import Random
from statistics import median
from string import ascii_lowercase
from time import process_time

from benchmarks.ratios import compare, show
from bot.core.language import LANGUAGES
from bot.core.refusal import Refusal
from bot.core.scoring import score
from bot.features.locks.rules.labels import label
from bot.features.locks.rules.puzzle import DIGITS, Clue
from bot.features.locks.rules.solver import solve_lock
from bot.features.locks.rules.space import space_of
from bot.features.locks.rules.typed_feedback.english import tokens_of
from bot.features.locks.rules.typed_lock.draft import MAX_CLUES
from bot.features.locks.rules.typed_lock.lines import LENGTHS, MAX_LOCK_TEXT
from bot.features.locks.rules.typed_lock.reader import read_paste
from bot.features.locks.text.solutions import describe

LOCKS = 40
NOTHING_IN_RUSSIAN = label(Clue("682", 0, 0), LANGUAGES["ru"])
TIMES_SMALL = {5: 150, 6: 450}  # the slowest up to each length, to the median of three digits
# How each starts, and what is then repeated. Each repeat has its own {word} and {guess}.
SHAPES = {
    "blank lines": ("682 one is correct and well placed", "\n"),
    "no verdict, blank lines": ("682 " + "one is " * 200, "\n"),
    "spaces": ("682", " "),
    "punctuation": ("682 1 0\n", "-:"),
    "one number": ("", "7"),
    "spaced digits": ("", "7 "),
    "listed digits": ("", "7, "),
    "a digit a line": ("", "7\n"),
    "guesses on a line": ("", "{guess} "),
    "guesses, a line each": ("", "{guess}\n"),
    "clues": ("", "{guess} 1 0\n"),
    "labelled clues": ("", "{word} {guess} none\n"),
    "labels": ("", "{word}: "),
    "sentences": ("682 1 0\n", "{word}. "),
    "titles": ("", "{word} 1\n"),
    "a verdict without end": ("682 ", "one correct and\n"),
    "small words": ("682 one is ", "in the "),
    "unknown words": ("682 one ", "{word} "),
    "one word": ("682 one ", "a"),
    "marks": ("6", "❌ 8 "),
    "Spanish clues": ("", "{guess} un número es correcto y está bien colocado\n"),
    "four languages": ("682 nada todos rien nichts tudo\n", "{word} numero. "),
    "a French verdict": ("682 aucun chiffre ", "de ces {word} "),
    "German, wrapped": ("682 eine Zahl ist richtig\n", "und an der {word}\n"),
    "rows in Japanese": ("", "{guess}：1つ正解、位置は違う\n"),
    "Russian clues": ("", "{guess} одна цифра верна. Она не на месте\n"),
    "an unclear line without end": ("682 одна. ", "{word} один. "),
    "unclear verdicts below": ("", "{guess}\nодна {word}\n"),
    "hits and blows": ("682 ", "1 blow hit "),
    "headings": ("682 1 0\n", "cows | bulls | {word}\n"),
    "lines below our rows": (f"682  {NOTHING_IN_RUSSIAN}\n", "{word} {guess} цифры\n"),
}


def typed_lock(rng, length, repeats):
    """Random true clues until one code fits: the slow case, as it alone needs steps."""
    draw = rng.choices if repeats else rng.sample
    code, rows = draw(DIGITS, k=length), []
    while len(rows) < MAX_CLUES:
        guess = draw(DIGITS, k=length)
        rows.append("{} {} {}".format("".join(guess), *score(code, guess)))
        if space_of(length, repeats).solutions(read_paste("\n".join(rows)).clues).bit_count() == 1:
            break
    return "\n".join(rows)


def seconds(text, repeats):
    space_of.cache_clear()  # as for the first lock after a start
    start = process_time()
    describe(solve_lock(read_paste(text).clues, repeats))
    return process_time() - start


def shaped(rng, start, repeated, size):
    text = start[: size // 2]
    while len(text) < size:
        word, guess = ("".join(rng.choices(among, k=3)) for among in (ascii_lowercase, DIGITS))
        text += repeated.format(word=word, guess=guess)
    return text[:size]


def reading_seconds(text):
    tokens_of.cache_clear()
    start = process_time()
    with suppress(Refusal):
        read_paste(text)
    return process_time() - start


def time_shapes():
    sizes, rng = (MAX_LOCK_TEXT // 4, MAX_LOCK_TEXT // 2, MAX_LOCK_TEXT), Random(0)
    print(f"\n{'median ms, by characters':26}" + "".join(f"{size:8}" for size in sizes))
    growths = []
    for name, shape in SHAPES.items():
        times = [median(reading_seconds(shaped(rng, *shape, n)) for _ in range(5)) for n in sizes]
        growths.append(times[-1] / times[0])
        print(f"{name:26}" + "".join(f"{1000 * each:8.1f}" for each in times))
    show("Worst growth for four times the text (a square is 16)", max(growths), digits=1, at_most=8)


def main():
    print(f"{LOCKS} locks a row\n{'digits':8}{'repeats':8}{'median s':>10}{'most s':>10}")
    by_length = {length: [] for length in LENGTHS}
    for length in LENGTHS:
        for repeats in (False, True):
            rng = Random(length)
            times = [seconds(typed_lock(rng, length, repeats), repeats) for _ in range(LOCKS)]
            by_length[length] += times
            print(
                f"{length:<8}{'yes' if repeats else 'no':8}{median(times):10.3f}{max(times):10.3f}"
            )
    small = 1000 * median(by_length[3])
    for longest, at_most in TIMES_SMALL.items():
        slowest = 1000 * max(max(by_length[length]) for length in LENGTHS if length <= longest)
        compare(f"Slowest up to {longest} digits, ms", slowest, "three's", small, at_most=at_most)
    time_shapes()


if __name__ == "__main__":
    main()
