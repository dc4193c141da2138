"""The leaderboard of practice ratings."""

from bot.core.language import phrase
from bot.db.database import Transaction
from bot.features.leaderboards.leaderboard import Basis, GroupLookup, GroupRanking, Leaderboard
from bot.features.leaderboards.rules.leaderboards import Standing
from bot.features.leaderboards.rules.ratings import PROVISIONAL_GAMES
from bot.features.rated import store
from bot.features.rated.rules.games import PRACTICE_RATINGS
from bot.features.rated.service import standing


async def _entry_in_group(tx: Transaction, lookup: GroupLookup) -> Standing | None:
    rating, rated_at, _ = await store.player(tx, lookup.member.player.user_id)
    return standing(rating, rated_at)


LEADERBOARD = Leaderboard(
    name=PRACTICE_RATINGS,
    basis=Basis.SCORE,
    title=phrase("Practice", "a leaderboard"),
    how_to_join=phrase("Play ten rated locks with `/practice` to get on the leaderboard."),
    scoring=lambda _, say: say("By rating, after {games} rated locks.", games=PROVISIONAL_GAMES),
    standing_words=lambda line, say: say.number(line.score),
)
GROUP_RANKING = GroupRanking(LEADERBOARD, _entry_in_group)
