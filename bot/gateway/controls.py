"""Buttons, selects and modals carry all that they need in their id, so any restart can answer them.

    @control("lock.hint")
    async def hint(reply: Reply, puzzle_id: int) -> None: ...

    button("Hint", hint(359))  # its id is "lock.hint:359"

Ids live on in old messages: never rename a control, and give a new argument a default.
"""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, Concatenate, ParamSpec

from bot.core.access import Denied
from bot.core.refusal import Refusal
from bot.gateway.reply import Reply

P = ParamSpec("P")
Action = Callable[Concatenate[Reply, P], Awaitable[None]]

LONGEST_ID = 100

# Each control's action, and the type of each argument: int, bool, str or a StrEnum.
CONTROLS: dict[str, tuple[Action[...], list[inspect.Parameter]]] = {}


def control(name: str) -> Callable[[Action[P]], Callable[P, str]]:
    """Registers an action, and replaces it with a function that makes its ids."""

    def register(action: Action[P]) -> Callable[P, str]:
        if name in CONTROLS:
            raise ValueError(f"two controls are named {name}")
        _, *parameters = inspect.signature(action, eval_str=True).parameters.values()
        CONTROLS[name] = action, parameters
        slots = ("{:d}" if p.annotation in (bool, int) else "{}" for p in parameters)
        layout = ":".join([name, *slots])

        def make_id(*args: P.args, **named: P.kwargs) -> str:
            rest = [named.get(p.name, p.default) for p in parameters[len(args) :]]
            return layout.format(*args, *rest)

        return make_id

    return register


def read_id(custom_id: str) -> tuple[Action[...], list[Any]]:
    name, *texts = custom_id[:LONGEST_ID].split(":")
    try:
        action, parameters = CONTROLS[name]
        if not sum(p.default is p.empty for p in parameters) <= len(texts) <= len(parameters):
            raise ValueError(custom_id)
        return action, [_read(p.annotation, t) for p, t in zip(parameters, texts, strict=False)]
    except (KeyError, ValueError):
        raise Refusal(Denied.UNKNOWN_CONTROL) from None


def _read(kind: type, text: str) -> object:
    if kind is bool:
        return bool(int(text))
    if kind is int and abs(int(text)) >= 1 << 63:
        raise ValueError(text)
    return kind(text)
