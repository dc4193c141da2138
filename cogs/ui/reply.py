"""Answers one interaction in time, whatever goes wrong."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Any, TypeVar

import discord

from bot import metrics
from bot.client import Codebreaker
from bot.language import Language, language_for
from bot.render.refusals import APOLOGY, explain
from bot.rules.access import Denied
from bot.rules.players import Caller
from bot.rules.refusal import Refusal
from bot.services import languages
from bot.sweeper import DISCORD_TROUBLE
from cogs.ui.error_codes import ErrorCode
from cogs.ui.languages import server_language
from cogs.ui.screen import Accent, Part, Picture, Screen, link

log = logging.getLogger(__name__)

Interaction = discord.Interaction[Codebreaker]
Choice = TypeVar("Choice")

PATIENCE_SECONDS = 1.5  # Discord waits three; most answers need no deferring at all
PICTURE_SECONDS = 10  # to upload one; after that the words go without it
LANGUAGE_SECONDS = 1  # to read it, since a modal cannot be deferred
NO_PINGS = discord.AllowedMentions.none()


class Reply:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.install = self.bot.install
        if self.bot.clock:
            self.bot.clock.witness((interaction.id >> 22) + discord.utils.DISCORD_EPOCH)
        user, locale = interaction.user, interaction.locale.value
        self.who = Caller(
            user.id, user.display_name, interaction.guild_id, locale, language_for(locale)
        )
        self._turn = asyncio.Lock()
        self._answered = False  # Discord has the first response
        self._tried = False  # or it may have, as one was sent
        self._thinking = False
        self._deferring: asyncio.Task[None] | None = None

    @property
    def say(self) -> Language:
        """For what only the caller reads."""
        return self.who.language

    async def learn_language(self) -> None:
        """Their own choice, if they have made one. Until then it is that of their Discord."""
        who = self.who
        language = await languages.of_player(self.install, who.user_id, who.locale or "")
        if language is not who.language:
            self.who = replace(who, language=language)

    async def server_language(self) -> Language:
        """For what everyone here reads."""
        return await server_language(self.bot, self.who.guild_id)

    @property
    def values(self) -> list[str]:
        """What was chosen in a select, or typed in a modal."""
        return list(_values(self.interaction.data))

    @property
    def text(self) -> str:
        return "".join(self.values)

    def choice(self, offered: Iterable[Choice]) -> Choice:
        """The one value chosen in a select."""
        for value in offered:
            if str(value) == self.text:
                return value
        raise Refusal(Denied.UNKNOWN_CONTROL)

    @property
    def shown(self) -> list[dict[str, Any]]:
        """Every component of the message that was pressed."""
        pressed = self.interaction.message
        return [*_nested([part.to_dict() for part in pressed.components] if pressed else [])]

    def seal(self, *shown: object) -> str:
        """For a control's id: it tells whether the screen still shows the truth, and no more."""
        return self.install.digest("seal", self.who.user_id, *shown)[:8]

    @property
    def guild(self) -> discord.Guild:
        if self.interaction.guild is None:
            raise Refusal(Denied.SERVER_ONLY)
        self.require_bot()
        return self.interaction.guild

    def require_bot(self) -> None:
        """A server can have the commands without it, and is then only a stub."""
        if self.bot.get_guild(self.who.guild_id or 0) is None:
            raise Refusal(Denied.BOT_NOT_ADDED)

    @property
    def managed_guild(self) -> discord.Guild:
        guild = self.guild
        self.require_manager()
        return guild

    @property
    def is_manager(self) -> bool:
        permissions = self.interaction.permissions
        return permissions.manage_guild or permissions.administrator

    def require_manager(self) -> None:
        """On every use, since a server can open any command to anyone."""
        if not self.is_manager:
            raise Refusal(Denied.MANAGERS_ONLY)

    @property
    def is_on_a_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def may_write_here(self) -> bool:
        """Discord shows a public reply even if whoever asked for it could not have posted."""
        allowed = self.interaction.permissions
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        return allowed.send_messages_in_threads if in_thread else allowed.send_messages

    def allowed_in(self, channel: discord.abc.GuildChannel) -> discord.Permissions:
        """For the caller. Of their own channel, Discord has said."""
        caller = self.interaction.user
        if channel.id == self.interaction.channel_id or not isinstance(caller, discord.Member):
            return self.interaction.permissions
        return channel.permissions_for(caller)

    async def private(self, screen: Screen) -> None:
        """Send a new message that only the caller sees."""
        await self._in_time(self._send_privately, screen, thinking=True)

    async def public(
        self, screen: Screen, pings: discord.AllowedMentions = NO_PINGS, mark: int | None = None
    ) -> int | None:
        """Send a new message that everyone sees, and give its id."""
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
        """Redraw the message that was pressed, be it public or private."""
        await self._in_time(self._edit_pressed, screen, thinking=False)

    async def show(self, screen: Screen) -> None:
        """Show a private screen: in place of the private one pressed, or else as a new message."""
        await (self.update if self.is_on_a_private_message else self.private)(screen)

    async def ask(self, modal: discord.ui.Modal) -> None:
        """A modal cannot be deferred, so await nothing slow before this."""
        async with self._turn:
            self._tried = True
            await self.interaction.response.send_modal(modal)

    async def acknowledge(self) -> None:
        """Tell Discord that the interaction arrived, if nothing has yet."""
        async with self._turn:
            await self._defer(thinking=False)

    async def recover(self) -> None:
        """After a response that may or may not have arrived, makes sure that one has."""
        self._tried = self._is_answered
        await self.acknowledge()

    def acknowledge_soon(self) -> asyncio.TimerHandle:
        def start() -> None:
            self._deferring = asyncio.create_task(self.acknowledge())

        return asyncio.get_running_loop().call_later(PATIENCE_SECONDS, start)

    @property
    def _is_answered(self) -> bool:
        return self._answered or self.interaction.response.is_done()

    async def _defer(self, *, thinking: bool) -> None:
        if self._tried:
            return
        self._tried, thinking = True, thinking or self.interaction.message is None
        for _ in range(2):  # if the first one's reply is lost, the second finds that out
            try:
                await self.interaction.response.defer(ephemeral=True, thinking=thinking)
            except DISCORD_TROUBLE as trouble:
                if getattr(trouble, "code", None) != ErrorCode.ALREADY_ANSWERED:
                    continue  # and the answer itself will meet whatever lasts
            self._answered, self._thinking = True, thinking
            return

    async def _in_time(
        self, show: Callable[[Screen], Awaitable[None]], screen: Screen, *, thinking: bool
    ) -> None:
        """Discord's three seconds run until the last byte arrives, so files follow a deferral."""
        async with self._turn:
            if screen.has_files:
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
            return sent.id
        self._tried = True
        response = await self.interaction.response.send_message(**message, ephemeral=ephemeral)
        return response.message_id

    async def _edit_original(self, screen: Screen) -> None:
        await self.interaction.edit_original_response(
            view=screen.view(), attachments=screen.files()
        )
        self._thinking = False


def surely_not_sent(refused: discord.HTTPException) -> bool:
    """After a 5xx, or "already answered" on a retry, the message may be there all the same."""
    return refused.status < 500 and refused.code != ErrorCode.ALREADY_ANSWERED


def _nested(components: list[Any]) -> Iterator[dict[str, Any]]:
    for component in components:
        yield component
        yield from _nested(component.get("components", []))


def _values(payload: Any) -> Iterator[str]:
    yield from payload.get("values", ())
    if "value" in payload:
        yield payload["value"]
    for child in payload.get("components", ()):
        yield from _values(child)
    if "component" in payload:
        yield from _values(payload["component"])


@asynccontextmanager
async def answering(interaction: Interaction) -> AsyncIterator[Reply]:
    """The one error funnel: a refusal is explained, and anything else gets an apology."""
    reply = Reply(interaction)
    timer = reply.acknowledge_soon()
    if task := asyncio.current_task():
        reply.bot.answering.add(task)
        task.add_done_callback(reply.bot.answering.discard)
    started, outcome = time.perf_counter(), "failed"
    try:
        with suppress(Exception):  # if the database is away, what follows can still say sorry
            async with asyncio.timeout(LANGUAGE_SECONDS):
                await reply.learn_language()
        yield reply
        outcome = "answered"
    except Refusal as refusal:
        outcome = "refused"
        await _say_sorry(reply, explain(refusal, say=reply.say), _way_out(reply, refusal))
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
        metrics.INTERACTIONS.labels(outcome).inc()
        metrics.ANSWER_SECONDS.observe(time.perf_counter() - started)


def _without_address(trouble: Exception) -> str:
    """aiohttp's errors quote the address, which holds the interaction's token."""
    return str(trouble) if isinstance(trouble, discord.HTTPException) else type(trouble).__name__


def _way_out(reply: Reply, refusal: Refusal) -> Part:
    if refusal.reason is Denied.BOT_NOT_ADDED:
        return [link(reply.say("Add the bot"), reply.bot.invite_link(reply.who.guild_id))]
    return None


async def _say_sorry(reply: Reply, *parts: Part) -> None:
    with suppress(*DISCORD_TROUBLE):
        await reply.private(Screen(*parts, accent=Accent.WARNING))
