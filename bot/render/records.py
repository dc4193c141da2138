"""Results, streaks and ratings, in the same few words wherever they appear."""

from bot.render.text import count, stopwatch
from bot.rules.boards import Result
from bot.rules.ratings import PROVISIONAL_GAMES
from bot.rules.streaks import Streak

MEDALS = ("🥇", "🥈", "🥉")


def result_words(result: Result) -> str:
    facts = [] if result.duration is None else [stopwatch(result.adjusted)]
    if result.tries > 1 or not facts:
        facts.append(count(result.tries, "try", "tries"))
    if result.hints:
        facts.append(count(result.hints, "hint"))
    return " · ".join(facts)


def streak_line(streak: Streak) -> str:
    freezes = f"\n🧊 {count(streak.freezes, 'freeze')} in hand" if streak.freezes else ""
    return f"🔥 Streak {streak.current} · best {streak.best}{freezes}"


def rating_words(points: int, games: int) -> str:
    return f"{points} (provisional)" if games < PROVISIONAL_GAMES else str(points)
