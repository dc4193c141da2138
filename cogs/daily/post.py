"""The daily post."""

import discord

from bot.language import ENGLISH, Language
from bot.render.help import Topic
from bot.render.lock import post as words
from bot.render.podiums import podium
from bot.rules.lock.kinds import LockKind
from bot.rules.posts import Post, PostContent
from cogs.ui import lock
from cogs.ui.help import open_help
from cogs.ui.lock.afterwards import standings
from cogs.ui.screen import PRIMARY, Screen, button, drawn


async def post_screen(
    post: PostContent,
    allowed: discord.Permissions,
    sent: Post | None = None,
    say: Language = ENGLISH,
) -> Screen:
    """One that has been `sent` keeps its layout, and its picture whatever is allowed by now."""
    notifies = sent.classic if sent else bool(post.role_id)
    pictured = allowed.attach_files or (sent and sent.pictured)
    return Screen(
        words.announcement(post, say) if notifies else words.heading(post, say),
        await drawn(words.picture, post, say) if pictured else None,
        words.body(post, say),
        [
            button(say("Play"), lock.play(post.day), PRIMARY),
            button(say("Hard lock"), lock.hard(post.day)),
        ],
        [
            standings(LockKind.DAILY, post.day, say),
            button(say("How to play"), open_help(Topic.LOCK)),
        ],
        *(podium(closed, say) for closed in post.recap.podiums),
        words.recap(post.recap, say),
        notifies=notifies,
    )
