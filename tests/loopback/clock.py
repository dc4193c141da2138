"""Time that runs as usual but can jump, shared with bot processes through a mapped file."""

import itertools
import mmap
import tempfile
import time
from datetime import UTC, datetime, timedelta

_DISCORD_EPOCH_MS = 1_420_070_400_000


def made_at(snowflake):
    return ((int(snowflake) >> 22) + _DISCORD_EPOCH_MS) / 1000


class Clock:
    def __init__(self, now=None):
        self.file = tempfile.TemporaryFile()  # noqa: SIM115 (open until `close`)
        self.file.truncate(16)
        self._offset_ns = memoryview(mmap.mmap(self.file.fileno(), 16)).cast("q")
        self._serial = itertools.count()
        if now:
            self._offset_ns[0] = round(now.timestamp() * 1e9) - time.time_ns()

    def close(self):
        self.file.close()

    def time(self):
        return (time.time_ns() + self._offset_ns[0]) / 1e9

    def now(self):
        return datetime.fromtimestamp(self.time(), UTC)

    def jump(self, **duration):
        """Move forward by a `timedelta`'s arguments."""
        step = timedelta(**duration)
        if step < timedelta():
            raise ValueError("Time only moves forward, or ids would fall out of order")
        self._offset_ns[0] += step // timedelta(microseconds=1) * 1000

    def set_host_error(self, **duration):
        """The bots' machine is this far ahead of Discord, or with no arguments right again."""
        self._offset_ns[1] = timedelta(**duration) // timedelta(microseconds=1) * 1000

    def jump_to(self, moment):
        self.jump(seconds=moment.timestamp() - self.time())

    def snowflake(self):
        """An id that carries the present time, as discord.py reads `created_at` from it."""
        milliseconds = int(self.time() * 1000) - _DISCORD_EPOCH_MS
        return str(milliseconds << 22 | next(self._serial) % (1 << 22))
