"""Finding the words that a typed one is a single typo away from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

_LONGEST_WORD = 16


class Spellings:
    """Finds the words meant, given a letter added, dropped, changed or swapped with the next."""

    def __init__(self, words: Iterable[str]) -> None:
        self._meant: dict[str, set[str]] = defaultdict(set)
        for word in words:
            swaps = (word[:i] + b + a + word[i + 2 :] for i, (a, b) in enumerate(pairwise(word)))
            longer = (f"{word[:i]}?{word[i:]}" for i in range(len(word) + 1))
            for shape in (*swaps, *longer, *_each_letter_as(word, "?"), *_each_letter_as(word, "")):
                self._meant[shape].add(word)

    def near(self, typed: str) -> set[str]:
        if len(typed) > _LONGEST_WORD:
            return set()
        shapes = (typed, *_each_letter_as(typed, "?"))
        return {word for shape in shapes for word in self._meant.get(shape, ())}


def _each_letter_as(word: str, replacement: str) -> Iterator[str]:
    return (word[:i] + replacement + word[i + 1 :] for i in range(len(word)))
