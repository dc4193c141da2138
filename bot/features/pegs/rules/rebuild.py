"""Rebuilds the books, in about 25 minutes: `python -m bot.features.pegs.rules.rebuild`."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from bot.features.pegs.rules.book import (
    BOOKS,
    OPENINGS,
    history_key,
    opening_kind,
    path,
    tree_name,
    written,
)
from bot.features.pegs.rules.search import Breadth, Position, Search
from bot.features.pegs.rules.space import space_of
from bot.features.pegs.rules.variants import BULLS_AND_COWS, CLASSIC, SUPER, Code, Row, Variant


class TreeSettings(NamedTuple):
    turns: int  # the most guesses a game may take
    breadth: Breadth
    opening: Code | None = None  # searched for, unless given
    exact_up_to: int = 0  # the tree's positions with so few codes get a search of every guess


TREES = {
    CLASSIC: TreeSettings(5, None),
    # Symmetry leaves few second guesses, but a best later one can be far down the list.
    BULLS_AND_COWS: TreeSettings(7, (1, 3, 500, 40), exact_up_to=120),
    # The estimate prefers an opening with one pair, which searches worse than this.
    SUPER: TreeSettings(7, 6, opening=(0, 0, 1, 1, 2)),
}


def find_tree(
    variant: Variant,
    turns: int,
    breadth: Breadth,
    opening: Code | None = None,
    exact_up_to: int = 0,
) -> tuple[dict[str, str], int]:
    """The guess for each path of play, and the total over every secret."""
    space = space_of(variant)
    limited, exact = Search(space, breadth), Search(space)
    tree = {}

    def grow(position: Position, history: list[Row]) -> int:
        search = exact if len(position.codes) <= exact_up_to else limited
        guess = space.index(opening) if opening and not history else search.best(position)[0]
        code = space.code(guess)
        if len(position.codes) > 2:
            tree[path(history)] = written(code)
        return len(position.codes) + sum(
            grow(position.after(code, part), [*history, (code, space.feedback(reply))])
            for reply, part in space.split(guess, position.codes).items()
        )

    return tree, grow(Position((), space.everything(), turns), [])


def find_openings() -> tuple[Mapping[str, object], int]:
    """Classic's best play after each kind of opening, and the least total of any."""
    space = space_of(CLASSIC)
    search, start = Search(space), Position((), space.everything())
    totals, second_guesses, totals_after = {}, {}, {}
    for kind in sorted({opening_kind(space.code(index)) for index in range(len(space))}):
        totals[written(kind)] = search.total(start, space.index(kind))
        for reply, part in space.split(space.index(kind), start.codes).items():
            guess, total = search.best(start.after(kind, part))
            key = history_key([(kind, space.feedback(reply))])
            second_guesses[key], totals_after[key] = written(space.code(guess)), (total, len(part))
    book = {"totals": totals, "second guesses": second_guesses, "totals after": totals_after}
    return book, min(totals.values())


def rebuild(folder: Path) -> None:
    def save(name: str, book: Mapping[str, object], total: int) -> None:
        (folder / name).write_text(
            json.dumps(book, indent=0, separators=(",", ":")) + "\n", encoding="utf-8"
        )
        sys.stdout.write(f"{name}: {total:,} guesses in all\n")

    save(OPENINGS, *find_openings())
    for variant, settings in TREES.items():
        save(tree_name(variant), *find_tree(variant, *settings))


if __name__ == "__main__":
    rebuild(Path(str(BOOKS)))
