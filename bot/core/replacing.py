"""`dataclasses.replace` at a third of its cost, for the records that every move copies."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any

__all__ = ["replace"]


@cache
def _layout(kind: Any) -> tuple[dict[str, int], Callable[[object], tuple[object, ...]]]:
    places = {field.name: place for place, field in enumerate(fields(kind))}
    return places, attrgetter(*places)


if TYPE_CHECKING:  # mypy checks the names and types of the changes only for this one
    from dataclasses import replace
else:

    def replace(record: Any, /, **changes: object) -> Any:
        """It must have two fields or more, all of them positional."""
        places, read = _layout(type(record))
        values = list(read(record))
        for name, value in changes.items():
            values[places[name]] = value
        return type(record)(*values)
