"""Answers one interaction in time, whatever goes wrong."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, NoReturn

import discord

from bot.app.refusals import APOLOGY
from bot.core.refusal import Denied, Refusal
from bot.core.tiles import NO_TILES, Tiles
from bot.core.time import MINUTE, SECOND
from bot.gateway.errors import DISCORD_TROUBLE, ErrorCode
from bot.gateway.incoming import Incoming, Interaction, sent_at
from bot.gateway.screen import Accent, Part, Picture, Screen, link

log = logging.getLogger(__name__)

DEADLINE_SECONDS = 3  # Discord's, for the first response
PATIENCE_SECONDS = DEADLINE_SECONDS / 2  # most answers need no deferring at all
PICTURE_SECONDS = 10  # to upload one; after that the words go without it
TOKEN_LIFE = 15 * MINUTE  # how long Discord lets an interaction be answered and edited
NO_PINGS = discord.AllowedMentions.none()


def seconds_late(interaction: Interaction) -> float:
    """How long ago Discord made it. A resumed connection replays interactions that have expired."""
    clock = interaction.client.clock
    return clock.lateness(sent_at(interaction)) / SECOND if clock else 0


class Reply(Incoming):
    """The ways to answer an interaction. Each works whether or not it has been deferred."""

    def __init__(self, interaction: Interaction) -> None:
        super().__init__(interaction)
        self._patience = PATIENCE_SECONDS - seconds_late(interaction)
        self._turn = asyncio.Lock()
        self._tried = False  # a first response was sent, though it may not have arrived
        self._deferred = False  # Discord has the deferral, even if its answer to that was lost
        self._thinking = False
        self._deferring: asyncio.Task[None] | None = None

    def tiled(self, draw: Callable[[Tiles], Screen]) -> Screen:
        """Draws a screen in tiles, or as text if there are none or they would make it too long."""
        if not (tiles := self.bot.tiles.shown) or (screen := draw(tiles)).is_too_long:
            return draw(NO_TILES)
        screen.without_tiles = partial(draw, NO_TILES)
        return screen

    async def private(self, screen: Screen) -> None:
        """Sends a new message that only the caller sees."""
        await self._in_time(self._send_privately, screen, thinking=True)

    async def public(
        self, screen: Screen, pings: discord.AllowedMentions = NO_PINGS, mark: int | None = None
    ) -> int | None:
        """Sends a new message that everyone sees, and gives its id.

        If Discord makes it private instead, it is deleted and this refuses.
        """
        async with self._turn:
            if screen.has_files:
                await self._defer(thinking=False)
            if not self._thinking:
                return await self._send(screen, ephemeral=False, pings=pings, mark=mark)
            # The "thinking" message is private for good, and would swallow the first follow-up.
            await self._edit_original(Screen(self.say("Done.")))
            message_id = await self._send(screen, ephemeral=False, pings=pings, mark=mark)
            with suppress(*DISCORD_TROUBLE):
                await self.interaction.delete_original_response()
            return message_id

    async def update(self, screen: Screen) -> None:
        """Redraws the message that was pressed, be it public or private."""
        await self._in_time(self._edit_pressed, screen, thinking=False)

    async def edit_public(self, message_id: int, screen: Screen) -> None:
        """Redraws a message that this sent, or the pressed one if it was only acknowledged.

        It needs no permission, and works for `TOKEN_LIFE`.
        """
        interaction = self.interaction
        is_pressed = interaction.message and interaction.message.id == message_id

        async def edit(shown: Screen) -> None:
            # A classic message must lose its content to become Components V2.
            new: dict[str, Any] = {"view": shown.view(), "attachments": shown.files()}
            if is_pressed:
                await interaction.edit_original_response(content=None, **new)
            else:
                await interaction.followup.edit_message(message_id, content=None, **new)

        await self._in_time(edit, screen, thinking=False)

    async def show(self, screen: Screen) -> None:
        """Shows a private screen in place of the private one pressed, or else as a new message."""
        await (self.update if self.is_on_a_private_message else self.private)(screen)

    async def ask(self, modal: discord.ui.Modal) -> None:
        """Opens a form. That cannot follow a deferral, so await nothing slow before this."""
        async with self._turn:
            if self._tried:
                words = self.say("That was too slow for Discord to open the form. Try again.")
                await self._send_privately(Screen(words, accent=Accent.WARNING))
                return
            self._tried = True
            await self.interaction.response.send_modal(modal)

    async def acknowledge(self) -> None:
        """Tells Discord that the interaction arrived, if nothing has yet."""
        async with self._turn:
            await self._defer(thinking=False)

    async def recover(self) -> None:
        """After a response that may or may not have arrived, makes sure that one has."""
        self._tried = self._is_answered
        await self.acknowledge()

    async def can_be_answered(self) -> bool:
        """Whether Discord still takes an answer. For a late interaction, deferring finds out."""
        if self._patience > 0:
            return True
        await self.acknowledge()
        return self._deferred

    def acknowledge_soon(self) -> asyncio.TimerHandle:
        """Starts the timer that defers the interaction if its answer is slow."""

        def start() -> None:
            self._deferring = asyncio.create_task(self.acknowledge())

        return asyncio.get_running_loop().call_later(self._patience, start)

    @property
    def _is_answered(self) -> bool:
        return self._deferred or self.interaction.response.is_done()

    async def _defer(self, *, thinking: bool) -> None:
        if self._tried:
            return
        self._tried, thinking = True, thinking or self.interaction.message is None
        for _ in range(2):  # if the first try's response is lost, the second is told so
            try:
                await self.interaction.response.defer(ephemeral=True, thinking=thinking)
            except discord.NotFound:  # its three seconds are over
                return
            except DISCORD_TROUBLE as trouble:
                if getattr(trouble, "code", None) != ErrorCode.ALREADY_ANSWERED:
                    continue  # trouble that lasts is raised by the answer itself
            self._deferred, self._thinking = True, thinking
            return

    async def _in_time(
        self, show: Callable[[Screen], Awaitable[None]], screen: Screen, *, thinking: bool
    ) -> None:
        """Shows a screen, without its pictures if they cannot be uploaded.

        Discord's three seconds run until the last byte arrives, so files follow a deferral.
        """
        async with self._turn:
            if not screen.has_files:
                await self._in_tiles_or_text(show, screen)
                return
            await self._defer(thinking=thinking)
            if any(isinstance(part, Picture) for part in screen.parts):
                try:
                    async with asyncio.timeout(PICTURE_SECONDS):
                        await show(screen)
                    return
                except DISCORD_TROUBLE as trouble:
                    log.warning("Answering without a picture: %s", _without_address(trouble))
                    screen = screen.without_pictures()
            await show(screen)

    async def _in_tiles_or_text(
        self, show: Callable[[Screen], Awaitable[None]], screen: Screen
    ) -> None:
        """Discord refuses a whole message if the tile on one of its buttons has been deleted."""
        try:
            await show(screen)
        except discord.HTTPException as refused:
            if refused.code != ErrorCode.INVALID_BODY or not screen.without_tiles:
                raise
            self.bot.tiles.doubt()
            await show(screen.without_tiles())

    async def _send_privately(self, screen: Screen) -> None:
        if self._thinking:
            await self._edit_original(screen)
        else:
            await self._send(screen, ephemeral=True)

    async def _edit_pressed(self, screen: Screen) -> None:
        if self._is_answered:
            await self._edit_original(screen)
        else:
            self._tried = True
            await self.interaction.response.edit_message(
                view=screen.view(), attachments=screen.files()
            )

    async def _send(
        self,
        screen: Screen,
        *,
        ephemeral: bool,
        pings: discord.AllowedMentions = NO_PINGS,
        mark: int | None = None,
    ) -> int | None:
        message: dict[str, Any] = {"view": screen.view(mark), "allowed_mentions": pings}
        if files := screen.files():
            message["files"] = files
        if screen.notifies:
            message["content"] = screen.content
        if self._is_answered:
            sent = await self.interaction.followup.send(**message, ephemeral=ephemeral, wait=True)
            if sent.flags.ephemeral and not ephemeral:
                await _take_back(sent.delete())
            return sent.id
        self._tried = True
        response = await self.interaction.response.send_message(**message, ephemeral=ephemeral)
        if response.is_ephemeral() and not ephemeral:
            await _take_back(self.interaction.delete_original_response())
        return response.message_id

    async def _edit_original(self, screen: Screen) -> None:
        await self.interaction.edit_original_response(
            view=screen.view(), attachments=screen.files()
        )
        self._thinking = False


@asynccontextmanager
async def answering(interaction: Interaction) -> AsyncIterator[Reply]:
    """Wraps every interaction: defers a slow one, explains a refusal and apologises for an error.

    If it is too late to answer, the body never runs, so an unseen move costs the player nothing.
    """
    reply = Reply(interaction)
    timer = reply.acknowledge_soon()
    task = asyncio.current_task()
    assert task is not None
    reply.bot.answering.add(task)
    started, outcome = time.perf_counter(), "failed"
    try:
        if not await reply.can_be_answered():
            log.warning("Dropped an interaction that came too late to be answered")
            raise asyncio.CancelledError
        await reply.learn_language()
        yield reply
        outcome = "answered"
    except Refusal as refusal:
        outcome = "refused"
        await _say_sorry(reply, reply.explain(refusal), _invite_button(reply, refusal))
    except DISCORD_TROUBLE as trouble:
        refused = (
            isinstance(trouble, discord.HTTPException) and trouble.code == ErrorCode.INVALID_BODY
        )
        level = logging.ERROR if refused else logging.WARNING  # an invalid body is our own fault
        log.log(level, "Could not answer an interaction: %s", _without_address(trouble))
        await _say_sorry(reply, reply.say(APOLOGY))
    except Exception:
        log.exception("Could not answer an interaction")
        await _say_sorry(reply, reply.say(APOLOGY))
    finally:
        timer.cancel()
        reply.bot.answering.discard(task)
        reply.bot.metrics.answered(outcome, time.perf_counter() - started)


async def _take_back(deletion: Awaitable[None]) -> NoReturn:
    with suppress(*DISCORD_TROUBLE):
        await deletion
    raise Refusal(Denied.ONLY_PRIVATE_HERE)


def _without_address(trouble: Exception) -> str:
    """An error, fit for the log. aiohttp's quote the address, with the interaction's token."""
    return str(trouble) if isinstance(trouble, discord.HTTPException) else type(trouble).__name__


def _invite_button(reply: Reply, refusal: Refusal) -> Part:
    if refusal.reason is Denied.BOT_NOT_ADDED:
        return [
            link(reply.say("Add the bot"), reply.bot.invite_link(reply.who.place.outer_server_id))
        ]
    return None


async def _say_sorry(reply: Reply, *parts: Part) -> None:
    with suppress(*DISCORD_TROUBLE):
        await reply.private(Screen(*parts, accent=Accent.WARNING))
