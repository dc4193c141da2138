"""Practice locks in `/stats`."""

from bot.core.markdown import stopwatch
from bot.db.database import Transaction
from bot.features.locks.rules.puzzle import VARIETIES
from bot.features.locks.store import attempts
from bot.features.locks.text.results import VARIETY_NAMES
from bot.features.stats.parts import Section, StatsPart, StatsRequest, stats_line


async def _read(tx: Transaction, request: StatsRequest) -> Section:
    bests, say = await attempts.practice_bests(tx, request.player.user_id), request.say
    played = (variety for variety in VARIETIES.values() if variety in bests)
    facts = [f"{say(VARIETY_NAMES[variety])} {stopwatch(bests[variety])}" for variety in played]
    return Section(
        "", details=Section(stats_line(say("Practice bests"), *facts)) if facts else None
    )


STATS = StatsPart(paragraph=1, place=2, read=_read)
