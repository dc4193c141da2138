"""Shows a rush in its channel: its card, the mention of those who joined, and its result."""

import discord
from msgspec.structs import replace

from bot.core.language import Language
from bot.core.time import Instant
from bot.features.rush.rules.event import EDIT_EVERY, Overview, Rush, State
from bot.features.rush.service import timekeeping
from bot.features.rush.text import public as words
from bot.gateway import messages
from bot.gateway.client import Codebreaker
from bot.gateway.delivery import only
from bot.gateway.errors import ErrorCode, unless_refused
from bot.gateway.history import control_ids, text_of
from bot.gateway.sweeper import Postponed
from cogs.rush import ids
from cogs.rush import public as screens
from cogs.rush.public import CALL, CARD, RESULT, record


async def publish(bot: Codebreaker, overview: Overview, say: Language) -> Instant | None:
    """Brings a rush's messages up to date. Every step is safe to repeat.

    It returns when to come back, if a message had to wait.
    """
    rush, postponed, card_at = overview.rush, Postponed(bot.app.now), None
    if rush.state is State.FINISHED and rush.card_id:
        messages.require_channel(bot, record(rush, RESULT))  # it may have a name to remove
        with unless_refused(), postponed.if_slowed():
            await _draw_result(bot, overview, say)
    if rush.ended_at and rush.called:
        with unless_refused(), postponed.if_slowed():
            await _remove_call(bot, rush, say)
    try:
        with postponed.if_slowed():
            card_at = await _draw_card(bot, overview, say)
    except discord.NotFound as gone:
        why = State.CARD_GONE if gone.code == ErrorCode.UNKNOWN_MESSAGE else State.CHANNEL_GONE
        await timekeeping.call_off(bot.app, rush.rush_id, why)
        return postponed.until
    if rush.state is State.RUNNING and not rush.called:
        with postponed.if_slowed():
            await _call(bot, rush, say)
    return min(filter(None, (card_at, postponed.until)), default=None)


async def _draw_card(bot: Codebreaker, overview: Overview, say: Language) -> Instant | None:
    rush, screen = overview.rush, screens.card_screen(overview, say)
    card = await messages.stored(bot, record(rush, CARD))
    if rush.card_id is None:
        if rush.ended_at:
            return None
        card = await messages.post(bot, card, screen, replied_at=rush.opened_at)
        await timekeeping.note_shown(bot.app, rush.rush_id, {"card_id": card.message_id})
        return bot.app.now()
    result, now = await messages.stored(bot, record(rush, RESULT)), bot.app.now()
    if result.message_id == rush.card_id or messages.shows(bot, card, screen):
        return None
    if now < card.edited_at + EDIT_EVERY:
        return card.edited_at + EDIT_EVERY
    if rush.state is State.WAITING and 0 < rush.starts_at - now < EDIT_EVERY:
        return rush.starts_at  # an edit now would delay the one that shows Play
    try:
        await messages.edit(bot, card, screen)
    except discord.HTTPException as refused:
        if refused.status not in (400, 403):
            raise
        await messages.note_shown(bot, replace(card, edited_at=now), screen)  # so as not to retry
    return None


async def _call(bot: Codebreaker, rush: Rush, say: Language) -> None:
    if joined := await timekeeping.to_call(bot.app, rush.rush_id):
        call = await messages.stored(bot, record(rush, CALL))
        screen = screens.call_screen(rush.rush_id, joined, say)
        with unless_refused():
            await messages.post(bot, call, screen, only(*joined))
    await timekeeping.note_shown(bot.app, rush.rush_id, {"called": True})


async def _remove_call(bot: Codebreaker, rush: Rush, say: Language) -> None:
    """Deletes the start's mentions: their Play is stale, and they may name a deleted player."""
    call = await messages.stored(bot, record(rush, CALL))
    await messages.remove(bot, call, like=screens.call_screen(rush.rush_id, [], say))
    await timekeeping.note_shown(bot.app, rush.rush_id, {"called": False})


async def _draw_result(bot: Codebreaker, overview: Overview, say: Language) -> None:
    """Posts the result, or edits it if someone on it has since been deleted, hidden or barred."""
    screen = screens.result_screen(overview, say)
    result = await messages.stored(bot, record(overview.rush, RESULT))
    if overview.turnout.played:
        try:
            result = await messages.post(bot, result, screen)
        except discord.Forbidden:  # an edit needs no permission to send, so the card can show it
            result = replace(result, message_id=overview.rush.card_id)
    await messages.edit(bot, result, screen)


async def check_after_restore(bot: Codebreaker, overview: Overview, say: Language) -> None:
    """Reads from a rush's card how far it got after the restored backup was made."""
    rush = overview.rush
    card = await messages.stored(bot, record(rush, CARD))
    if rush.opened_at <= bot.app.now():  # or else its card is not due yet
        card = await messages.locate(bot, card, screens.card_screen(overview, say))
    shown = await messages.fetch(bot, card)
    state = _state_on(shown, rush) if shown else rush.state
    await timekeeping.resume_after_restore(bot.app, rush.rush_id, card.message_id, state)


def _state_on(card: discord.Message, rush: Rush) -> State:
    if ids.join(rush.rush_id) in control_ids(card):
        return State.WAITING
    if ids.play(rush.rush_id) in control_ids(card):
        return State.RUNNING
    return State.CANCELLED if words.shows_cancelled(text_of(card)) else State.LOST
