"""Rushes in `/stats`: wins in this server, and the best solo scores."""

from bot.core.language import phrase
from bot.db.database import Transaction
from bot.features.leaderboards.store import wins
from bot.features.leaderboards.text.scores import WINS
from bot.features.rush.rules.run import RUSHES
from bot.features.rush.store import runs
from bot.features.stats.parts import PlayLog, Section, StatsPart, StatsRequest, stats_line

SOLO_BESTS_SHOWN = 3


async def _read(tx: Transaction, request: StatsRequest) -> Section:
    user_id, say = request.player.user_id, request.say
    won = await wins.count(tx, RUSHES, request.guild_id, user_id)
    facts = [say(WINS, n=won)] if won else []
    for minutes in await runs.solo_lengths(tx, user_id, SOLO_BESTS_SHOWN):
        best = await runs.solo_best(tx, user_id, minutes)
        # Translators: Their best score in a solo rush of that length.
        facts.append(say("{score} solo in {minutes} min", score=best, minutes=minutes))
    return Section(stats_line(say("Rushes"), *facts))


STATS = StatsPart(paragraph=1, place=3, read=_read)
PLAYS = PlayLog(
    RUSHES,
    phrase("Rushes"),
    """SELECT user_id, starts_at AS played_at FROM rushes JOIN runs USING (rush_id)
       WHERE guild_id = ? AND number > 0""",
)
