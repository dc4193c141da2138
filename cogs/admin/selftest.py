"""`/admin selftest`: makes each kind of request that the bot relies on, and then cleans up."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.app.sends import Window
from bot.core.language import Language
from bot.features.admin.text import selftest as words
from bot.features.admin.text.selftest import FORUM_CHECKS, Check, Failure
from bot.gateway import delivery, destinations, permissions
from bot.gateway.errors import DISCORD_TROUBLE
from bot.gateway.history import picture_in
from bot.gateway.permissions import TO_DISCUSS
from bot.gateway.reply import Reply
from bot.gateway.screen import Accent, Picture, Screen, button
from bot.gateway.threads import let_in, let_in_by_invitation, open_private

CHECK_SECONDS = 20  # all of them together must fit in the interaction's fifteen minutes


class Failed(Exception):
    def __init__(self, failure: Failure | None = None) -> None:
        self.failure = failure


def _expect(holds: object) -> None:
    if not holds:
        raise Failed


class SelfTest:
    _card: discord.PartialMessage  # the public reply, which stands in for a game's card
    _post: discord.Message  # a message sent to the channel, which stands in for the daily post
    _channel: discord.TextChannel

    def __init__(self, reply: Reply, public_say: Language) -> None:
        self._say, self._public_say = reply.say, public_say
        self._reply, self._bot = reply, reply.bot
        self._started_at = reply.app.now()
        self._findings: dict[Check, Failure | None] = {}  # None for a check that passed
        self._notes: list[str] = []
        self._sent: set[discord.PartialMessage] = set()
        self._threads: list[discord.Thread] = []

    async def run(
        self, channel: discord.TextChannel | None, forum: discord.ForumChannel | None
    ) -> Screen:
        """Tests a text channel, a forum or both, and gives the report."""
        if channel:
            await self._use_a_channel(channel)
        if forum:
            await self._use_a_forum(forum)
        await self._attempt(Check.CLEAN_UP, self._clean_up)
        with suppress(*DISCORD_TROUBLE):
            application = await self._bot.application_info()
            if application.bot_public and await self._bot.is_owner(self._reply.interaction.user):
                self._notes.append(words.PUBLIC_BOT)
        checks = [
            check
            for check in Check
            if check in self._findings or (forum if check in FORUM_CHECKS else channel)
        ]
        accent = Accent.WARNING if any(self._findings.values()) else Accent.GOOD
        return Screen(words.report(self._findings, self._notes, self._say, checks), accent=accent)

    async def _use_a_channel(self, channel: discord.TextChannel) -> None:
        self._channel, attempt = channel, self._attempt
        replied = await attempt(Check.REPLY, self._reply_in_public)  # first: it has three seconds
        await attempt(Check.PERMISSIONS, self._permissions)
        await attempt(Check.PRIVATE_PICTURE, self._private_picture)
        if await attempt(Check.POST, self._send_post):
            await attempt(Check.NONCE, self._repeat_post)
            await attempt(Check.HISTORY, lambda: self._find("post", self._post, self._screen()))
            await attempt(Check.NEW_PICTURE, self._change_picture)
            await attempt(Check.SAME_PICTURE, self._keep_picture)
            await attempt(Check.NOTICE, self._notice)
        if replied:
            await attempt(Check.EDIT_REPLY, self._edit_reply)
            await self._use_a_thread()
        allowed = self._reply.interaction.app_permissions
        if not (self._channel.is_news() or permissions.missing(allowed, TO_DISCUSS)):
            await attempt(Check.DISCUSS, self._discuss)
        await attempt(Check.DM, lambda: self._bot.create_dm(self._reply.interaction.user))
        await attempt(Check.MEMBER, lambda: self._reply.guild.fetch_member(self._reply.who.user_id))

    async def _use_a_forum(self, forum: discord.ForumChannel) -> None:
        bot, key, screen = self._bot, self._key("forum"), self._screen(0, notifies=True)
        screen.title = self._public_say(words.THREAD_NAMES[0])

        async def start() -> None:
            if missing := destinations.missing(forum):
                fix = self._say(Check.PERMISSIONS.fix[0])
                raise Failed(words.lacking(missing, self._say)._replace(fix=fix))
            self._post = await self._send(forum.id, "forum", screen)
            assert isinstance(self._post.channel, discord.Thread)
            self._threads.append(self._post.channel)
            _expect(picture_in(self._post))

        async def find_once_archived() -> None:
            await self._threads[-1].edit(archived=True)
            window = Window(forum.id, self._started_at)
            _expect(await delivery.find(bot, key, screen, window) == self._post)

        async def edit_and_share() -> None:
            post = self._threads[-1]
            await delivery.redraw(bot, post.id, self._post.id, screen, same_picture=True, key=key)
            await self._send(post.id, "share", self._screen())

        if await self._attempt(Check.FORUM_POST, start):
            await self._attempt(Check.FORUM_FIND, find_once_archived)
            await self._attempt(Check.FORUM_EDIT, edit_and_share)

    async def _attempt(self, check: Check, action: Callable[[], Awaitable[object]]) -> bool:
        failure = None
        try:
            async with asyncio.timeout(CHECK_SECONDS):
                await action()
        except Failed as failed:
            failure = failed.failure or words.unexpected(self._say)
        except discord.HTTPException as refused:
            failure = words.refused(refused.status, refused.code, refused.text, self._say)
        except discord.RateLimited as pause:
            failure = words.slowed(pause.retry_after, self._say)
        except DISCORD_TROUBLE:
            failure = words.no_answer(self._say)
        self._findings[check] = failure
        return failure is None

    def _screen(self, shade: int | None = None, *, notifies: bool = False) -> Screen:
        """A test message. Each `shade`, from 0 to 255, gives it a different picture."""
        say = self._public_say
        picture = None if shade is None else Picture(*words.swatch(shade, say))
        idle = button(say("Testing"), "selftest", disabled=True)
        return Screen(say(words.RUNNING), picture, [idle], notifies=notifies)

    def _key(self, name: str) -> str:
        return f"selftest:{self._reply.interaction.id}:{name}"

    async def _send(self, channel_id: int, name: str, screen: Screen) -> discord.Message:
        sent = await delivery.send(self._bot, channel_id, self._key(name), screen)
        self._sent.add(sent)
        return sent

    async def _find(self, name: str, sent: discord.Message, screen: Screen) -> None:
        window = Window(self._channel.id, self._started_at)
        _expect(await delivery.find(self._bot, self._key(name), screen, window) == sent)

    async def _permissions(self) -> None:
        if missing := permissions.missing(self._reply.interaction.app_permissions):
            raise Failed(words.lacking(missing, self._say))

    async def _reply_in_public(self) -> None:
        self._card = self._channel.get_partial_message(
            await self._reply.public(self._screen()) or 0
        )

    async def _edit_reply(self) -> None:
        await delivery.redraw(self._bot, self._channel.id, self._card.id, self._screen())

    async def _private_picture(self) -> None:
        first, second = self._screen(0), self._screen(100)
        sent = await self._reply.interaction.followup.send(
            view=first.view(), files=first.files(), ephemeral=True, wait=True
        )
        try:
            edited = await sent.edit(view=second.view(), attachments=second.files())
            _expect(picture_in(edited))
        finally:
            await sent.delete()

    async def _send_post(self) -> None:
        self._post = await self._send(self._channel.id, "post", self._screen(0))
        _expect(picture_in(self._post))

    async def _repeat_post(self) -> None:
        _expect(await self._send(self._channel.id, "post", self._screen(0)) == self._post)

    async def _change_picture(self) -> None:
        screen = self._screen(200)
        edited = await self._post.edit(content=None, view=screen.view(), attachments=screen.files())
        _expect(picture_in(edited) not in (None, picture_in(self._post)))

    async def _keep_picture(self) -> None:
        _expect(picture_in(await self._post.edit(content=None, view=self._screen(0).view())))

    async def _notice(self) -> None:
        """Sends and edits a classic message, and then turns it into Components V2."""
        screen = self._screen(0, notifies=True)
        sent = await self._send(self._channel.id, "notice", screen)
        if not self._findings[Check.HISTORY]:
            await self._find("notice", sent, screen)
        _expect(picture_in(await sent.edit(content=screen.content, view=screen.view())))
        await delivery.redraw(self._bot, self._channel.id, sent.id, self._screen())

    async def _use_a_thread(self) -> None:
        async def open_thread() -> None:
            name = self._public_say(words.THREAD_NAMES[0])
            self._threads.append(await self._card.create_thread(name=name))

        if await self._attempt(Check.THREAD, open_thread):
            thread = self._threads[-1]
            await self._attempt(Check.THREAD_START, lambda: self._read_start(thread))
            await self._attempt(Check.THREAD_WRITE, lambda: self._write_in(thread))
            await self._attempt(Check.ARCHIVE, lambda: self._archive(thread))

    async def _read_start(self, thread: discord.Thread) -> None:
        """Checks that the thread opens by showing the card from which it was made."""
        pointers = [message.reference async for message in thread.history(limit=5)]
        sources = (pointer.resolved for pointer in pointers if pointer)
        _expect(any(isinstance(card, discord.Message) and card.components for card in sources))

    async def _write_in(self, thread: discord.Thread) -> None:
        await self._send(thread.id, "board", self._screen(0))
        await thread.add_user(self._reply.guild.me)  # anyone else would be notified

    async def _archive(self, thread: discord.Thread) -> None:
        await thread.edit(name=self._public_say(words.THREAD_NAMES[1]))
        _expect((await thread.edit(archived=True)).archived)
        _expect(not (await thread.edit(archived=False)).archived)

    async def _discuss(self) -> None:
        """Adds the admin to a private thread.

        Adding someone who may manage threads always works and proves nothing, so for such an admin
        it tries the fallback, `let_in_by_invitation`.
        """
        interaction = self._reply.interaction
        thread = await open_private(self._channel, self._public_say(words.THREAD_NAMES[0]))
        self._threads.append(thread)
        is_exempt = (
            interaction.permissions.manage_threads
            and not interaction.app_permissions.manage_threads
        )
        try:
            await (let_in_by_invitation if is_exempt else let_in)(thread, interaction.user)
        except discord.Forbidden as refused:
            failure = words.refused(refused.status, refused.code, refused.text, self._say)
            # The usual fix points to the Permissions check, which leaves Manage Threads out.
            raise Failed(failure._replace(fix=None)) from None
        await thread.remove_user(interaction.user)

    async def _clean_up(self) -> None:
        """Deletes the test messages and closes the threads, going on past any failure."""
        deletions = [message.delete() for message in self._sent]
        if Check.REPLY in self._findings and not self._findings[Check.REPLY]:
            deletions.append(self._reply.interaction.delete_original_response())
        outcomes: list[object] = [*await asyncio.gather(*deletions, return_exceptions=True)]
        staying = [t for t in self._threads if not destinations.granted(t).manage_threads]
        closings = (t.edit(archived=True) if t in staying else t.delete() for t in self._threads)
        outcomes += await asyncio.gather(*closings, return_exceptions=True)
        if staying:
            self._notes.append(words.THREAD_STAYS)
        for outcome in outcomes:
            if isinstance(outcome, BaseException) and not isinstance(outcome, discord.NotFound):
                raise outcome
