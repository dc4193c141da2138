"""Buttons, selects and forms carry all that they need in their id, so they work after a restart.

A feature declares each control in its `ids.py`, apart from the handler. A screen can then name a
control without importing the code that draws the next screen.

    @control("lock.hint")
    def hint(puzzle_id: int) -> None: ...

    @ids.hint.handler
    async def hint(reply: Reply, puzzle_id: int) -> None: ...

    button("Hint", ids.hint(359))  # its id is "lock.hint:359"

Public messages keep their ids for good: never rename those, and give a new argument a default.
"""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, Concatenate, Generic, ParamSpec

from bot.core.refusal import Denied, Refusal
from bot.gateway.reply import Reply

P = ParamSpec("P")
Handler = Callable[Concatenate[Reply, P], Awaitable[None]]

LONGEST_ID = 100


class Control(Generic[P]):
    """A button, select or form. Call it with ints, bools, strs or StrEnums to make its id."""

    handle: Handler[P]

    def __init__(self, name: str, declaration: Callable[P, None]) -> None:
        self.name = name
        self.parameters = [*inspect.signature(declaration).parameters.values()]

    def __call__(self, *args: P.args, **named: P.kwargs) -> str:
        rest = [named.get(each.name, each.default) for each in self.parameters[len(args) :]]
        values = (self.name, *args, *rest)
        return ":".join([str(int(each) if isinstance(each, bool) else each) for each in values])

    def handler(self, handle: Handler[P]) -> Handler[P]:
        """Marks the function that answers this control."""
        self.handle = handle
        return handle


CONTROLS: dict[str, Control[...]] = {}


def control(name: str) -> Callable[[Callable[P, None]], Control[P]]:
    """Declares a control, with the arguments of the empty function that it decorates."""

    def declare(declaration: Callable[P, None]) -> Control[P]:
        if name in CONTROLS:
            raise ValueError(f"two controls are named {name}")
        CONTROLS[name] = declared = Control(name, declaration)
        return declared

    return declare


def read_id(custom_id: str) -> tuple[Handler[...], list[Any]]:
    """The handler for an id, and its arguments. Any unknown or malformed id is refused alike."""
    name, *texts = custom_id[:LONGEST_ID].split(":")
    try:
        parameters = CONTROLS[name].parameters
        if not sum(p.default is p.empty for p in parameters) <= len(texts) <= len(parameters):
            raise ValueError(custom_id)
        arguments = [_read(p.annotation, text) for p, text in zip(parameters, texts, strict=False)]
    except (KeyError, ValueError):
        raise Refusal(Denied.UNKNOWN_CONTROL) from None
    return CONTROLS[name].handle, arguments


def _read(kind: type, text: str) -> object:
    if kind is bool:
        return bool(int(text))
    if kind is int and abs(int(text)) >= 1 << 63:
        raise ValueError(text)
    return kind(text)
