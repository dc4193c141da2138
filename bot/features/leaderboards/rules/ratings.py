"""Ratings of players and of locks, by openskill's Plackett-Luce model."""

import math
from enum import StrEnum

from msgspec import Struct

PROVISIONAL_GAMES = 10

_MU, _SIGMA, _BETA = 25.0, 25 / 3, 25 / 6  # openskill's usual skill, uncertainty and luck
_POINTS = 1000 / _MU  # to each unit of `mu`


class Outcome(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"

    @property
    def for_the_other(self) -> "Outcome":
        return {Outcome.WIN: Outcome.LOSS, Outcome.LOSS: Outcome.WIN}.get(self, self)


class Rating(Struct, frozen=True):
    mu: float = _MU
    sigma: float = _SIGMA
    games: int = 0

    @property
    def points(self) -> int:
        """The rating that players see, which starts at 1,000.

        It ignores the uncertainty, `sigma`, so that a win never lowers it.
        """
        return round(self.mu * 1000 / _MU)


def at_points(points: float, doubt: float) -> Rating:
    """A rating that is estimated at so many points, give or take `doubt`."""
    return Rating(points / _POINTS, doubt / _POINTS)


def opponent_for(player: Rating, doubt: float, expected: float) -> float:
    """The `mu` of an opponent against whom the player can expect this score, from 0 to 1."""
    spread = math.sqrt(player.sigma**2 + (doubt / _POINTS) ** 2 + 2 * _BETA**2)
    return player.mu - spread * math.log(expected / (1 - expected))


def rate(player: Rating, opponent: Rating, outcome: Outcome) -> Rating:
    from openskill.models import PlackettLuce

    model = PlackettLuce(_MU, _SIGMA, _BETA)
    ranks = {Outcome.WIN: [1.0, 2.0], Outcome.DRAW: [1.0, 1.0], Outcome.LOSS: [2.0, 1.0]}[outcome]
    teams = [[model.rating(side.mu, side.sigma)] for side in (player, opponent)]
    [rated], _ = model.rate(teams, ranks=ranks)
    return Rating(rated.mu, rated.sigma, player.games + 1)
