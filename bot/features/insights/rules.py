"""A month of a server's players, as counts."""

from typing import NamedTuple

from bot.core.days import Day
from bot.core.time import Instant

DAYS = 30


class Insights(NamedTuple):
    counted_at: Instant
    last_day: Day
    players: list[int]  # on each day
    newcomers: list[int]  # those of them who had never played in this server
    total: int  # different players
    games: dict[str, int]  # the same for each game, by its name
