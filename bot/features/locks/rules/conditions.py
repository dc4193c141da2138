"""What a `rule` lock says of its code besides the clues. Players know these as its rules."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import combinations, permutations
from typing import Any, Self

from msgspec import Struct

EVEN_DIGITS, ODD_DIGITS = "02468", "13579"


class Measure(StrEnum):
    SUM = "sum"  # the digits in its places add up to its value
    GREATER = "greater"  # its first place has a greater digit than its second
    EVEN = "even"  # its value is how many of the code's digits are even


class Condition(Struct, frozen=True):
    measure: Measure
    places: tuple[int, ...] = ()  # from 0. A sum has two, or all of the code's
    value: int = 0

    @property
    def is_sum_of_all(self) -> bool:
        return len(self.places) > 2

    def allows(self, code: str) -> bool:
        digits = [int(code[place]) for place in self.places]
        match self.measure:
            case Measure.SUM:
                return sum(digits) == self.value
            case Measure.GREATER:
                return digits[0] > digits[1]
            case Measure.EVEN:
                return sum(digit in EVEN_DIGITS for digit in code) == self.value

    def to_json(self) -> dict[str, object]:
        """As it is printed and stored, with places that count from 1."""
        places = [place + 1 for place in self.places]
        match self.measure:
            case Measure.SUM:
                return {"kind": "sum", "places": places, "total": self.value}
            case Measure.GREATER:
                return {"kind": "greater", "places": places}
            case Measure.EVEN:
                return {"kind": "even", "count": self.value}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        places = tuple(place - 1 for place in fields.get("places", ()))
        return cls(Measure(fields["kind"]), places, fields.get("total", fields.get("count", 0)))


def every_condition(length: int) -> Iterator[Condition]:
    """All that a lock of this length may have."""
    everywhere = tuple(range(length))
    for places in (everywhere, *combinations(everywhere, 2)):
        yield from (Condition(Measure.SUM, places, total) for total in range(9 * len(places)))
    yield from (Condition(Measure.GREATER, pair) for pair in permutations(everywhere, 2))
    yield from (Condition(Measure.EVEN, value=count) for count in range(1, length))
