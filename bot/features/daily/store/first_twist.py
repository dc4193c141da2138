"""The date from which an install's hard locks have twists.

Dates from before an upgrade keep the plain locks that they had, whether or not those were stored.
"""

from bot.core.days import ALL_TIME, Day
from bot.db import facts
from bot.db.database import Transaction

_NAME = "first_twist_day"


async def settle(tx: Transaction, day: Day) -> None:
    """Has twists begin on this date, unless their first is settled already."""
    if await facts.get(tx, _NAME) is None:
        await facts.put(tx, _NAME, str(day))


async def days(tx: Transaction) -> range:
    """The dates whose hard locks follow the week of twists."""
    first = await facts.get(tx, _NAME)
    return range(0) if first is None else range(int(first), ALL_TIME.last)
