"""The daily post, and the reminder."""

from bot.core.days import Day, date_of
from bot.core.language import Language
from bot.core.markdown import escape, long_date
from bot.features.daily.rules.dated_locks import DatedLock, title_of
from bot.features.daily.rules.posts import PostContent, Recap
from bot.features.daily.text.banner import lock_picture
from bot.features.leaderboards.rules.leaderboards import Result
from bot.features.leaderboards.text.scores import MEDALS
from bot.features.locks.text.digits import clue_rows
from bot.features.locks.text.results import result_words, tier_title


def picture(post: PostContent, say: Language) -> tuple[bytes, str]:
    png = lock_picture(post.day, date_of(post.day), post.tier, post.length, say)
    return png, say.plural(
        "A padlock with {n} wheel, showing a question mark.",
        "A padlock with {n} wheels, each showing a question mark.",
        post.length,
    )


def _facts(post: PostContent, say: Language) -> str:
    return f"-# {long_date(date_of(post.day), say)} · {tier_title(post.tier, say)}"


def heading(post: PostContent, say: Language) -> str:
    ping = f" · <@&{post.role_id}>" if post.role_id else ""
    return f"### {title_of(DatedLock.DAILY, post.day, say)}\n{_facts(post, say)}{ping}"


def announcement(post: PostContent, say: Language) -> str:
    """The heading of a post that pings a role. A phone's notification shows its first line."""
    lock, role = title_of(DatedLock.DAILY, post.day, say), f"<@&{post.role_id}>"
    # Translators: {lock} is the daily's title, "Crack the Code #61". {role} mentions its players.
    news = say("**{lock}** is here, {role}", lock=lock, role=role)
    return f"🔒 {news}\n{_facts(post, say)}"


def body(post: PostContent, say: Language) -> str:
    if post.solvers:
        count = say.plural("Solved by {n:,} player", "Solved by {n:,} players", post.solvers)
        solved = f"🔓 **{count}**"
    else:
        solved = say("Nobody has solved it yet.")
    if post.open_clues:
        return f"{clue_rows(post.open_clues, say=say)}\n\n{solved}"
    warning = say("Press **{button}** to see the clues and start your timer.", button=say("Play"))
    return f"{solved}\n-# {warning}"


def recap(yesterday: Recap, say: Language) -> str:
    if not yesterday.solvers:
        return ""
    solved = say.plural(
        "**Yesterday:** solved by {n:,} player",
        "**Yesterday:** solved by {n:,} players",
        yesterday.solvers,
    )
    podium = [
        f"-# {MEDALS[line.rank - 1]} {escape(line.name)} · {result_words(line.entry, say)}"
        for line in yesterday.top
        if isinstance(line.entry, Result)
    ]
    if yesterday.tied_after_top:
        sharing = say.plural("{n:,} player", "{n:,} players", yesterday.tied_after_top)
        podium.append(f"-# {MEDALS[len(yesterday.top)]} {sharing}")
    streak = say.plural(
        "Server streak: {n:,} day", "Server streak: {n:,} days", yesterday.server_streak
    )
    return "\n".join([f"-# {solved}", *podium, f"-# 🔥 {streak}"])


def reminder(day: Day, streak: int, say: Language) -> str:
    # Translators: {lock} is the daily's title, "Crack the Code #61".
    waiting = "🔒 " + say("**{lock}** is waiting.", lock=title_of(DatedLock.DAILY, day, say))
    if not streak:
        return waiting
    return f"{waiting}\n🔥 " + say.plural(
        "Solve it today for a {n}-day streak.", "Solve it today for a {n}-day streak.", streak + 1
    )
