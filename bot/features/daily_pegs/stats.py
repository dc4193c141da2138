"""The daily Code Breaker in `/stats`: how many guesses each one took."""

from collections import Counter

from bot.db.database import Transaction
from bot.features.daily_pegs import store
from bot.features.stats.parts import Section, StatsPart, StatsRequest, stats_line

_LONGEST_BAR = 12


async def _read(tx: Transaction, request: StatsRequest) -> Section:
    counted, say = await store.guesses_taken(tx, request.player.user_id), request.say
    if not counted:
        return Section("")
    spread = Counter(filter(None, counted))
    cracked = say.plural(
        "{n} of {games} cracked", "{n} of {games} cracked", spread.total(), games=len(counted)
    )
    lines = [stats_line(say("Code Breaker"), cracked)]
    for guesses in range(min(spread, default=1), max(spread, default=0) + 1):
        bar = "▇" * -(-_LONGEST_BAR * spread[guesses] // max(spread.values()))
        label = say.plural("{n} guess", "{n} guesses", guesses)
        lines.append(f"-# {label} `{bar:{_LONGEST_BAR}}` {say.number(spread[guesses])}")
    return Section(lines[0], details=Section("\n".join(lines)) if spread else None)


STATS = StatsPart(paragraph=2, place=0, read=_read)
