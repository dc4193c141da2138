"""Results, streaks and ratings, in the same few words wherever they appear."""

from bot.core.language import Language, capitalised, counted, phrase
from bot.core.markdown import stopwatch
from bot.features.daily.rules.streaks import Streak
from bot.features.leaderboards.rules.leaderboards import Absence, Result, Why
from bot.features.locks.rules.puzzle import Tier
from bot.features.matches.rules.ratings import PROVISIONAL_GAMES

MEDALS = ("🥇", "🥈", "🥉")
TIERS = {
    Tier.EASY: phrase("easy", "how hard a lock is"),
    Tier.MEDIUM: phrase("medium", "how hard a lock is"),
    Tier.HARD: phrase("hard", "how hard a lock is"),
    Tier.EXPERT: phrase("expert", "how hard a lock is"),
}
TRIES = counted("{n:,} try", "{n:,} tries")
HINTS = counted("{n:,} hint", "{n:,} hints")
POINTS = counted("{n:,} point", "{n:,} points")
WINS = counted("{n:,} win", "{n:,} wins")
DAYS = counted("{n:,} day", "{n:,} days")
_ABSENCES = {
    Why.HIDDEN: phrase("You are hidden from the leaderboards. `/settings` can show you."),
    Why.BARRED: phrase("An admin has barred you from this server's leaderboards."),
    Why.NOT_PLAYED_HERE: phrase("You solved #{day}, but have not played in this server yet."),
    Why.NO_BOT: phrase("This server has my commands but not my bot, so it ranks no solves."),
    Why.RESET: phrase("This server's leaderboards were reset after you solved #{day}."),
    Why.NOT_COUNTED: phrase(
        "Your #{day} was removed by an admin, or solved while you or I was not here."
    ),
    Why.LATE: phrase("Your solve of #{day} was late, so it does not count."),
    Why.EARLIER_DAY: phrase("Your solve of #{day} counts under Yesterday."),
    Why.LATER_DAY: phrase(
        "Your solve of #{day} counts. It shows here once that day begins for you."
    ),
}


def tier_title(tier: Tier, say: Language) -> str:
    return capitalised(say(TIERS[tier]))


def result_words(result: Result, say: Language) -> str:
    facts = [] if result.duration is None else [stopwatch(result.adjusted)]
    if result.too_fast:
        facts.append(say("too fast to time"))
    if result.tries > 1 or not facts:
        facts.append(say(TRIES, n=result.tries))
    if result.hints:
        facts.append(say(HINTS, n=result.hints))
    return " · ".join(facts)


def streak_line(streak: Streak, say: Language) -> str:
    line = "🔥 " + say("Streak {days} · best {best}", days=streak.current, best=streak.best)
    if not streak.freezes:
        return line
    return f"{line}\n🧊 " + say.plural("{n} freeze in hand", "{n} freezes in hand", streak.freezes)


def rating_words(points: int, games: int, say: Language) -> str:
    if games < PROVISIONAL_GAMES:
        return say("{rating} (provisional)", rating=points)
    return str(points)


def absence_words(absence: Absence, say: Language) -> str:
    return f"-# {say(_ABSENCES[absence.why], day=absence.day)}"
