"""The daily post, and the reminder."""

from itertools import groupby
from operator import attrgetter

from bot.core.days import Day, date_of
from bot.core.language import Language, phrase, titled
from bot.core.markdown import NAME_LENGTH, escape, long_date
from bot.features.daily.rules.dated_locks import NAMES, Dated, DatedLock, title_of
from bot.features.daily.rules.highlights import Feat
from bot.features.daily.rules.posts import PostContent, Recap, Turnout
from bot.features.leaderboards.rules.leaderboards import Line, Result
from bot.features.leaderboards.text.scores import MEDALS
from bot.features.locks.text.digits import clue_rows
from bot.features.locks.text.results import result_words, tier_title

_HONOURS = {
    # Translators: Before the names of those who solved their first daily.
    Feat.FIRST_SOLVE: ("👋", phrase("First solve")),
    Feat.PERSONAL_BEST: ("🏅", phrase("Personal best")),
    # Translators: Before names, each with a number of days, as in "Ann (30)".
    Feat.MILESTONE: ("🎉", phrase("Days in a row")),
}


def picture(post: PostContent, say: Language) -> tuple[bytes, str]:
    from bot.features.locks.text.banner import lock_picture

    png = lock_picture(post.day, post.tier, post.length, say)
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
    solved = "\n".join(_solvers(post.turnout, say))
    if post.open_clues:
        return f"{clue_rows(post.open_clues, say=say)}\n\n{solved}"
    warning = say("Press **{button}** to see the clues and start your timer.", button=say("Play"))
    return f"{solved}\n-# {warning}"


def _solvers(turnout: Turnout, say: Language) -> list[str]:
    if not (solvers := turnout.solvers[Dated.DAILY]):
        return [say("Nobody has solved it yet.")]
    count = say.plural("Solved by {n:,} player", "Solved by {n:,} players", solvers)
    lines = [f"🔓 **{count}**"]
    if turnout.leader:
        lines.append(_place([turnout.leader], say))
    if turnout.latest:
        rest = solvers - len(turnout.latest) - bool(turnout.leader)
        # Translators: The last item in a list of names: "Ann, Bob and 12 others".
        more = [say.plural("{n:,} other", "{n:,} others", rest)] if rest else []
        lines.append("-# " + say.listed([*map(_name, turnout.latest), *more]))
    return lines


def other_games(turnout: Turnout, say: Language) -> str:
    """How many have done the date's other puzzles, once anyone has."""
    counts = [
        titled(say(NAMES[kind]), say.number(solvers), say)
        for kind, solvers in turnout.solvers.items()
        if solvers and kind is not Dated.DAILY
    ]
    return f"-# ✅ {' · '.join(counts)}" if counts else ""


def twist(post: PostContent, say: Language) -> str:
    if not post.twist:
        return ""
    # Translators: {twist} is its name, such as "Liar".
    return "-# 🌀 " + say("The hard lock's twist: **{twist}**", twist=tier_title(post.twist, say))


def recap(yesterday: Recap, say: Language) -> str:
    if not yesterday.solvers:
        return ""
    solved = say.plural(
        "**Yesterday:** solved by {n:,} player",
        "**Yesterday:** solved by {n:,} players",
        yesterday.solvers,
    )
    places = groupby(yesterday.top, attrgetter("rank"))
    lines = [solved, *(_place([*sharing], say) for _, sharing in places)]
    if yesterday.tied_after_top:
        sharing = say.plural("{n:,} player", "{n:,} players", yesterday.tied_after_top)
        lines.append(f"{MEDALS[len(yesterday.top)]} {sharing}")
    if yesterday.others:
        lines.append(f"🔓 {say.listed(map(_name, yesterday.others))}")
    for feat, honoured in groupby(yesterday.honoured, attrgetter("feat")):
        names = (_name(e.name) + f" ({e.size})" * (feat is Feat.MILESTONE) for e in honoured)
        mark, words = _HONOURS[feat]
        lines.append(f"{mark} {titled(say(words), say.listed(names), say)}")
    streak = say.plural(
        "Server streak: {n:,} day", "Server streak: {n:,} days", yesterday.server_streak
    )
    return "\n".join(f"-# {line}" for line in [*lines, f"🔥 {streak}"])


def _place(sharing: list[Line], say: Language) -> str:
    """A medal, those who share it, and the result of one who has it alone."""
    first, *equals = sharing
    place = f"{MEDALS[first.rank - 1]} {say.listed(_name(line.name) for line in sharing)}"
    assert isinstance(first.entry, Result)
    return place if equals else f"{place} · {result_words(first.entry, say)}"


def _name(name: str) -> str:
    return escape(name, NAME_LENGTH)


def reminder(day: Day, streak: int, say: Language) -> str:
    # Translators: {lock} is the daily's title, "Crack the Code #61".
    waiting = "🔒 " + say("**{lock}** is waiting.", lock=title_of(DatedLock.DAILY, day, say))
    if not streak:
        return waiting
    return f"{waiting}\n🔥 " + say.plural(
        "Solve it today for a {n}-day streak.", "Solve it today for a {n}-day streak.", streak + 1
    )
