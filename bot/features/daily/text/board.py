"""What a dated lock adds to its board, and the line that shares a solve."""

from bot.core.days import Day, date_of
from bot.core.language import Language, phrase
from bot.core.markdown import escape, long_date, sentences, short_date, stopwatch, timestamp
from bot.core.time import Instant
from bot.features.daily.rules.board import DailyBoard, DailyNews
from bot.features.daily.rules.dated_locks import DatedLock, title
from bot.features.locks.text.board import FOR_FUN, code_shape, effort
from bot.features.locks.text.results import tier_title

COPY_TO_SHARE = phrase(
    "You cannot write in this channel. Copy this, or share from `/daily` in another."
)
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
    return sentences(code_shape(board.attempt, say), cost)


def notice(board: DailyBoard, say: Language) -> str:
    """Says why this is not the lock that they asked for, or that their reminder is set."""
    if board.news is DailyNews.POST_IS_OVER:
        date = long_date(date_of(board.attempt.day or 0), say)
        return say("That post's day is over for you, so here is today's lock: {date}.", date=date)
    if board.news is DailyNews.REMINDER_SET and board.progress:
        time = f"{board.progress.reminder_hour:02}:00"
        return "⏰ " + say("I will DM you daily at {time}. `/settings` changes it.", time=time)
    if board.news is DailyNews.UNFINISHED and (due_at := board.attempt.due_at):
        time = timestamp(due_at, "t")
        return "⏳ " + say("You left this unfinished. Solve it by {time} and it counts.", time=time)
    return ""


def zone_check(midnight: Instant, say: Language) -> str:
    return "🌍 " + say("Your day ends at {time}. Is that right?", time=timestamp(midnight, "t"))


def share_line(board: DailyBoard, name: str, say: Language) -> str:
    attempt = board.attempt
    name, lock = escape(name), title(attempt, say)
    if attempt.duration is None:
        # Translators: {lock} is a title, such as "Hard lock #61". Quote it if it would take a case.
        feat = say("**{name}** solved {lock}", name=name, lock=lock)
    else:
        time = stopwatch(attempt.duration)
        feat = say("**{name}** solved {lock} in {time}", name=name, lock=lock, time=time)
    if not (attempt.result and board.progress):
        aside = say(FOR_FUN)
    elif attempt.mode == DatedLock.DAILY:
        days = board.progress.streak.current
        aside = "🔥 " + say.plural("{n}-day streak", "{n}-day streak", days)
    else:
        aside = tier_title(attempt.puzzle.tier, say)
    return f"🔓 {feat} · {effort(attempt, say)} · {aside}"


def still_playing(day: Day, today: Day, kind: DatedLock, say: Language) -> str:
    """Why `/solve` will not answer a pasted daily or hard lock."""
    by_age = _LIVE_HARD_LOCKS if kind is DatedLock.HARD else _LIVE_LOCKS
    which = by_age.get(today - day, _LIVE_LOCK)
    live = say(which, day=day, date=short_date(date_of(day), say))
    return sentences(live, say("Its own board has hints."))
