"""The daily post."""

import discord

from bot.render.help import Topic
from bot.render.lock import post as words
from bot.rules.posts import PostContent
from cogs.ui import lock
from cogs.ui.help import open_help
from cogs.ui.screen import PRIMARY, Screen, button, drawn


async def post_screen(post: PostContent, allowed: discord.Permissions) -> Screen:
    return Screen(
        words.heading(post),
        await drawn(words.picture, post) if allowed.attach_files else None,
        words.body(post),
        [
            button("Play", lock.play(post.day), PRIMARY),
            button("How to play", open_help(Topic.LOCK)),
        ],
        words.recap(post.recap),
    )
