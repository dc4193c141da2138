"""The threads in which a lock is discussed and shared."""

from bot.render.lock.board import title
from bot.rules.days import Day
from bot.rules.lock.attempt import Attempt

ADDED = "You are in. Only those who have finished this lock can join."
SHARED = "Shared in the thread on the daily post."


def discussion_name(lock: Attempt) -> str:
    return f"{title(lock)}: spoilers"


def welcome(lock: Attempt) -> str:
    return f"Everyone here has finished **{title(lock)}**. Please spoil no other lock."


def shares_name(day: Day) -> str:
    return f"Results #{day}"
