"""Waits for Ctrl-C or SIGTERM in an event loop, on every operating system."""

import asyncio
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


@contextmanager
def stop_signal() -> Iterator[asyncio.Task[bytes]]:
    """Yields a task that ends at the first stop signal. Later ones are ignored, so tidying ends.

    It uses a socket, because a handler alone can go unheard while the loop sleeps, and Windows has
    no `add_signal_handler`.
    """
    reader, writer = socket.socketpair()
    with reader, writer:
        reader.setblocking(False)
        writer.setblocking(False)
        before = signal.set_wakeup_fd(writer.fileno(), warn_on_full_buffer=False)
        for number in STOP_SIGNALS:
            signal.signal(number, lambda *_: None)  # only a handled signal is written
        heard = asyncio.create_task(asyncio.get_running_loop().sock_recv(reader, 1))
        try:
            yield heard
        finally:
            heard.cancel()
            for number in STOP_SIGNALS:
                signal.signal(number, signal.SIG_IGN)
            signal.set_wakeup_fd(before)
