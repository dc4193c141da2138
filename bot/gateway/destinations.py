"""Where a daily post can go: a text channel, a forum or a thread, and what each one needs."""

from collections.abc import Mapping

import discord

from bot.gateway import forums, permissions
from bot.gateway.client import Codebreaker

Destination = discord.TextChannel | discord.ForumChannel | discord.Thread


async def look_up(bot: Codebreaker, guild: discord.Guild, channel_id: int) -> Destination | None:
    """None if it has been deleted. Raises `Forbidden` for a thread that is hidden from the bot.

    Archived threads drop out of the cache, so Discord is asked about whatever is not there.
    """
    try:
        found = guild.get_channel_or_thread(channel_id) or await bot.fetch_channel(channel_id)
    except discord.NotFound:
        return None
    if isinstance(found, discord.Thread) and found.parent is None:
        return None
    return found if isinstance(found, Destination) else None


def governing(place: Destination) -> discord.abc.GuildChannel:
    """The channel whose permissions apply. A thread has none of its own."""
    channel = place.parent if isinstance(place, discord.Thread) else place
    assert channel is not None
    return channel


def granted(place: Destination) -> discord.Permissions:
    return place.permissions_for(place.guild.me)


def missing(place: Destination) -> list[str]:
    """The permissions that an admin has yet to allow, by the names that Discord gives them here."""
    channel = governing(place)
    wanted: Mapping[str, str] = permissions.NEEDED
    if isinstance(place, discord.Thread):
        wanted = permissions.TO_POST_IN_A_THREAD
    if isinstance(channel, discord.ForumChannel):
        names = permissions.TO_POST_IN_A_FORUM
        wanted = {flag: names[flag] for flag in wanted if flag in names}
    # A subclass would also count as missing those that depend on another that is.
    as_set = discord.abc.GuildChannel.permissions_for(channel, place.guild.me)
    return permissions.missing(as_set, wanted)


def is_locked(place: Destination) -> bool:
    """Whether it is a thread that is locked against the bot."""
    return isinstance(place, discord.Thread) and place.locked and not granted(place).manage_threads


def lacks_a_tag(forum: discord.ForumChannel) -> bool:
    """Whether it requires a tag, and has none that the bot may use."""
    return forum.flags.require_tag and not forums.required_tag(forum)


def can_post(place: Destination) -> bool:
    allowed = granted(place)
    if isinstance(place, discord.Thread):
        return allowed.send_messages_in_threads and not is_locked(place)
    if isinstance(place, discord.ForumChannel):  # with no nonce, it must be able to find a post
        return allowed.send_messages and allowed.read_message_history and not lacks_a_tag(place)
    return permissions.can_post(allowed)
