"""A lock's tier and result, in the same few words wherever they appear."""

from bot.core.language import Language, capitalised, counted, phrase
from bot.core.markdown import stopwatch
from bot.features.leaderboards.rules.leaderboards import Result
from bot.features.locks.rules.labels import TWIST_NAMES
from bot.features.locks.rules.puzzle import Tier, Variety
from bot.features.locks.rules.scoring import ranked_time, was_too_fast

TIERS = {
    Tier.EASY: phrase("easy", "how hard a lock is"),
    Tier.MEDIUM: phrase("medium", "how hard a lock is"),
    Tier.HARD: phrase("hard", "how hard a lock is"),
    Tier.EXPERT: phrase("expert", "how hard a lock is"),
}
VARIETY_NAMES: dict[Variety, str] = dict([*TIERS.items(), *TWIST_NAMES.items()])
TRIES = counted("{n:,} try", "{n:,} tries")
HINTS = counted("{n:,} hint", "{n:,} hints")


def tier_title(variety: Variety, say: Language) -> str:
    """The name of a tier or a twist, to stand by itself."""
    return capitalised(say(VARIETY_NAMES[variety]))


def result_words(result: Result, say: Language) -> str:
    facts = [] if result.duration is None else [stopwatch(ranked_time(result))]
    if was_too_fast(result):
        facts.append(say("too fast to time"))
    if result.tries > 1 or not facts:
        facts.append(say(TRIES, n=result.tries))
    if result.hints:
        facts.append(say(HINTS, n=result.hints))
    return " · ".join(facts)
