"""Slow, plain versions of the rules, sharing no code with the fast ones."""

from collections import defaultdict
from functools import cache
from itertools import permutations, product

from bot.core.scoring import Feedback


def every_code(variant):
    symbols = range(variant.symbols)
    if variant.repeats:
        return list(product(symbols, repeat=variant.pegs))
    return list(permutations(symbols, variant.pegs))


def strike_off(secret, guess):
    """Score as a person does, crossing off each peg once it is matched."""
    rest = [(s, g) for s, g in zip(secret, guess, strict=True) if s != g]
    unmatched = [s for s, _ in rest]
    for _, symbol in rest:
        if symbol in unmatched:
            unmatched.remove(symbol)
    return Feedback(len(secret) - len(rest), len(rest) - len(unmatched))


def rows(secret, guesses):
    return [(guess, strike_off(secret, guess)) for guess in guesses]


def fitting(variant, history):
    return tuple(
        code
        for code in every_code(variant)
        if all(strike_off(code, guess) == feedback for guess, feedback in history)
    )


def parts(guess, codes):
    groups = defaultdict(list)
    for code in codes:
        if code != guess:
            groups[strike_off(code, guess)].append(code)
    return {feedback: tuple(group) for feedback, group in groups.items()}


@cache
def least_total(variant, codes, turns=float("inf")):
    """The fewest guesses that crack each of the codes in turn, by trying everything."""
    if turns < min(len(codes), 2):
        return float("inf")
    if len(codes) <= 2:
        return 2 * len(codes) - 1
    splits = {tuple(parts(guess, codes).values()) for guess in every_code(variant)} - {(codes,)}
    return len(codes) + min(
        sum(least_total(variant, part, turns - 1) for part in split) for split in splits
    )


def cracked_in_time(guess, codes, turns):
    """How many of the codes fall to this guess and, with two turns, the best one after it."""
    return (guess in codes) + (len(parts(guess, codes)) if turns == 2 else 0)


def least_total_within(codes):
    """As `least_total` for classic, but it drops a guess as soon as that cannot be the best."""
    guesses = list(product(range(6), repeat=4))
    replies = {code: [strike_off(code, guess) for guess in guesses] for code in codes}

    @cache
    def least(some):
        if any(len({strike_off(code, guess) for code in some}) == len(some) for guess in some):
            return 2 * len(some) - 1
        options = set()
        for column in {*zip(*(replies[code] for code in some), strict=True)}:
            groups = defaultdict(list)
            for code, reply in zip(some, column, strict=True):
                groups[reply].append(code)
            groups.pop((4, 0), None)
            options.add(frozenset(map(tuple, groups.values())))
        best = float("inf")
        floors = {split: sum(2 * len(part) - 1 for part in split) for split in options}
        for split in sorted(options - {frozenset([some])}, key=floors.get):
            total = floors[split]
            for part in split:
                total += least(part) - (2 * len(part) - 1) if total < best else 0
            best = min(best, total)
        return len(some) + best

    return least(codes)
