"""Rebuilds the books by search: `python -m bot.rules.breaker.rebuild`."""

import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from bot.rules.breaker.book import BOOKS, OPENINGS, line, opening_kind, tree_name, written
from bot.rules.breaker.search import Position, Search
from bot.rules.breaker.space import space_of
from bot.rules.breaker.variants import BULLS_AND_COWS, CLASSIC, Row, Variant

# The most guesses a game may take, and the guesses tried at each turn (None for all of them).
TREES = {CLASSIC: (5, None), BULLS_AND_COWS: (7, 12)}


def find_tree(variant: Variant, turns: int, breadth: int | None) -> tuple[dict[str, str], int]:
    """The guess for each line of play, and the total over every secret."""
    space = space_of(variant)
    search = Search(space, breadth)

    def branches(position: Position, history: list[Row]) -> Iterator[tuple[str, str]]:
        if len(position.codes) > 2:
            guess, _ = search.best(position)
            code = space.code(guess)
            yield line(history), written(code)
            for reply, part in space.split(guess, position.codes).items():
                row = code, space.feedback(reply)
                yield from branches(position.after(code, part), [*history, row])

    start = Position((), space.everything(), turns)
    return dict(branches(start, [])), search.best(start)[1]


def find_openings() -> tuple[dict[str, object], int]:
    """Classic's best play after each kind of opening, and the least total of any."""
    space = space_of(CLASSIC)
    search, start = Search(space), Position((), space.everything())
    totals, second_guesses = {}, {}
    for kind in sorted({opening_kind(space.code(index)) for index in range(len(space))}):
        totals[written(kind)] = search.total(start, space.index(kind))
        for reply, part in space.split(space.index(kind), start.codes).items():
            guess, _ = search.best(start.after(kind, part))
            second_guesses[line([(kind, space.feedback(reply))])] = written(space.code(guess))
    return {"totals": totals, "second guesses": second_guesses}, min(totals.values())


def rebuild(folder: Path) -> None:
    def save(name: str, book: Mapping[str, object], total: int) -> None:
        (folder / name).write_text(json.dumps(book, indent=0) + "\n", encoding="utf-8")
        sys.stdout.write(f"{name}: {total:,} guesses in all\n")

    save(OPENINGS, *find_openings())
    for variant, (turns, breadth) in TREES.items():
        save(tree_name(variant), *find_tree(variant, turns, breadth))


if __name__ == "__main__":
    rebuild(Path(str(BOOKS)))
