"""What is chosen before a match begins: its mode, variant, pace and the rest."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from bot.core.themes import Theme
from bot.core.time import DAY, HOUR, MINUTE, Duration
from bot.features.pegs.rules.strategies import Level
from bot.features.pegs.rules.variants import Variant

Seat = int
HOST: Seat = 0  # whoever opened the match
GUEST: Seat = 1  # the other side of a duel
COMPUTER: Seat = -1

MOST_PLAYERS = 25
MOST_OPEN_GAMES = 10

DUELS, ROUNDS = "duels", "rounds"  # the names of their leaderboards


class Mode(StrEnum):
    DUEL = "duel"
    RACE = "race"
    COOP = "coop"
    HOSTED = "hosted"
    VERSUS = "versus"  # a duel with the computer
    SOLO = "solo"

    @property
    def is_round(self) -> bool:
        """Whether players gather in a lobby, as `/round` has them do."""
        return _TRAITS[self].is_round

    @property
    def is_race(self) -> bool:
        """Whether each player has a board of their own, for one shared secret."""
        return _TRAITS[self].is_race

    @property
    def makers(self) -> tuple[Seat, ...]:
        """The people who set a secret."""
        return _TRAITS[self].makers

    @property
    def rival(self) -> Seat | None:
        """Who cracks the host's secret while the host cracks theirs."""
        return _TRAITS[self].rival

    @property
    def leaderboard(self) -> str | None:
        return _TRAITS[self].leaderboard

    @property
    def is_two_sided(self) -> bool:
        """Whether two sides crack each other's secrets."""
        return self.rival is not None

    @property
    def has_one_board(self) -> bool:
        return not (self.is_two_sided or self.is_race)

    @property
    def is_against_computer(self) -> bool:
        """Whether one person plays alone, so that nobody waits for their moves."""
        return not self.is_round and self.rival != GUEST


class _Traits(NamedTuple):
    makers: tuple[Seat, ...] = ()
    rival: Seat | None = None
    is_round: bool = False
    is_race: bool = False
    leaderboard: str | None = None


_TRAITS = {
    Mode.DUEL: _Traits((HOST, GUEST), GUEST, leaderboard=DUELS),
    Mode.RACE: _Traits(is_round=True, is_race=True, leaderboard=ROUNDS),
    Mode.COOP: _Traits(is_round=True),
    Mode.HOSTED: _Traits((HOST,), is_round=True, is_race=True, leaderboard=ROUNDS),
    Mode.VERSUS: _Traits((HOST,), COMPUTER),
    Mode.SOLO: _Traits(),
}


class Pace(StrEnum):
    LIVE = "live"
    RELAXED = "relaxed"
    SLOW = "slow"

    @property
    def move_time(self) -> Duration:
        return {Pace.LIVE: 5 * MINUTE, Pace.RELAXED: DAY, Pace.SLOW: 3 * DAY}[self]

    @property
    def last_warning(self) -> Duration:
        """How long before a forfeit its last warning comes."""
        return {Pace.LIVE: MINUTE, Pace.RELAXED: 4 * HOUR, Pace.SLOW: 12 * HOUR}[self]

    @property
    def first_warning(self) -> Duration | None:
        """How long before a forfeit the first warning comes, if there are two.

        It is far enough from the last that nobody sleeps through both.
        """
        return {Pace.RELAXED: 12 * HOUR, Pace.SLOW: DAY}.get(self)

    @property
    def joining_time(self) -> Duration:
        """How long a challenge or a lobby waits."""
        return max(15 * MINUTE, self.move_time)


class Score(NamedTuple):
    """The running score of a series. With no rival, the sides are cracked and not cracked."""

    host: int = 0
    other: int = 0
    draws: int = 0


class Setup(Struct, frozen=True):
    mode: Mode
    variant: Variant
    pace: Pace
    theme: Theme
    level: Level = Level.MEDIUM
    coach: bool = False
    # The series' score before this match.
    earlier: Score = Score()
