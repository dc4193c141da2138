"""Turns a solo rush's keypad into its result when the time is up."""

from contextlib import suppress
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.core.time import Instant
from bot.features.rush.rules.event import Rush
from bot.features.rush.rules.run import RunStatus
from bot.features.rush.service import playing
from bot.gateway.errors import DISCORD_TROUBLE
from bot.gateway.reply import TOKEN_LIFE, Reply
from cogs.locks import screens


class _Shown(NamedTuple):
    rush_id: int
    reply: Reply
    at: Instant


class SoloBoards:
    """Remembers the interaction that last drew each solo board, since only that can edit it.

    Interactions are never stored, so after a restart a board shows its result at the next press.
    """

    def __init__(self) -> None:
        self._by_player: dict[int, _Shown] = {}  # oldest first

    def note(self, reply: Reply, status: RunStatus) -> None:
        now, shown = reply.app.now(), self._by_player
        shown.pop(reply.who.user_id, None)
        while shown and shown[oldest := next(iter(shown))].at + TOKEN_LIFE <= now:
            del shown[oldest]
        if not status.is_over:
            shown[reply.who.user_id] = _Shown(status.rush.rush_id, reply, now)

    async def close(self, rush: Rush) -> None:
        shown = self._by_player.get(rush.host_id or 0)
        if shown is None or shown.rush_id != rush.rush_id:
            return
        reply = shown.reply
        del self._by_player[reply.who.user_id]
        if reply.app.now() < shown.at + TOKEN_LIFE:
            with suppress(Refusal, *DISCORD_TROUBLE):  # they may have dismissed it
                board = await playing.look(reply.app, reply.who, rush.rush_id)
                await reply.update(screens.screen_for(reply, board))
