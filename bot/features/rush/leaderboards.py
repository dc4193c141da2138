"""The leaderboard of rushes won."""

from bot.core.language import phrase
from bot.features.leaderboards.leaderboard import Basis, Leaderboard
from bot.features.leaderboards.text.scores import WINS, score_in
from bot.features.rush.rules.run import RUSHES

LEADERBOARDS = [
    Leaderboard(
        name=RUSHES,
        basis=Basis.WINS,
        title=phrase("Rushes"),
        how_to_join=phrase("Win a `/rush` to get on the leaderboard."),
        scoring=lambda _, say: say("Wins among two or more who scored."),
        standing_words=score_in(WINS),
    )
]
