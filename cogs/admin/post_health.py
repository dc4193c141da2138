"""What `/setup` says about the daily post's place: what stops it, and what differs there."""

from collections.abc import Iterator

import discord
from msgspec import Struct, field

from bot.core.language import Language
from bot.core.markdown import escape
from bot.features.accounts.rules.servers import PostTrouble, Server
from bot.features.admin.text import admin as words
from bot.features.daily.service import posts
from bot.gateway import destinations, forums
from bot.gateway.destinations import Destination
from bot.gateway.errors import unless_refused
from bot.gateway.reply import Reply


class PostHealth(Struct, frozen=True):
    warnings: list[str]
    notes: list[str] = field(default_factory=list)
    can_post: bool = False
    could_discuss: bool = False  # if the bot had Create Private Threads
    fixed_shares: str | None = None  # where shares go, if the place leaves no choice


async def examine(reply: Reply, server: Server) -> PostHealth:
    say = reply.say
    try:
        place = await destinations.look_up(reply.bot, reply.guild, server.channel_id or 0)
    except discord.Forbidden:
        return PostHealth([say(words.THREAD_HIDDEN)])
    if place is None:
        return PostHealth([say(words.CHANNEL_GONE)])

    warnings, can_post = [*_obstacles(place, say)], destinations.can_post(place)
    if can_post and server.post_trouble:
        warnings.append(say(words.POST_TROUBLES[server.post_trouble]))
        can_post = server.post_trouble == PostTrouble.TITLE
    if can_post and server.role_id:  # each of these says that posts go out
        warnings += filter(None, [await _ping_warning(reply, place, server.role_id)])
    if isinstance(place, discord.TextChannel):
        could_discuss = not destinations.granted(place).create_private_threads
        return PostHealth(warnings, [], can_post, could_discuss)
    if isinstance(place, discord.Thread):
        notes = [say(words.THREAD_ARCHIVED)] if place.archived and can_post else []
        return PostHealth(warnings, notes, can_post, fixed_shares=words.SHARES_IN_THE_THREAD)
    tag = forums.required_tag(place)
    notes = [say(words.TAGGED, tag=escape(tag.name), preferred=forums.PREFERRED_TAG)] if tag else []
    return PostHealth(warnings, notes, can_post, fixed_shares=words.SHARES_IN_THE_POST)


def _obstacles(place: Destination, say: Language) -> Iterator[str]:
    if missing := destinations.missing(place):
        yield words.missing_permissions(missing, destinations.governing(place).id, say)
    if destinations.is_locked(place):
        yield say(words.THREAD_LOCKED)
    if isinstance(place, discord.ForumChannel) and destinations.lacks_a_tag(place):
        yield say(words.NO_TAG)


async def _ping_warning(reply: Reply, place: Destination, role_id: int) -> str | None:
    if (role := place.guild.get_role(role_id)) is None:
        return reply.say(words.ROLE_GONE)
    if not (role.mentionable or destinations.granted(place).mention_everyone):
        return reply.say(words.ROLE_UNMENTIONABLE)
    if isinstance(place, discord.TextChannel):
        return None
    if (post := await posts.newest(reply.app, place.guild.id)) and post.role_id == role_id:
        with unless_refused():
            thread = reply.bot.get_partial_messageable(post.channel_id)
            flags = (await thread.fetch_message(post.message_id)).flags
            if flags.failed_to_mention_some_roles_in_thread:
                return reply.say(words.PING_FELL_SHORT)
    return None
