"""Hearing signals in an event loop, on every system."""

import asyncio
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def first_signal(*numbers: int) -> Iterator[asyncio.Task[bytes]]:
    """A task that ends at the first of these. Later ones are ignored, so that tidying finishes.

    A handler alone can go unheard while the loop sleeps, and Windows has no `add_signal_handler`.
    """
    reader, writer = socket.socketpair()
    with reader, writer:
        reader.setblocking(False)
        writer.setblocking(False)
        before = signal.set_wakeup_fd(writer.fileno(), warn_on_full_buffer=False)
        for number in numbers:
            signal.signal(number, lambda *_: None)  # only a handled signal is written
        heard = asyncio.create_task(asyncio.get_running_loop().sock_recv(reader, 1))
        try:
            yield heard
        finally:
            heard.cancel()
            for number in numbers:
                signal.signal(number, signal.SIG_IGN)
            signal.set_wakeup_fd(before)
