"""What one player reads of a rush: how they stand, and afterwards their run."""

from enum import Enum

from bot.core.language import Language, phrase
from bot.core.markdown import sentences, stopwatch, timestamp
from bot.core.time import MINUTE, SECOND
from bot.features.leaderboards.text import scores
from bot.features.locks.text.results import tier_title
from bot.features.rush.rules.event import MOST_CALLED, Rush
from bot.features.rush.rules.ladder import POINTS
from bot.features.rush.rules.run import PENALTY, PlayedLock, Run, RunStatus, RushBoard, RushNews
from bot.features.rush.text.public import ENDINGS, ENDS, place_and_time, when

LEFT = phrase("I will not mention you. You can still play.")  # after pressing Leave
KEPT = phrase("The rush goes ahead.")  # after deciding not to cancel it
# Translators: The first, second or later lock of a rush.
LOCK = phrase("Lock {number}")
# Translators: A button that stops their solo rush before its time is up.
END = phrase("End rush")
_NEWS: dict[Enum, tuple[str, str]] = {
    RushNews.SCORED: ("✅", phrase("Solved.", "a lock")),
    RushNews.SKIPPED: ("⏭️", phrase("Skipped.", "a lock")),
}


def confirm_cancel(rush: Rush, say: Language) -> str:
    question = f"### {say('Cancel this rush?')}\n{place_and_time(rush, say)}"
    return f"{question}\n{say('It will not repeat, either.')}" if rush.weekly else question


def joined(rush: Rush, *, will_be_called: bool, say: Language) -> str:
    """The answer to Join. To be called is to be mentioned when the rush starts."""
    if will_be_called:
        # Translators: {when} is a countdown, "in 2 hours", perhaps after a date and time.
        answer = say("You are in. I will mention you when it starts, {when}.", when=when(rush))
    else:
        # Translators: Only {n} people. The card is the rush's message. {when} is its start.
        answer = say.plural(
            "You are in, but I can mention only {n}. Press {button} on the card {when}.",
            "You are in, but I can mention only {n}. Press {button} on the card {when}.",
            MOST_CALLED,
            button=say("Play"),
            when=when(rush),
        )
    return sentences(answer, say("This rush repeats weekly.") if rush.weekly else "")


def heading(board: RushBoard, say: Language) -> str:
    status = board.status
    tier, standing = board.attempt.puzzle.tier, _standing(status, say)
    if board.news in _NEWS:
        mark, news = _NEWS[board.news]
        standing = f"{mark} {sentences(say(news), standing)}"
    # Translators: {tier} is a label such as "Easy", and {n} the points for cracking this lock.
    worth = say.plural(
        "{tier}, worth {n} point",
        "{tier}, worth {n} points",
        POINTS[tier],
        tier=tier_title(tier, say),
    )
    facts = f"{worth} · {say(ENDS, when=timestamp(status.ends_at))}"
    return f"### ⚡ {say(LOCK, number=status.run.number)}\n{standing}\n-# {facts}"


def _standing(status: RunStatus, say: Language) -> str:
    facts = [f"**{say(scores.POINTS, n=status.run.score)}**"]
    if status.place:
        place, players = status.place
        facts.append(say("rank {place:,} of {players:,}", place=place, players=players))
    if status.best_before and status.best_before < status.run.score:
        # Translators: Their best score in an earlier rush, which they have just beaten.
        facts.append(say("old best {score}", score=status.best_before))
    elif status.best_before:
        # Translators: Their best score in an earlier rush.
        facts.append(say("best {score}", score=status.best_before))
    why = f"\n{scores.absence_words(status.absence, say)}" if status.absence else ""
    return " · ".join(facts) + why


def resumed(status: RunStatus, say: Language) -> str:
    """A note for someone who asked for a new solo rush while theirs was still going."""
    if not status.is_resumed:
        return ""
    return "↪️ " + say.plural(
        "Your rush of {n} minute is still going. To start another, press **{button}** first.",
        "Your rush of {n} minutes is still going. To start another, press **{button}** first.",
        status.rush.minutes,
        button=say(END),
    )


def confirm_end(say: Language) -> str:
    return f"### {say('End this rush?')}\n{say('You keep your points.')}"


def wait(board: RushBoard, say: Language) -> str:
    """The countdown to their next try; or, before their first, what a wrong one costs."""
    status = board.status
    if status.run.wait_until > board.now:
        # Translators: They tried a code during a wait, and it cost them nothing.
        opening = (
            say("Too early, so that try did not count.") if board.news is RushNews.MUST_WAIT else ""
        )
        # Rounded up, or the countdown would end before the wait does.
        countdown = timestamp(status.run.wait_until + SECOND - 1)
        # Translators: {when} is a countdown, such as "in 9 seconds".
        return "⏳ " + sentences(opening, say("Your next try is {when}.", when=countdown))
    if status.run.number > 1 or board.attempt.tries:
        return ""
    return "-# " + say.plural(
        "A wrong try or a skip costs {n} second.",
        "A wrong try or a skip costs {n} seconds.",
        PENALTY // SECOND,
    )


def ending(board: RushBoard, say: Language) -> str:
    status = board.status
    rush, score = status.rush, status.run.score
    if not status.is_over:
        # Translators: {when} is a countdown, such as "in 2 minutes".
        ends = say("The rush ends {when}.", when=timestamp(status.ends_at))
        lines = ["### ⚡ " + say("That was the last lock"), f"-# {ends}"]
    elif rush.state in ENDINGS:
        lines = ["### ⚡ " + say("The rush is off"), say(ENDINGS[rush.state])]
    elif status.ends_at < rush.starts_at + rush.minutes * MINUTE:
        lines = ["### ⚡ " + say("The rush is over")]
    else:
        lines = ["### ⏰ " + say("Time is up")]
    if board.news is RushNews.TOO_LATE:
        lines.append(say("That code was right, but came after the end, so it does not count."))
    lines.append(_standing(status, say))
    if rush.is_solo and score > (status.best_before or 0):
        # Translators: Their best score yet in a rush of this length.
        best = say.plural("Your best in {n} minute", "Your best in {n} minutes", rush.minutes)
        lines.append(f"🏅 {best}")
    return "\n".join(lines)


def run_summary(run: Run, shown: list[PlayedLock], say: Language) -> str:
    rows = (f"`{played.number}` {played_words(run, played, say)}" for played in shown)
    # Translators: The locks that they met in one rush.
    return "\n".join([f"### ⚡ {say('Your run')} · {say(scores.POINTS, n=run.score)}", *rows])


def played_words(run: Run, played: PlayedLock, say: Language) -> str:
    attempt = played.attempt
    if played.took is not None:
        facts = [stopwatch(played.took), f"+{POINTS[attempt.puzzle.tier]}"]
    elif played.number == run.number:
        facts = [say.within("a lock", "unfinished")]
    else:
        facts = [say.within("a lock", "skipped")]
    if wrong := len(attempt.tries) - (played.took is not None):
        # Translators: That many tries were wrong.
        facts.append(say.plural("{n} wrong", "{n} wrong", wrong))
    return " · ".join([tier_title(attempt.puzzle.tier, say), *facts])
