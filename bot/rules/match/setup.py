"""What is agreed before a match begins."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.rules.breaker.strategies import Level
from bot.rules.breaker.variants import Variant
from bot.rules.themes import Theme
from bot.rules.time import DAY, HOUR, MINUTE, Duration

Seat = int
HOST: Seat = 0  # whoever opened the match
GUEST: Seat = 1  # the other side of a duel
COMPUTER: Seat = -1

MOST_PLAYERS = 25
MOST_OPEN_GAMES = 10


class Mode(StrEnum):
    DUEL = "duel"
    RACE = "race"
    COOP = "coop"
    HOSTED = "hosted"
    VERSUS = "versus"  # a duel with the computer
    SOLO = "solo"

    @property
    def is_round(self) -> bool:
        return self in (Mode.RACE, Mode.COOP, Mode.HOSTED)

    @property
    def is_race(self) -> bool:
        return self in (Mode.RACE, Mode.HOSTED)

    @property
    def is_two_sided(self) -> bool:
        return self in (Mode.DUEL, Mode.VERSUS)


class Pace(StrEnum):
    LIVE = "live"
    RELAXED = "relaxed"

    @property
    def a_move(self) -> Duration:
        return 5 * MINUTE if self is Pace.LIVE else DAY

    @property
    def notice(self) -> Duration:
        """How long before a forfeit its warning comes."""
        return MINUTE if self is Pace.LIVE else 4 * HOUR

    @property
    def to_gather(self) -> Duration:
        """How long a challenge or a lobby waits."""
        return 15 * MINUTE if self is Pace.LIVE else DAY


class Score(NamedTuple):
    """The running score of a series of rematches."""

    host: int = 0
    other: int = 0
    draws: int = 0


@dataclass(frozen=True, slots=True)
class Setup:
    mode: Mode
    variant: Variant
    pace: Pace
    theme: Theme
    level: Level = Level.MEDIUM
    coach: bool = False
    earlier: Score = Score()  # noqa: RUF009 (a tuple, so safe to share)
