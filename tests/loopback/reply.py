"""What the bot did about one interaction."""

import asyncio
import time
from dataclasses import dataclass, field

from tests.loopback.payloads import EPHEMERAL, text_of

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
DEADLINE_S = 3


@dataclass(slots=True)
class Reply:
    """It keeps up with whatever the bot does later through the interaction's token."""

    id: str
    kind: int
    user: int
    channel: str
    clicked: dict | None
    created_at: float  # on the simulated clock
    sent_at: float = field(default_factory=time.perf_counter)
    delivered: bool = False
    owners: dict = field(
        default_factory=dict
    )  # whose installs cover it: "0" a server's, "1" a user's
    acknowledged_s: float | None = None
    shown_s: float | None = None
    original: dict | None = None
    message: dict | None = None  # the last one sent or edited
    follow_ups: list = field(default_factory=list)
    modal: dict | None = None
    choices: list | None = None
    settled: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def text(self):
        return text_of(self.message) if self.message else ""

    @property
    def ephemeral(self):
        return bool(self.message and self.message["flags"] & EPHEMERAL)

    def show(self, message=None):
        self.message = message
        self.shown_s = self.shown_s or time.perf_counter() - self.sent_at
        self.settled.set()
