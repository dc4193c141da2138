"""Duel ratings, by openskill's Plackett-Luce model."""

from dataclasses import dataclass
from enum import StrEnum

from openskill.models import PlackettLuce

PROVISIONAL_GAMES = 10
RATED_PER_DAY = 3  # duels for each pair, so that two friends cannot inflate a rating

_MODEL = PlackettLuce()


class Outcome(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


@dataclass(frozen=True, slots=True)
class Rating:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0

    @property
    def points(self) -> int:
        """The rating that players see, which starts at 1,000.

        It ignores the uncertainty, `sigma`, so that a win never lowers it.
        """
        return round(self.mu * 1000 / _MODEL.mu)


def outcome_for(user_id: int, winner_id: int | None) -> Outcome:
    if winner_id is None:
        return Outcome.DRAW
    return Outcome.WIN if winner_id == user_id else Outcome.LOSS


def rate(player: Rating, opponent: Rating, outcome: Outcome) -> Rating:
    ranks = {Outcome.WIN: [1.0, 2.0], Outcome.DRAW: [1.0, 1.0], Outcome.LOSS: [2.0, 1.0]}[outcome]
    teams = [[_MODEL.rating(side.mu, side.sigma)] for side in (player, opponent)]
    [rated], _ = _MODEL.rate(teams, ranks=ranks)
    return Rating(rated.mu, rated.sigma, player.games + 1)
