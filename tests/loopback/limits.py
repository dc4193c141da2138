"""The limits of single routes, which run on the simulated clock."""

import re
from collections import deque
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from tests.loopback.clock import made_at

_MAJOR = re.compile(r"/(?:channels|guilds)/(\d+)")
_EDIT = re.compile(r"/channels/\d+/messages/(\d+)")
_OLD_S = 3600


class Limit(NamedTuple):
    requests: int
    seconds: float


@dataclass
class Window:
    ends_at: float
    left: int

    def take(self, now):
        """Counts a request: 0 if it may pass, else the seconds to wait."""
        wait_s = 0 if self.left else self.ends_at - now
        self.left = max(0, self.left - 1)
        return wait_s


class Limits:
    def __init__(self, clock):
        self.threads = Limit(50, 300)
        self.old_edits = Limit(3, 6)  # in no header, and on top of the limit of all edits
        self.others = Limit(50, 1)  # Discord publishes none
        self.new_dms = Limit(30, 60)  # past this it says 40003, and not 429
        self._clock, self._windows, self._dms_opened = clock, {}, deque()
        self._paused_until = {}  # by message

    def pause_edits(self, message, **duration):
        """As Discord does to a published announcement, with requests left in the bucket."""
        seconds = timedelta(**duration).total_seconds()
        self._paused_until[message["id"]] = self._clock.time() + seconds

    def take(self, request, route):
        """Counts a request. Gives its headers, and the seconds to wait if it is refused."""
        now = self._clock.time()
        bucket, limit = self._bucket(request, route)
        if request.path.startswith(("/interactions/", "/webhooks/")):
            window = Window(now + limit.seconds, limit.requests)  # each token has its own
        else:
            window = self._window(request, bucket, limit, now)
        wait_s = window.take(now) or self._unannounced_wait(request, now)
        return {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(limit.requests),
            "X-RateLimit-Remaining": str(window.left),
            "X-RateLimit-Reset": f"{window.ends_at:.3f}",
            "X-RateLimit-Reset-After": f"{window.ends_at - now + 0.001:.3f}",
        }, wait_s

    def may_open_dm(self):
        now, opened = self._clock.time(), self._dms_opened
        while opened and opened[0] <= now - self.new_dms.seconds:
            opened.popleft()
        if allowed := len(opened) < self.new_dms.requests:
            opened.append(now)
        return allowed

    def _window(self, request, bucket, limit, now):
        major = _MAJOR.match(request.path)
        window = self._windows.get(key := (bucket, major and major[1]))
        if window is None or window.ends_at <= now:
            window = self._windows[key] = Window(now + limit.seconds, limit.requests)
        return window

    def _unannounced_wait(self, request, now):
        edit = request.method == "PATCH" and _EDIT.fullmatch(request.path)
        if edit and (paused_until := self._paused_until.get(edit[1], now)) > now:
            return paused_until - now
        if edit and now - made_at(edit[1]) > _OLD_S:
            return self._window(request, "old_edits", self.old_edits, now).take(now)
        return 0

    def _bucket(self, request, route):
        if request.method == "POST" and request.path.endswith("/threads"):
            return "threads", self.threads
        return f"{request.method}_{route}", self.others
