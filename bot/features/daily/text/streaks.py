"""A streak, in the same words wherever it appears."""

from bot.core.language import Language
from bot.features.daily.rules.streaks import Streak


def streak_line(streak: Streak, say: Language) -> str:
    line = "🔥 " + say("Streak {days} · best {best}", days=streak.current, best=streak.best)
    if not streak.freezes:
        return line
    return f"{line}\n🧊 " + say.plural("{n} freeze in hand", "{n} freezes in hand", streak.freezes)
