"""The demo's players, and their habits."""

from typing import NamedTuple

from bot.features.locks.rules.puzzle import Tier
from bot.features.pegs.rules.strategies import Level

SLOWER = {Tier.EASY: 1, Tier.MEDIUM: 1.8, Tier.HARD: 3, Tier.EXPERT: 4.5}  # times an easy lock


class Character(NamedTuple):
    name: str
    seconds: int  # a usual time for an easy lock
    slips: float  # the chance of each further wrong try, and half that of a hint
    turns_up: float  # the chance of playing on any day
    level: Level  # how well they play Code Breaker


# The visitor starts as the first, who is also the server's admin.
CAST = (
    Character("Otter", seconds=70, slips=0.25, turns_up=1.0, level=Level.MEDIUM),
    Character("Badger", seconds=95, slips=0.15, turns_up=0.95, level=Level.HARD),
    Character("Heron", seconds=45, slips=0.2, turns_up=0.85, level=Level.MEDIUM),
    Character("Puffin", seconds=60, slips=0.5, turns_up=0.7, level=Level.EASY),
    Character("Wombat", seconds=150, slips=0.4, turns_up=0.8, level=Level.MEDIUM),
    Character("Newt", seconds=110, slips=0.35, turns_up=0.5, level=Level.EASY),
)
NEWCOMER = "Newcomer"  # who has never played
