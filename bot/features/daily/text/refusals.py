"""The words for the refusals of dated locks."""

from enum import Enum

from bot.core.language import phrase
from bot.features.daily.rules.faults import DailyFault
from bot.features.locks.rules.attempt import LockFault
from bot.features.locks.text import refusals as lock_refusals

WORDS: dict[Enum, str] = {
    DailyFault.NO_SUCH_DAY: phrase(
        "The first puzzle is #1, from 1 January 2026. Pick that or a later one."
    ),
    DailyFault.FUTURE_DAY: phrase("That day has not come yet. Pick today or an earlier one."),
    DailyFault.SHARED_ALREADY: phrase("You have already shared this one."),
    DailyFault.ALL_SOLVED: phrase("You have finished every past one. `/practice` never runs out."),
    DailyFault.LIVE_DAILY_PASTED: phrase(
        "That is a daily puzzle that people are still playing. "
        "When its day comes for you, `/daily` has hints."
    ),
    DailyFault.OWN_LOCK_PASTED: lock_refusals.WORDS[LockFault.OWN_LOCK_PASTED],
    DailyFault.NO_DISCUSSION: phrase(
        "I cannot open a private thread here. `/setup` tells an admin why."
    ),
    DailyFault.DISCUSSION_CLOSED: phrase(
        "That thread is locked, full or closed to you. Ask a moderator."
    ),
    DailyFault.THREADS_SLOWED: phrase("Discord is slowing new threads here. Try again {when}."),
    DailyFault.NOWHERE_TO_SHARE: phrase(
        "The post's thread is closed to me. Share from another channel."
    ),
}
