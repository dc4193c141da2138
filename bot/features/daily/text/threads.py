"""The words for the threads in which a lock is discussed and shared."""

from bot.core.days import Day
from bot.core.language import Language, phrase
from bot.features.daily.rules.dated_locks import title
from bot.features.locks.rules.attempt import Attempt

# Translators: They have been added to a private thread.
ADDED = phrase("You are in. Only those who have finished this lock can join.")
COPY_FROM_A_DM = phrase("Copy this to a friend, or share from a server.")
SHARED = phrase("Shared in the thread on the daily post.")


def discussion_name(attempt: Attempt, say: Language) -> str:
    # Translators: A thread's name, at most 100 characters. {lock} is a title: "Hard lock #61".
    return say("{lock}: spoilers", lock=title(attempt, say))


def welcome(attempt: Attempt, say: Language) -> str:
    # Translators: {lock} is a title, such as "Hard lock #61". Quote it if it would take a case.
    return say(
        "Everyone here has finished **{lock}**. Please spoil no other lock.",
        lock=title(attempt, say),
    )


def shares_name(day: Day, say: Language) -> str:
    # Translators: A thread's name, at most 100 characters. {day} is the puzzle's number.
    return say("Results #{day}", day=day)
