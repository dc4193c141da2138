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

    async def watch() -> None:
        await asyncio.sleep(seconds)
        while still_there and await still_there():  # noqa: ASYNC110 (there is no event to await)
            await asyncio.sleep(seconds)
        session.terminate()

    watcher = asyncio.create_task(watch())
    try:
        yield
    except (asyncpg.PostgresError, asyncpg.InterfaceError):
        if watcher.done():
            raise TimeoutError from None
        raise
    finally:
        watcher.cancel()
