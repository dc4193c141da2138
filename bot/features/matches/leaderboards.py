"""The leaderboards of duel ratings and of races won."""

from bot.core.language import Language, phrase
from bot.features.leaderboards.leaderboard import Basis, Leaderboard
from bot.features.leaderboards.rules.leaderboards import Page
from bot.features.leaderboards.text.scores import WINS, score_in
from bot.features.matches.rules.ratings import PROVISIONAL_GAMES, RATED_PER_DAY
from bot.features.matches.rules.setup import DUELS, ROUNDS
from bot.features.matches.text.scores import rating_words


def _how_duels_are_rated(_: Page, say: Language) -> str:
    return say(
        "By rating, provisional for {games} games. A pair's first {duels} duels a day are rated.",
        games=PROVISIONAL_GAMES,
        duels=RATED_PER_DAY,
    )


LEADERBOARDS = [
    Leaderboard(
        name=DUELS,
        basis=Basis.SCORE,
        title=phrase("Duels"),
        how_to_join=phrase("Challenge a friend with `/duel` to get on the leaderboard."),
        scoring=_how_duels_are_rated,
        standing_words=lambda standing, say: rating_words(standing.score, standing.detail, say),
    ),
    Leaderboard(
        name=ROUNDS,
        basis=Basis.WINS,
        title=phrase("Rounds"),
        how_to_join=phrase("Win a race with `/round` to get on the leaderboard."),
        scoring=lambda _, say: say("Wins in races of two or more."),
        standing_words=score_in(WINS),
    ),
]
