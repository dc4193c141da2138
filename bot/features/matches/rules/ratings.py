"""Which duels are rated, and how one ended for each side."""

from bot.features.leaderboards.rules.ratings import Outcome

RATED_PER_DAY = 3  # duels for each pair, so that two friends cannot inflate a rating


def outcome_for(user_id: int, winner_id: int | None) -> Outcome:
    if winner_id is None:
        return Outcome.DRAW
    return Outcome.WIN if winner_id == user_id else Outcome.LOSS
