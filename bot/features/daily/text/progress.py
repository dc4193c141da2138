"""What a solve has done for its player: their best, their rank and their streak."""

from bot.core.days import live_days
from bot.core.language import Language, phrase
from bot.core.markdown import stopwatch, timestamp
from bot.core.time import Instant
from bot.features.daily.rules.board import DailyProgress
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.rules.highlights import Feat, Highlight
from bot.features.daily.rules.streaks import Streak
from bot.features.leaderboards.text.scores import place_lines
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.rules.puzzle import Tier, Twist, Variety
from bot.features.locks.rules.scoring import ranked_time
from bot.features.locks.text.board import REPLAYED

_BEST_BEATEN: dict[Variety, str] = {
    **dict.fromkeys(Twist, phrase("New best at this twist (was {old_time})")),
    Tier.EASY: phrase("New best on easy (was {old_time})"),
    Tier.MEDIUM: phrase("New best on medium (was {old_time})"),
    Tier.HARD: phrase("New best on hard (was {old_time})"),
    Tier.EXPERT: phrase("New best on expert (was {old_time})"),
}


def progress_lines(
    attempt: Attempt, progress: DailyProgress, now: Instant, say: Language
) -> list[str]:
    lines = [_highlight(progress.highlight, attempt, say)] if progress.highlight else []
    if attempt.result is None:
        lines.append(why_unranked(attempt.replay, say))
        if attempt.day in live_days(now) and not (attempt.replay or progress.midnight_to_confirm):
            lines.append(
                "-# " + say("Did your day end too soon? Check your time zone in `/settings`.")
            )
    lines += place_lines(progress.rank, progress.absence, say)
    if (result := attempt.result) and result.duration and ranked_time(result) > result.duration:
        time = stopwatch(ranked_time(result))
        lines.append(
            "-# " + say("Ranked as {time}, with penalties for wrong tries and hints", time=time)
        )
    if attempt.mode == DatedLock.DAILY and (attempt.result or attempt.day in live_days(now)):
        lines.append(streak_line(streak := progress.streak, say))
        if streak.current > 1 and streak.latest > streak.last_chance:
            lines.append(
                "⏳ " + say("Solve #{day} too, to keep your streak.", day=streak.last_chance)
            )
    # The question about their time zone already says when their day ends.
    if progress.next_puzzle_at > now and not progress.midnight_to_confirm:
        # Translators: {when} is a countdown, such as "in 5 hours".
        lines.append("-# " + say("Next puzzle {when}", when=timestamp(progress.next_puzzle_at)))
    return lines


def why_unranked(is_replay: bool, say: Language) -> str:
    if is_replay:
        return "-# " + say(REPLAYED)
    return "-# " + say("Solved late, so it does not count for streaks or leaderboards.")


def streak_line(streak: Streak, say: Language) -> str:
    line = "🔥 " + say("Streak {days} · best {best}", days=streak.current, best=streak.best)
    if not streak.freezes:
        return line
    return f"{line}\n🧊 " + say.plural("{n} freeze in hand", "{n} freezes in hand", streak.freezes)


def _highlight(highlight: Highlight, attempt: Attempt, say: Language) -> str:
    match highlight:
        case Highlight(Feat.MILESTONE, days):
            return "🎉 " + say.plural("{n:,} day in a row!", "{n:,} days in a row!", days)
        case Highlight(Feat.FREEZE_SPENT):
            return "✨ " + say("A freeze saved your streak")
        case Highlight(Feat.PERSONAL_BEST, before):
            return "🏅 " + say(_BEST_BEATEN[attempt.puzzle.variety], old_time=stopwatch(before))
        case Highlight(Feat.FREEZE_EARNED):
            return "✨ " + say("You earned a freeze, which covers a missed day")
    # Translators: "Here" is this server.
    return "⚡ " + say("Faster than {percent}% of solvers here", percent=highlight.number)
