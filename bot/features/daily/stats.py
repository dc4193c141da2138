"""The daily and the hard lock in `/stats`: solves, times, the streak and a calendar."""

from functools import partial
from statistics import median

from bot.core.days import Day, date_of, today
from bot.core.language import Language
from bot.core.markdown import stopwatch
from bot.db.database import Transaction
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.rules.streaks import Streak
from bot.features.daily.service.streaks import streak_of
from bot.features.daily.store import history
from bot.features.daily.text.progress import streak_line
from bot.features.locks.rules.puzzle import VARIETIES, Tier
from bot.features.locks.rules.scoring import Solve
from bot.features.locks.text.results import tier_title
from bot.features.stats.parts import Section, StatsPart, StatsRequest, stats_line


async def _read(tx: Transaction, request: StatsRequest) -> Section:
    player, say = request.player, request.say
    day, streak = today(request.now, player.zone), await streak_of(tx, player, request.now)
    dailies = await history.solves(tx, player.user_id, DatedLock.DAILY)
    hard = await history.solves(tx, player.user_id, DatedLock.HARD)
    lines = _lines(say("Dailies"), dailies, say)
    hard_lines = _lines(say("Hard locks"), hard, say) if hard else []
    return Section(
        "\n".join(lines + hard_lines[:1]),
        under_name=streak_line(streak, say),
        drawing=partial(_picture, request, day, dailies, streak) if dailies else None,
        offers=[DatedLock.DAILY] if streak.latest < day else [],
        details=Section("\n".join(hard_lines)) if hard_lines[1:] else None,
    )


def _lines(name: str, solves: list[Solve], say: Language) -> list[str]:
    if not solves:
        return [stats_line(name, say("none solved yet"))]
    on_time = sum(solve.on_time for solve in solves)
    counts = say("{solved:,} solved, {on_time:,} on time", solved=len(solves), on_time=on_time)
    lines = [stats_line(name, counts)]
    for variety in VARIETIES.values():
        if times := [s.duration for s in solves if s.variety is variety and s.duration is not None]:
            best = say("best {best}", best=stopwatch(min(times)))
            typical = say("median {time}", time=stopwatch(int(median(times))))
            lines.append(f"-# {tier_title(variety, say)} · {best} · {typical}")
    return lines


def _picture(
    request: StatsRequest, day: Day, solves: list[Solve], streak: Streak
) -> tuple[bytes, str]:
    from bot.features.daily.text.stats_picture import CALENDAR_WEEKS, Mark, stats_picture

    marks = {date_of(s.day): Mark.SOLVED if s.on_time else Mark.LATE for s in solves}
    marks |= {date_of(frozen): Mark.FROZEN for frozen in streak.frozen}
    times = [
        (date_of(s.day), Tier(s.variety), s.duration) for s in solves if s.duration is not None
    ]
    say = request.say
    alt = say.plural(
        "A calendar of the last {weeks} weeks, with {n} day solved, and a chart of solve times.",
        "A calendar of the last {weeks} weeks, with {n} days solved, and a chart of solve times.",
        sum(solve.day > day - 7 * CALENDAR_WEEKS for solve in solves),
        weeks=CALENDAR_WEEKS,
    )
    return stats_picture(date_of(day), marks, times, request.viewer.theme, say), alt


STATS = StatsPart(paragraph=1, place=1, read=_read)
