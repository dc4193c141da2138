"""Shows a rush in its channel, in at most three messages. Every step can be repeated."""

from dataclasses import replace
from typing import Any

import discord

from bot.core.language import Language
from bot.core.time import Instant
from bot.features.rush.rules.event import EDIT_EVERY, Scene, State
from bot.features.rush.service import timekeeping
from bot.features.rush.text import public as words
from bot.gateway.client import Codebreaker
from bot.gateway.delivery import (
    control_ids,
    find_tried,
    only,
    parts_of,
    redraw_reopening,
    retract,
    send_once,
    unless_refused,
    was_tried,
)
from bot.gateway.error_codes import ErrorCode
from bot.gateway.postponed import Postponed
from cogs.rush import ids
from cogs.rush import public as screens


class Publisher:
    def __init__(self, bot: Codebreaker, scene: Scene, say: Language) -> None:
        self.bot, self.app, self.scene, self.rush = bot, bot.app, scene, scene.rush
        self.say, self._postponed = say, Postponed(bot.app.now)
        self._call_key = f"rush call:{self.rush.rush_id}"  # English: never shown

    async def publish(self) -> Instant | None:
        """Says when to come back, if a message had to wait."""
        card_at = None
        with self._postponed.if_slowed():
            card_at = await self._draw_all()
        return min(filter(None, (card_at, self._postponed.until)), default=None)

    async def _draw_all(self) -> Instant | None:
        rush = self.rush
        has_a_result = rush.state is State.FINISHED and self.scene.turnout.played
        if rush.result_id or (has_a_result and rush.card_id):
            with unless_refused(), self._postponed.if_slowed():
                await self._draw_result()
        if rush.ended_at and rush.called:
            with unless_refused():  # its Play is stale, and it may name someone since erased
                call = screens.call_screen(rush.rush_id, [], self.say)
                await retract(self.bot, rush.channel_id, self._call_key, None, like=call)
                await self._note(called=False)
        if rush.card_id and self.rush.result_id == rush.card_id:
            return None
        waits_until = None
        try:
            with self._postponed.if_slowed():
                waits_until = await self._draw_card()
        except discord.NotFound as gone:
            is_the_card = gone.code == ErrorCode.UNKNOWN_MESSAGE
            why = State.CARD_GONE if is_the_card else State.CHANNEL_GONE
            await timekeeping.call_off(self.app, self.rush.rush_id, why)
            return None
        if self.rush.state is State.RUNNING and not self.rush.called:
            with unless_refused():
                await self._call()
            await self._note(called=True)
        return waits_until

    async def settle_doubt(self) -> None:
        """After a restore, its card says how far it got. That may have gone up in the lost time."""
        rush, card = self.rush, None
        with unless_refused():
            if rush.card_id:
                channel = self.bot.get_partial_messageable(rush.channel_id)
                card = await channel.fetch_message(rush.card_id)
            elif rush.opened_at <= self.app.now():
                key, screen = (
                    screens.card_key(rush.rush_id),
                    screens.card_screen(self.scene, self.say),
                )
                card = await find_tried(self.bot, rush.channel_id, key, screen)
        card_id, shown = (card.id, self._state_on(card)) if card else (rush.card_id, rush.state)
        await timekeeping.settle_doubt(self.app, rush.rush_id, card_id, shown)

    def _state_on(self, card: discord.Message) -> State:
        if ids.join(self.rush.rush_id) in control_ids(card):
            return State.WAITING
        if ids.play(self.rush.rush_id) in control_ids(card):
            return State.RUNNING
        text = "".join(getattr(part, "content", "") for part in parts_of(card.components))
        return State.CANCELLED if words.shows_cancelled(text) else State.LOST

    async def _draw_card(self) -> Instant | None:
        rush, now = self.rush, self.app.now()
        screen = screens.card_screen(self.scene, self.say)
        shows = self.app.digest(words.card(self.scene, self.say))
        key = screens.card_key(rush.rush_id)
        if rush.card_id is None and not rush.ended_at:
            card = await send_once(
                self.bot, rush.channel_id, key, screen, replied_at=rush.opened_at
            )
            await self._note(card_id=card.id)
            return now  # it may be an earlier try, with earlier words
        if rush.card_id is None or shows == rush.card_shows:
            return None
        if now < rush.card_drawn_at + EDIT_EVERY:
            return rush.card_drawn_at + EDIT_EVERY
        if rush.state is State.WAITING and 0 < rush.starts_at - now < EDIT_EVERY:
            return rush.starts_at  # the turn is kept for Play
        await self._note(card_drawn_at=now)  # first, so that not even a retry comes too soon
        try:
            await redraw_reopening(self.bot, rush.channel_id, rush.card_id, screen, key)
        except discord.HTTPException as refused:
            if refused.status not in (400, 403):
                raise
        await self._note(card_shows=shows)
        return None

    async def _call(self) -> None:
        rush = self.rush
        if joined := await timekeeping.to_call(self.app, rush.rush_id):
            screen = screens.call_screen(rush.rush_id, joined, self.say)
            await send_once(self.bot, rush.channel_id, self._call_key, screen, pings=only(*joined))

    async def _draw_result(self) -> None:
        """Again if someone on it has been deleted, hidden or barred."""
        rush, screen = self.rush, screens.result_screen(self.scene, self.say)
        shows = self.app.digest(words.result(self.scene, self.say))
        key = f"rush result:{rush.rush_id}"  # English: never shown
        if rush.result_id is None:
            is_fresh = not await was_tried(self.bot, key)
            try:
                sent = await send_once(self.bot, rush.channel_id, key, screen)
            except discord.Forbidden:  # an edit needs no leave to send, so the card can show it
                await self._note(result_id=rush.card_id)
            else:
                await self._note(result_id=sent.id, result_shows=shows if is_fresh else "")
        if self.rush.result_id and shows != self.rush.result_shows:
            await redraw_reopening(self.bot, rush.channel_id, self.rush.result_id, screen, key)
            await self._note(result_shows=shows)

    async def _note(self, **changes: Any) -> None:
        await timekeeping.note(self.app, self.rush.rush_id, changes)
        self.rush = replace(self.rush, **changes)
