"""The shapes that a game of Code Breaker can take."""

from dataclasses import dataclass

Code = tuple[int, ...]  # symbols counted from 0


@dataclass(frozen=True, slots=True)
class Variant:
    name: str
    pegs: int
    symbols: int
    repeats: bool
    guesses: int
    digits: bool = False  # its symbols are the digits 0 to 9, not colours


CLASSIC = Variant("classic", pegs=4, symbols=6, repeats=True, guesses=8)
SUPER = Variant("super", pegs=5, symbols=8, repeats=True, guesses=12)
BULLS_AND_COWS = Variant(
    "bulls and cows", pegs=4, symbols=10, repeats=False, guesses=10, digits=True
)
