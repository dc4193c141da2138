"""A player's record, in words and as a picture."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from bot.render.pictures.stats import CALENDAR_WEEKS, Mark, stats_picture
from bot.render.podiums import titles
from bot.render.records import rating_words, streak_line
from bot.render.text import count, escape, stopwatch
from bot.rules.days import date_of
from bot.rules.lock.puzzle import Tier
from bot.rules.ratings import Outcome
from bot.rules.stats import Solve, Stats


def heading(stats: Stats) -> str:
    lines = f"### 📊 {escape(stats.name)}", streak_line(stats.streak), titles(stats.titles)
    return "\n".join(filter(None, lines))


def picture(stats: Stats) -> tuple[bytes, str]:
    marks = {date_of(s.day): Mark.SOLVED if s.on_time else Mark.LATE for s in stats.solves}
    marks |= {date_of(day): Mark.FROZEN for day in stats.streak.frozen}
    times = [(date_of(s.day), s.tier, s.duration) for s in stats.solves if s.duration is not None]
    lately = sum(solve.day > stats.today - 7 * CALENDAR_WEEKS for solve in stats.solves)
    alt = (
        f"A calendar of the last {CALENDAR_WEEKS} weeks, with {count(lately, 'day')} solved, "
        "and a chart of solve times."
    )
    return stats_picture(date_of(stats.today), marks, times, stats.theme), alt


def locks(stats: Stats) -> str:
    lines = [_dated("Dailies", stats.solves, stats) or "**Dailies** · none solved yet"]
    lines += filter(None, [_dated("Hard locks", stats.hard_solves, stats)])
    if bests := stats.practice_bests:
        figures = (f"{tier} {stopwatch(bests[tier])}" for tier in Tier if tier in bests)
        lines.append(f"**Practice bests** · {' · '.join(figures)}")
    facts = [count(stats.rush_wins, "win")] * bool(stats.rush_wins)
    facts += [f"{best} solo in {minutes} min" for minutes, best in stats.solo_bests.items()][:3]
    if facts:
        lines.append(f"**Rushes** · {' · '.join(facts)}")
    return "\n".join(lines)


def _dated(name: str, solves: Sequence[Solve], stats: Stats) -> str:
    on_time, tiers = sum(solve.on_time for solve in solves), {solve.tier for solve in solves}
    lines = [f"**{name}** · {len(solves):,} solved, {on_time:,} on time"] if solves else []
    for tier in Tier:
        if tier in tiers and (times := stats.times(tier)):
            best, middle = stopwatch(min(times)), stopwatch(int(median(times)))
            lines.append(f"{tier.capitalize()} · best {best} · median {middle}")
    return "\n".join(lines)


def duels(stats: Stats) -> str:
    lines = []
    if stats.duels:
        lines.append(f"**Duels** · {_record(stats.duels)}")
        lines.append(f"Rating {rating_words(stats.rating.points, stats.rating.games)}")
    if stats.against_viewer:
        lines.append(f"Against you · {_record(stats.against_viewer)}")
    return "\n".join(lines)


def _record(tally: Counter[Outcome]) -> str:
    return f"{tally[Outcome.WIN]} won, {tally[Outcome.DRAW]} drawn, {tally[Outcome.LOSS]} lost"
