"""A forum's posts: starting one, and listing the bot's own."""

from typing import Any

import discord

PREFERRED_TAG = "Codebreaker"


def required_tag(forum: discord.ForumChannel) -> discord.ForumTag | None:
    """The tag for a post, if the forum requires one and has one that the bot may use."""
    if not forum.flags.require_tag:
        return None
    is_moderator = forum.permissions_for(forum.guild.me).manage_threads
    usable = (tag for tag in forum.available_tags if is_moderator or not tag.moderated)
    return min(usable, key=lambda tag: tag.name.lower() != PREFERRED_TAG.lower(), default=None)


async def start_post(forum: discord.ForumChannel, title: str, **message: Any) -> discord.Message:
    """Starts a post, and gives its first message. It takes no nonce, so a repeat makes another."""
    tags = [*filter(None, [required_tag(forum)])]
    return (await forum.create_thread(name=title, applied_tags=tags, **message)).message


async def own_posts(forum: discord.ForumChannel, after_id: int) -> list[int]:
    """The ids of the bot's posts since this one, archived or not, oldest first."""
    # The cache comes first, for one that is archived between the two requests.
    posts, since = forum.threads, discord.utils.snowflake_time(after_id)
    async for post in forum.archived_threads(limit=None):  # the last to be archived come first
        if post.archive_timestamp < since:
            break
        posts.append(post)
    posts += await forum.guild.active_threads()
    ours = (p for p in posts if (p.parent_id, p.owner_id) == (forum.id, forum.guild.me.id))
    return sorted({post.id for post in ours if post.id > after_id})
