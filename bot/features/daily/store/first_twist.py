"""The date from which an install's hard locks have twists.

Dates from before an upgrade keep the plain locks that they had, whether or not those were stored.
"""

from bot.core.days import Day
from bot.db import facts
from bot.db.database import Transaction

_NAME = "first_twist_day"


async def settle(tx: Transaction, day: Day) -> None:
    """Has twists begin on this date, unless their first is settled already."""
    if await facts.get(tx, _NAME) is None:
        await facts.put(tx, _NAME, str(day))


async def has_come(tx: Transaction, day: Day) -> bool:
    first = await facts.get(tx, _NAME)
    return first is not None and day >= int(first)
