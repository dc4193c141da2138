"""The computer's strength, speed and memory, beside Knuth's strategy and mastermind-ai.

mastermind-ai is installed in a temporary folder. It needs Python 3.12 or later (--peer-python) and
Java 21 or later (JAVA_HOME), and is skipped without them.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from fractions import Fraction
from functools import partial
from pathlib import Path
from random import Random
from resource import RUSAGE_SELF, getrusage

import numpy as np

from bot.core.language import ENGLISH
from bot.core.scoring import score
from bot.features.pegs.rules.book import opening_totals
from bot.features.pegs.rules.grading import grader_for
from bot.features.pegs.rules.review import review
from bot.features.pegs.rules.search import Position
from bot.features.pegs.rules.space import space_of
from bot.features.pegs.rules.strategies import Level, next_guess
from bot.features.pegs.rules.variants import (
    BULLS_AND_COWS,
    CLASSIC,
    SUPER,
    choose_variant,
    random_code,
)

PEER = "mastermind-ai==2.2.2"
LARGEST = choose_variant("custom", pegs=6, colours=9, guesses=15, language=ENGLISH)
COLUMNS = "{:<16}{:<15}{:>8}{:>9}{:>7}{:>7}{:>8}{:>14}"


def timed(work, *arguments, clock=time.perf_counter):
    start = clock()
    return work(*arguments), clock() - start


def computer(level, variant):
    return partial(next_guess, level, variant, rng=Random(0))


def knuth(history):
    """The smallest worst part; ties go to a code that can be the secret, then to the lowest."""
    space = space_of(CLASSIC)
    guesses, codes = space.everything(), space.possible(history)
    worst = space.part_sizes(guesses, codes).max(axis=1)
    return space.code(np.lexsort((~np.isin(guesses, codes), worst))[0])


def play_every_secret(variant, player):
    """Game lengths and the slowest move. Each line of play is visited once."""
    space, lengths, moves = space_of(variant), [], []

    def visit(history, codes):
        guess, seconds = timed(player, history)
        moves.append(seconds)
        if space.index(guess) in codes:
            lengths.append(len(history) + 1)
        for reply, part in space.split(space.index(guess), codes).items():
            visit([*history, (guess, space.feedback(reply))], part)

    visit([], space.everything())
    return lengths, max(moves)


def play_sample(variant, player, games):
    rng, lengths, moves = Random(1), [], []
    for _ in range(games):
        secret, history = random_code(variant, rng), []
        while not history or history[-1][0] != secret:
            guess, seconds = timed(player, history)
            moves.append(seconds)
            history.append((guess, score(secret, guess)))
        lengths.append(len(history))
    return lengths, max(moves)


def play_peer(python):
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder, "bin", "python")
        for step in (
            [python, "-m", "venv", folder],
            [scratch, "-m", "pip", "install", "--quiet", PEER],
            [scratch, "-I", Path(__file__).with_name("solver_peer.py")],
        ):
            done = subprocess.run(step, check=True, capture_output=True, text=True, timeout=90)
    return json.loads(done.stdout.splitlines()[-1])


def show(variant, player, lengths, slowest):
    name = f"custom {variant.pegs} by {variant.symbols}" if variant is LARGEST else variant.name
    lost = sum(length > variant.guesses for length in lengths) / len(lengths)
    figures = f"{len(lengths):,}", f"{sum(lengths):,}", f"{np.mean(lengths):.3f}", max(lengths)
    row = COLUMNS.format(name, player, *figures, f"{lost:.1%}", f"{slowest * 1000:,.1f} ms")
    print(row, flush=True)


def hard_loss():
    """Hard's mean cost in a classic review: each move's cost, for each secret that meets it."""
    space, grader, player = space_of(CLASSIC), grader_for(CLASSIC), computer(Level.HARD, CLASSIC)

    def visit(position, history):
        guess = player(history)
        index = space.index(guess)
        cost = grader.expected(position, index) - grader.expected(position, grader.best(position))
        return round(cost * len(position.codes)) + sum(
            visit(position.after(guess, part), [*history, (guess, space.feedback(reply))])
            for reply, part in space.split(index, position.codes).items()
        )

    return Fraction(visit(Position((), space.everything()), []), len(space))


def awkward_games():
    """Each kind of opening and its likeliest replies, then guesses that leave the most codes."""
    space = space_of(CLASSIC)
    for opening in opening_totals():
        parts = space.split(space.index(opening), space.everything()).values()
        for codes in sorted(parts, key=len)[-3:]:
            played = [space.index(opening)]
            while len(played) < 12:
                worst = space.part_sizes(space.everything(), codes)[:, :-1].max(axis=1)
                worst[played] = 0
                played.append(int(worst.argmax()))
                codes = max(space.split(played[-1], codes).values(), key=len)
            yield space.code(codes[0]), [space.code(index) for index in played]


def random_games(variant, games):
    rng = Random(2)
    for _ in range(games):
        yield random_code(variant, rng), [random_code(variant, rng) for _ in range(variant.guesses)]


def wasted_games():
    """Full boards of the largest game whose guesses leave the most codes to think about."""
    secret, turns, rng = (3, 4, 0, 6, 7, 7), range(LARGEST.guesses), Random(3)
    yield secret, [(turn % LARGEST.symbols,) * LARGEST.pegs for turn in turns]
    yield secret, [tuple(1 + (turn >> peg & 1) for peg in range(LARGEST.pegs)) for turn in turns]
    yield secret, [tuple(rng.sample(range(6), 6)) for _ in turns]
    for colours in (2, 3, 4):
        yield secret, [tuple(rng.choices(range(colours), k=LARGEST.pegs)) for _ in turns]


def show_reviews(label, variant, games):
    seconds = [timed(review, variant, *game, clock=time.process_time)[1] for game in games]
    print(f"Review, {label}: median {np.median(seconds):.2f} s, most {max(seconds):.2f} s of CPU")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer-python", default=sys.executable, help="runs mastermind-ai")
    python = parser.parse_args().peer_python

    print(
        COLUMNS.format(
            "Variant", "Player", "Games", "Guesses", "Mean", "Worst", "Lost", "Slowest move"
        )
    )
    show(CLASSIC, "Knuth", *play_every_secret(CLASSIC, knuth))
    try:
        show(CLASSIC, "mastermind-ai", *play_peer(python))
    except (OSError, subprocess.SubprocessError):
        print(
            f"Skipped {PEER}: it needs PyPI, Python 3.12 (--peer-python) and Java 21 (JAVA_HOME)."
        )
    for variant in (CLASSIC, BULLS_AND_COWS, SUPER):
        show(variant, "hard", *play_every_secret(variant, computer(Level.HARD, variant)))
        for level in (Level.MEDIUM, Level.EASY):
            show(variant, level, *play_sample(variant, computer(level, variant), 1000))
    for level in reversed(Level):
        show(LARGEST, level, *play_sample(LARGEST, computer(level, LARGEST), 50))

    print(f"\nHard's mean loss in a classic review: {hard_loss()} of a guess")
    show_reviews("classic, random guesses", CLASSIC, random_games(CLASSIC, 30))
    show_reviews("classic, the worst guesses", CLASSIC, awkward_games())
    show_reviews("custom 6 by 9, random guesses", LARGEST, random_games(LARGEST, 5))
    show_reviews("custom 6 by 9, wasted guesses", LARGEST, wasted_games())
    unit = 1 if sys.platform == "darwin" else 1024
    print(f"Peak memory of this whole run: {getrusage(RUSAGE_SELF).ru_maxrss * unit / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
