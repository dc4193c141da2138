"""A duel rating, in the same words wherever it appears."""

from bot.core.language import Language
from bot.features.matches.rules.ratings import PROVISIONAL_GAMES


def rating_words(points: int, games: int, say: Language) -> str:
    if games < PROVISIONAL_GAMES:
        return say("{rating} (provisional)", rating=points)
    return str(points)
