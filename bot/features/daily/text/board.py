"""What a dated lock adds to its board, and the message that shares a solve."""

from bot.core.days import Day, date_of
from bot.core.language import Language, phrase
from bot.core.markdown import escape, long_date, sentences, short_date, stopwatch, timestamp
from bot.core.time import Duration, Instant
from bot.features.daily.rules.board import DailyBoard, DailyNews
from bot.features.daily.rules.dated_locks import DatedLock, title
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.text.board import FOR_FUN, code_shape, effort
from bot.features.locks.text.results import tier_title

_HINT, _WRONG = "💡", "❌"
_LONGEST_STRIP = 8  # more marks would not fit across a phone, so they are counted
COPY_TO_SHARE = phrase("You cannot write in this channel. Copy this, or share from another.")
COPY_AS_NO_APPS = phrase("Discord shows my replies here only to you. Copy this to share it.")
# Keyed by how many days old the lock is.
_LIVE_LOCKS = {
    # Translators: {day} is the puzzle's number, and {date} is such as "Fri 25 Dec".
    0: phrase("That is today's lock, #{day} of {date}, and people are still playing it."),
    1: phrase("That is yesterday's lock, #{day} of {date}, and people are still playing it."),
}
_LIVE_HARD_LOCKS = {
    0: phrase("That is today's hard lock, #{day} of {date}, and people are still playing it."),
    1: phrase("That is yesterday's hard lock, #{day} of {date}, and people are still playing it."),
}
_LIVE_LOCK = phrase("That is #{day} of {date}, and people are still playing it.")


def instructions(board: DailyBoard, say: Language) -> str:
    cost = say("A hint lowers your rank.") if board.attempt.on_time_at(board.now) else ""
    return sentences(code_shape(board.attempt.puzzle, say), cost)


def notice(board: DailyBoard, say: Language) -> str:
    """Says why this is not the lock that they asked for, or that their reminder is set."""
    if board.news is DailyNews.POST_IS_OVER:
        return post_is_over(board.attempt.day or 0, say)
    if board.news is DailyNews.REMINDER_SET and board.progress:
        time = f"{board.progress.reminder_hour:02}:00"
        return "⏰ " + say("I will DM you daily at {time}. `/settings` changes it.", time=time)
    if board.news is DailyNews.UNFINISHED and (due_at := board.attempt.due_at):
        return left_unfinished(due_at, say)
    return ""


def post_is_over(today: Day, say: Language) -> str:
    date = long_date(date_of(today), say)
    return say("That post's day is over for you, so here is today's puzzle: {date}.", date=date)


def left_unfinished(due_at: Instant, say: Language) -> str:
    time = timestamp(due_at, "t")
    return "⏳ " + say("You left this unfinished. Solve it by {time} and it counts.", time=time)


def zone_check(midnight: Instant, say: Language) -> str:
    return "🌍 " + say("Your day ends at {time}. Is that right?", time=timestamp(midnight, "t"))


def share_text(board: DailyBoard, median: Duration | None, name: str, say: Language) -> str:
    attempt = board.attempt
    name, lock = escape(name), title(attempt, say)
    if attempt.duration is None:
        # Translators: {lock} is a title, such as "Hard lock #61". Quote it if it would take a case.
        feat = say("**{name}** solved {lock}", name=name, lock=lock)
    else:
        time = stopwatch(attempt.duration)
        feat = say("**{name}** solved {lock} in {time}", name=name, lock=lock, time=time)
        if median is not None:
            # Translators: The median time of this server's solvers.
            feat += " · " + say("server median {time}", time=stopwatch(median))
    if not (attempt.result and board.progress):
        aside = say(FOR_FUN)
    elif attempt.mode == DatedLock.DAILY:
        days = board.progress.streak.current
        aside = "🔥 " + say.plural("{n}-day streak", "{n}-day streak", days)
    else:
        aside = tier_title(attempt.puzzle.variety, say)
    return f"{feat}\n### {_strip(attempt)}\n-# {effort(attempt, say)} · {aside}"


def _strip(attempt: Attempt) -> str:
    """A mark for each hint and wrong try, in order, and then the opened lock."""
    marks = []
    for made in range(len(attempt.tries)):
        marks += [_HINT for hint in attempt.hints if hint.after_tries == made] + [_WRONG]
    marks.pop()  # the last try was right
    if len(marks) > _LONGEST_STRIP:
        marks = [f"{mark}×{marks.count(mark)} " for mark in dict.fromkeys(marks)]
    return "".join(marks) + "🔓"


def still_playing(day: Day, today: Day, kind: DatedLock, say: Language) -> str:
    """Why `/solve` will not answer a pasted daily or hard lock."""
    by_age = _LIVE_HARD_LOCKS if kind is DatedLock.HARD else _LIVE_LOCKS
    which = by_age.get(today - day, _LIVE_LOCK)
    live = say(which, day=day, date=short_date(date_of(day), say))
    return sentences(live, say("Its own board has hints."))
