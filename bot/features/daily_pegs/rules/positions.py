"""Each date's position, a player's disguised copy of it, and recognising such a copy."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from random import Random
from typing import NamedTuple

from bot.core.scoring import Scored, score
from bot.features.pegs.rules.coach import codes_left
from bot.features.pegs.rules.variants import CLASSIC, Code, random_code

CODES_LEFT = range(40, 321)  # after the opening


class Start(NamedTuple):
    secret: Code
    opening: Code  # the guess that is played for everyone


def start_from(seed: str) -> Start:
    """A date's position. The seed must be one that players cannot know."""
    rng = Random(seed)
    while True:
        secret, opening = random_code(CLASSIC, rng), random_code(CLASSIC, rng)
        if codes_left(CLASSIC, [(opening, score(secret, opening))]) in CODES_LEFT:
            return Start(secret, opening)


def disguised(start: Start, seed: str) -> Start:
    """The same position, with its colours renamed and its columns in another order."""
    rng = Random(seed)
    colours = rng.sample(range(CLASSIC.symbols), CLASSIC.symbols)
    columns = rng.sample(range(CLASSIC.pegs), CLASSIC.pegs)
    return Start(*(tuple(colours[code[column]] for column in columns) for code in start))


def copies_board(asked: Sequence[Scored], board: Sequence[Scored]) -> bool:
    """Whether some rows are the board's first row alone, or have two of its rows, in any disguise.

    One row among others is no sign, since most locks have one that looks like any opening.
    """
    asked = [row for row in asked if len(row[0]) == CLASSIC.pegs]
    distinct = [*{(tuple(guess), feedback) for guess, feedback in asked}]
    if len(distinct) == 1:
        return _pattern(distinct) in _disguises(board[:1])
    known = {each for pair in permutations(board, 2) for each in _disguises(pair)}
    return any(_pattern(pair) in known for pair in combinations(distinct, 2))


def _disguises(rows: Sequence[Scored]) -> Iterator[tuple[object, ...]]:
    """The pattern of these rows in each order of their columns."""
    for columns in permutations(range(CLASSIC.pegs)):
        yield _pattern([([guess[c] for c in columns], feedback) for guess, feedback in rows])


def _pattern(rows: Sequence[Scored]) -> tuple[object, ...]:
    """The rows without their symbols' names: each becomes the place where it first appears."""
    symbols = [symbol for guess, _ in rows for symbol in guess]
    return *map(symbols.index, symbols), *(feedback for _, feedback in rows)
