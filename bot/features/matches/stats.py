"""Duels and rounds in `/stats`. Both are counted for each server."""

from collections import Counter

from bot.core.language import Language, phrase
from bot.db.database import Transaction
from bot.features.leaderboards.rules.ratings import Outcome
from bot.features.leaderboards.store import wins
from bot.features.leaderboards.text.scores import WINS, rating_words
from bot.features.matches.rules.setup import ROUNDS
from bot.features.matches.store import duels
from bot.features.stats.parts import PlayLog, Section, StatsPart, StatsRequest, stats_line


async def _read(tx: Transaction, request: StatsRequest) -> Section:
    user_id, guild_id, say = request.player.user_id, request.guild_id, request.say
    if guild_id is None:
        return Section("")
    lines = []
    if outcomes := await duels.record(tx, user_id, guild_id):
        rating = await duels.rating(tx, user_id, guild_id)
        lines.append(stats_line(say("Duels"), _record(outcomes, say)))
        lines.append(say("Rating {rating}", rating=rating_words(rating.points, rating.games, say)))
    if outcomes := await duels.record(tx, user_id, guild_id, against=request.viewer.user_id):
        lines.append(f"{say('Against you')} · {_record(outcomes, say)}")
    if won := await wins.count(tx, ROUNDS, guild_id, user_id):
        lines.append(stats_line(say("Rounds"), say(WINS, n=won)))
    return Section("\n".join(lines))


def _record(outcomes: Counter[Outcome], say: Language) -> str:
    won, drawn, lost = outcomes[Outcome.WIN], outcomes[Outcome.DRAW], outcomes[Outcome.LOSS]
    return say("{won} won, {drawn} drawn, {lost} lost", won=won, drawn=drawn, lost=lost)


STATS = StatsPart(paragraph=2, place=1, read=_read)
PLAYS = PlayLog(
    "matches",
    phrase("Duels and rounds"),
    """SELECT user_id, used_at AS played_at FROM matches JOIN seats USING (match_id)
       WHERE guild_id = ? AND user_id IS NOT NULL AND used_at > 0""",
)
