"""The daily post, and the reminder."""

from bot.language import ENGLISH, Language
from bot.render.lock.board import clue_rows
from bot.render.pictures.lock import lock_picture
from bot.render.records import MEDALS, result_words
from bot.render.text import count, escape, long_date
from bot.rules.boards import Recap, Result
from bot.rules.days import Day, date_of
from bot.rules.posts import PostContent


def picture(post: PostContent) -> tuple[bytes, str]:
    png = lock_picture(post.day, date_of(post.day), post.tier, post.length)
    return png, f"A padlock with {post.length} wheels, each showing a question mark."


def heading(post: PostContent) -> str:
    ping = f" · <@&{post.role_id}>" if post.role_id else ""
    facts = f"{long_date(date_of(post.day))} · {post.tier.capitalize()}{ping}"
    return f"### Crack the Code #{post.day}\n-# {facts}"


def announcement(post: PostContent) -> str:
    """In place of the heading: its first line is what a phone shows to the role."""
    facts = f"{long_date(date_of(post.day))} · {post.tier.capitalize()}"
    return f"🔒 **Crack the Code #{post.day}** is here, <@&{post.role_id}>\n-# {facts}"


def body(post: PostContent) -> str:
    solved = f"🔓 **{post.solvers:,} solved**" if post.solvers else "Nobody has solved it yet."
    if post.open_clues:
        return f"{clue_rows(post.open_clues)}\n\n{solved}"
    return f"{solved}\n-# Play shows the clues and starts a clock."


def recap(yesterday: Recap) -> str:
    if not yesterday.solvers:
        return ""
    streak = f"-# 🔥 Server streak: {count(yesterday.server_streak, 'day')}"
    podium = [
        f"-# {medal} {escape(line.name)} · {result_words(line.entry)}"
        for medal, line in zip(MEDALS, yesterday.top, strict=False)
        if isinstance(line.entry, Result)
    ]
    return "\n".join([f"-# **Yesterday:** {yesterday.solvers:,} solved", *podium, streak])


def reminder(day: Day, streak: int, say: Language = ENGLISH) -> str:
    stake = f"\n🔥 Solve it today for a {streak + 1}-day streak." if streak else ""
    return f"🔒 **Crack the Code #{day}** is waiting.{stake}"
