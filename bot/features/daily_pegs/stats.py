"""The daily Code Breaker in `/stats`: how many guesses each one took."""

from collections import Counter

from bot.core.days import ALL_TIME
from bot.db.database import Transaction
from bot.features.daily_pegs import store
from bot.features.stats.parts import Section, StatsPart, StatsRequest, stats_line

_LONGEST_BAR = 12


async def _read(tx: Transaction, request: StatsRequest) -> Section:
    attempts, say = await store.within(tx, request.player.user_id, ALL_TIME), request.say
    counted = [each for each in attempts if each.finished_at and each.on_time_at(each.finished_at)]
    if not counted:
        return Section("")
    spread = Counter(len(each.guesses) for each in counted if each.solved_at)
    cracked = say.plural(
        "{n} of {games} cracked", "{n} of {games} cracked", spread.total(), games=len(counted)
    )
    lines = [stats_line(say("Code Breaker"), cracked)]
    for guesses in range(min(spread, default=1), max(spread, default=0) + 1):
        bar = "▇" * -(-_LONGEST_BAR * spread[guesses] // max(spread.values()))
        label = say.plural("{n} guess", "{n} guesses", guesses)
        lines.append(f"-# {label} `{bar:{_LONGEST_BAR}}` {say.number(spread[guesses])}")
    return Section("\n".join(lines))


STATS = StatsPart(paragraph=2, place=0, read=_read)
