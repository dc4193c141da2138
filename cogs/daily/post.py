"""The daily post."""

from bot.core.language import Language
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.rules.posts import PostContent
from bot.features.daily.text import post as words
from bot.features.leaderboards.text.podiums import podium
from bot.gateway.screen import PRIMARY, Screen, button, drawn
from cogs.daily import ids
from cogs.daily.board import standings
from cogs.guide import ids as guide_ids


async def post_screen(
    post: PostContent, say: Language, *, notifies: bool, pictured: bool
) -> Screen:
    return Screen(
        words.announcement(post, say) if notifies else words.heading(post, say),
        await drawn(words.picture, post, say) if pictured else None,
        words.body(post, say),
        [
            button(say("Play"), ids.play(post.day), PRIMARY),
            button(say("Hard lock"), ids.hard(post.day)),
        ],
        [
            standings(DatedLock.DAILY, post.day, say),
            button(say("How to play"), guide_ids.LOCK_RULES),
        ],
        *(podium(closed, say) for closed in post.recap.podiums),
        words.recap(post.recap, say),
        notifies=notifies,
    )
