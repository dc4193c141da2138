"""What the dated locks are called."""

from bot.core.days import Day
from bot.core.language import Language, phrase
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.locks.rules.attempt import Attempt

NAMES = {
    # Translators: The name of the daily puzzle, which is a padlock with clues.
    DatedLock.DAILY: phrase("Crack the Code"),
    DatedLock.HARD: phrase("Hard lock"),
}


def title_of(kind: DatedLock, day: Day | None, say: Language) -> str:
    return f"{say(NAMES[kind])} #{day}"


def title(attempt: Attempt, say: Language) -> str:
    return title_of(DatedLock(attempt.mode), attempt.day, say)
