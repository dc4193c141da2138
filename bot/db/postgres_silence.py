"""Gives up on a PostgreSQL that has stopped answering without closing its connections."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

import asyncpg


class Session(Protocol):
    def terminate(self) -> None: ...


@contextmanager
def unless_silent(
    session: Session, seconds: float, still_there: Callable[[], Awaitable[bool]] | None = None
) -> Iterator[None]:
    """Hangs up after `seconds` and raises TimeoutError, except while `still_there` says yes.

    The driver's own timeout would not do: it asks the server to cancel, and waits for an answer.
    """

    loop, has_hung_up = asyncio.get_running_loop(), False

    def hang_up() -> None:
        nonlocal has_hung_up
        has_hung_up = True
        session.terminate()

    async def watch(is_there: Callable[[], Awaitable[bool]]) -> None:
        await asyncio.sleep(seconds)
        while await is_there():  # noqa: ASYNC110 (there is no event to await)
            await asyncio.sleep(seconds)
        hang_up()

    watcher = (
        loop.create_task(watch(still_there)) if still_there else loop.call_later(seconds, hang_up)
    )
    try:
        yield
    except (asyncpg.PostgresError, asyncpg.InterfaceError):
        if has_hung_up:
            raise TimeoutError from None
        raise
    finally:
        watcher.cancel()
