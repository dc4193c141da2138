"""What the dated locks are called."""

from bot.core.days import Day
from bot.core.language import Language, phrase
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.rules.kinds import LockKind

NAMES = {
    # Translators: The name of the daily puzzle, which is a padlock with clues.
    LockKind.DAILY: phrase("Crack the Code"),
    LockKind.HARD: phrase("Hard lock"),
}


def title_of(kind: LockKind, day: Day | None, say: Language) -> str:
    return f"{say(NAMES[kind])} #{day}"


def title(attempt: Attempt, say: Language) -> str:
    return title_of(LockKind(attempt.mode), attempt.day, say)
