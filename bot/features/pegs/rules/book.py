"""Reads the books: best guesses that `rebuild.py` has searched for ahead of time.

A variant's book is a tree, which maps the feedback so far to the next guess. Classic also has a
book of openings. A total is the number of guesses needed to crack every secret in turn.
"""

import json
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from typing import Any

from bot.features.pegs.rules.drafts import stored_code
from bot.features.pegs.rules.variants import CLASSIC, Code, Row, Variant

BOOKS = files(__package__) / "books"
OPENINGS = "classic-openings.json"


def book_guess(variant: Variant, history: Sequence[Row]) -> Code | None:
    """The book's next guess.

    None if the variant has no tree, play has left it, or only one or two codes are left.
    """
    tree = _book(tree_name(variant))
    if any(tree.get(path(history[:i])) != written(row[0]) for i, row in enumerate(history)):
        return None
    guess = tree.get(path(history))
    return None if guess is None else stored_code(guess)


def opening_totals() -> dict[Code, int]:
    """Classic's optimal total after each kind of opening."""
    return {stored_code(opening): total for opening, total in _book(OPENINGS)["totals"].items()}


def best_second_guess(opening: Row) -> Code:
    """Classic's optimal guess after any first row. It is stored because it is slow to search."""
    guess, feedback = opening
    stored = stored_code(
        _book(OPENINGS)["second guesses"][history_key([(opening_kind(guess), feedback)])]
    )
    # Undo the shuffle of places and symbols that turns this opening into its kind.
    symbols = sorted(range(CLASSIC.symbols), key=guess.count, reverse=True)
    places = sorted(range(CLASSIC.pegs), key=lambda place: symbols.index(guess[place]))
    return tuple(symbols[stored[places.index(place)]] for place in range(CLASSIC.pegs))


def par_after(opening: Row) -> float:
    """The guesses that perfect play expects to need in classic, counting this first row."""
    guess, feedback = opening
    total, codes = _book(OPENINGS)["totals after"][history_key([(opening_kind(guess), feedback)])]
    return 1 + float(total / codes)


def opening_kind(guess: Code) -> Code:
    """The lowest code with the same pattern of repeats, which makes an opening just as good."""
    counts = sorted(Counter(guess).values(), reverse=True)
    return tuple(symbol for symbol, count in enumerate(counts) for _ in range(count))


def tree_name(variant: Variant) -> str:
    return f"{variant.pegs}x{variant.symbols}{'' if variant.repeats else '-no-repeats'}.json"


def history_key(history: Sequence[Row]) -> str:
    """A key of the book of openings, as in "0012:01": each guess, and its feedback."""
    return " ".join(f"{written(guess)}:{written(feedback)}" for guess, feedback in history)


def path(history: Sequence[Row]) -> str:
    """A key of a tree, as in "0120": the feedback alone, since a tree implies its own guesses."""
    return "".join(written(feedback) for _, feedback in history)


def written(numbers: Sequence[int]) -> str:
    return "".join(map(str, numbers))


@lru_cache(maxsize=16)
def _book(name: str) -> dict[str, Any]:
    book = BOOKS / name
    return json.loads(book.read_text(encoding="utf-8")) if book.is_file() else {}
