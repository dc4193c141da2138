"""The order of a rush's locks, and what each scores."""

from bot.features.locks.rules.puzzle import Tier

POINTS = {Tier.EASY: 1, Tier.MEDIUM: 2, Tier.HARD: 4, Tier.EXPERT: 8}


def tiers(minutes: int) -> list[Tier]:
    """The tier of each lock in a rush: more than anyone can solve, even at twenty seconds each."""
    climb = [tier for tier in (Tier.EASY, Tier.MEDIUM, Tier.HARD) for _ in range(2 + minutes // 4)]
    return climb + [Tier.EXPERT] * (3 * minutes + 3 - len(climb))
