"""What one player reads of a rush: how they stand, and afterwards their run."""

from bot.render.rush.public import ENDINGS, when
from bot.render.text import count, stopwatch, timestamp
from bot.rules.lock.board import LockBoard, News
from bot.rules.rush.event import MOST_CALLED, Rush
from bot.rules.rush.ladder import POINTS
from bot.rules.rush.run import PENALTY, Leg, Run, RunStatus
from bot.rules.time import SECOND

LEFT = "I will not mention you. You can still play."
CONFIRM_CANCEL = "### Cancel this rush?"
CONFIRM_CANCEL_WEEKLY = "### Cancel this rush?\nIt will not repeat, either."
KEPT = "The rush goes ahead."
_NEWS = {News.SCORED: "✅ Cracked. ", News.SKIPPED: "⏭️ Skipped. "}


def joined(rush: Rush, *, will_be_called: bool) -> str:
    if will_be_called:
        return f"You are in. I will mention you when it starts, {when(rush)}."
    return f"You are in, but I can mention only {MOST_CALLED}. Press Play on the card {when(rush)}."


def heading(board: LockBoard, status: RunStatus) -> str:
    tier = board.attempt.puzzle.tier
    facts = f"{tier.capitalize()}, worth {POINTS[tier]} · ends {timestamp(status.ends_at)}"
    standing = _NEWS.get(board.news, "") + _standing(status)
    return f"### ⚡ Lock {status.run.number}\n{standing}\n-# {facts}"


def _standing(status: RunStatus) -> str:
    facts = [f"**{count(status.run.score, 'point')}**"]
    if status.place:
        facts.append("place {:,} of {:,}".format(*status.place))
    if status.best_before:
        facts.append(f"best {status.best_before}")
    return " · ".join(facts)


def wait(board: LockBoard, status: RunStatus) -> str:
    if status.run.wait_until > board.now:
        opening = "Not yet, so that was free. " * (board.news is News.MUST_WAIT)
        # Rounded up, or the countdown would end before the wait does.
        return f"⏳ {opening}Your next try is {timestamp(status.run.wait_until + SECOND - 1)}."
    is_first = status.run.number == 1 and not board.attempt.tries
    return f"-# A wrong try or a skip costs {PENALTY // SECOND} seconds." * is_first


def ending(board: LockBoard, status: RunStatus) -> str:
    rush, score = status.rush, status.run.score
    if not status.is_over:
        lines = ["### ⚡ That was the last lock", f"-# The rush ends {timestamp(status.ends_at)}."]
    elif rush.state in ENDINGS:
        lines = ["### ⚡ The rush is off", ENDINGS[rush.state]]
    else:
        lines = ["### ⏰ Time is up"]
    if board.news is News.TOO_LATE:
        lines.append("That code was right, but came after the end, so it does not count.")
    lines.append(_standing(status))
    if rush.is_solo and score > (status.best_before or 0):
        lines.append(f"🏅 Your best in {rush.minutes} minutes")
    return "\n".join(lines)


def legs(run: Run, shown: list[Leg]) -> str:
    rows = (f"`{leg.number}` {leg_words(run, leg)}" for leg in shown)
    return "\n".join([f"### ⚡ Your run · {count(run.score, 'point')}", *rows])


def leg_words(run: Run, leg: Leg) -> str:
    attempt = leg.attempt
    if leg.took is None:
        facts = ["unfinished" if leg.number == run.number else "skipped"]
    else:
        facts = [stopwatch(leg.took), f"+{POINTS[attempt.puzzle.tier]}"]
    if wrong := len(attempt.tries) - (leg.took is not None):
        facts.append(f"{wrong} wrong")
    return " · ".join([attempt.puzzle.tier.capitalize(), *facts])
