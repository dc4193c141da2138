"""What an interaction tells: who asks, where, with what rights, and what they chose."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

import discord
from msgspec.structs import replace

from bot.app.refusals import explain
from bot.core.language import Language, language_for
from bot.core.refusal import Denied, Refusal
from bot.core.time import Instant
from bot.features.accounts.rules.players import Caller, Place
from bot.features.accounts.service import languages
from bot.gateway.client import Codebreaker
from bot.gateway.history import parts_of
from bot.gateway.languages import server_language

Interaction = discord.Interaction[Codebreaker]
Choice = TypeVar("Choice")


class Incoming:
    """The reading half of an interaction. Its subclass `Reply` adds the ways to answer."""

    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.app = self.bot.app
        if self.bot.clock:
            self.bot.clock.witness(sent_at(interaction))
        self.who = _caller(interaction)

    @property
    def say(self) -> Language:
        """The caller's language, for what only they read."""
        return self.who.language

    async def learn_language(self) -> None:
        """Switches `say` from the language of the caller's Discord to any that they have chosen."""
        who = self.who
        language = await languages.of_player(self.app, who.user_id, who.locale or "")
        self.who = replace(who, language=language)

    async def server_language(self) -> Language:
        """The language for what everyone here reads. With no server, it is the caller's."""
        if self.who.guild_id:
            return await server_language(self.bot, self.who.guild_id)
        locale = self.interaction.guild_locale
        return language_for(locale.value) if locale else self.say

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
    def shown_texts(self) -> list[str]:
        """Each block of text in the message that was pressed."""
        parts = parts_of(self.interaction.message.components if self.interaction.message else [])
        return [part.content for part in parts if isinstance(part, discord.TextDisplay)]

    @property
    def guild(self) -> discord.Guild:
        """The server. Refuses in a DM, or if the bot is not a member."""
        if guild := self.bot.get_guild(self.who.guild_id or 0):
            return guild
        raise Refusal(self.who.place.why_no_server)

    @property
    def managed_guild(self) -> discord.Guild:
        """The server. Refuses unless the caller may manage it."""
        guild = self.guild
        self.require_manager()
        return guild

    @property
    def is_manager(self) -> bool:
        permissions = self.interaction.permissions
        return permissions.manage_guild or permissions.administrator

    def explain(self, refusal: Refusal) -> str:
        """A refusal's cause and fix, in the caller's language."""
        return explain(refusal, self.app.features, say=self.say)

    def require_manager(self) -> None:
        """Refuses anyone without Manage Server, since a server can open any command to anyone."""
        if not self.is_manager:
            raise Refusal(Denied.MANAGERS_ONLY)

    @property
    def is_on_a_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def may_write_here(self) -> bool:
        """Whether the caller could post here, and so may have a reply that everyone sees."""
        allowed, place = self.interaction.permissions, self.who.place
        if place.is_group and not place.outer_server_id:  # a group DM has no permissions
            return True
        may_send = allowed.send_messages_in_threads if place.is_thread else allowed.send_messages
        return may_send and not self.bars_external_apps

    @property
    def bars_external_apps(self) -> bool:
        """Whether the server makes this caller's replies private, since it lacks the app."""
        interaction = self.interaction
        is_external = self.who.place.outer_server_id and not interaction.is_guild_integration()
        return bool(is_external) and not interaction.permissions.use_external_apps

    def check_may_post(self) -> None:
        """Refuses, with the cause, a caller who may not have a reply that everyone sees."""
        if self.bars_external_apps:
            raise Refusal(Denied.ONLY_PRIVATE_HERE)
        if not self.may_write_here:
            raise Refusal(Denied.CANNOT_WRITE_HERE)

    def allowed_in(self, channel: discord.abc.GuildChannel) -> discord.Permissions:
        """The caller's permissions in a channel. Discord sends those for the current one."""
        caller = self.interaction.user
        if channel.id == self.who.place.channel_id or not isinstance(caller, discord.Member):
            return self.interaction.permissions
        return channel.permissions_for(caller)


def sent_at(interaction: Interaction) -> Instant:
    """When Discord made an interaction, which its id tells."""
    return (interaction.id >> 22) + discord.utils.DISCORD_EPOCH


def joined_server_id(interaction: Interaction) -> int | None:
    """The id of its server, if the bot is a member. Any other is never stored or acted on."""
    return interaction.guild_id if interaction.client.get_guild(interaction.guild_id or 0) else None


def _caller(interaction: Interaction) -> Caller:
    user, locale, roles = interaction.user, interaction.locale.value, None
    if (guild_id := joined_server_id(interaction)) and isinstance(user, discord.Member):
        roles = frozenset(role.id for role in user.roles)
    outer_server_id = None if guild_id else interaction.guild_id
    place = Place(
        channel_id=interaction.channel_id or 0,
        is_thread=isinstance(interaction.channel, discord.Thread),
        is_group=bool(outer_server_id) or interaction.context.private_channel,
        outer_server_id=outer_server_id,
    )
    return Caller(user.id, user.display_name, guild_id, locale, language_for(locale), roles, place)


def _values(payload: Any) -> Iterator[str]:
    yield from payload.get("values", ())
    if "value" in payload:
        yield payload["value"]
    for child in payload.get("components", ()):
        yield from _values(child)
    if "component" in payload:
        yield from _values(payload["component"])
