"""A player's record, in words and as a picture."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from bot.core.days import date_of
from bot.core.language import Language
from bot.core.markdown import escape, stopwatch
from bot.features.daily.text.streaks import streak_line
from bot.features.leaderboards.text.podiums import titles
from bot.features.leaderboards.text.records import WINS
from bot.features.locks.rules.puzzle import Tier
from bot.features.locks.text.results import TIERS, tier_title
from bot.features.matches.rules.ratings import Outcome
from bot.features.matches.text.ratings import rating_words
from bot.features.stats.picture import CALENDAR_WEEKS, Mark, stats_picture
from bot.features.stats.rules import Solve, Stats

SOLO_BESTS_SHOWN = 3


def heading(stats: Stats, say: Language) -> str:
    name = f"### 📊 {escape(stats.name)}"
    return "\n".join(
        filter(None, (name, streak_line(stats.streak, say), titles(stats.titles, say)))
    )


def picture(stats: Stats, say: Language) -> tuple[bytes, str]:
    marks = {date_of(s.day): Mark.SOLVED if s.on_time else Mark.LATE for s in stats.solves}
    marks |= {date_of(day): Mark.FROZEN for day in stats.streak.frozen}
    times = [(date_of(s.day), s.tier, s.duration) for s in stats.solves if s.duration is not None]
    alt = say.plural(
        "A calendar of the last {weeks} weeks, with {n} day solved, and a chart of solve times.",
        "A calendar of the last {weeks} weeks, with {n} days solved, and a chart of solve times.",
        sum(solve.day > stats.today - 7 * CALENDAR_WEEKS for solve in stats.solves),
        weeks=CALENDAR_WEEKS,
    )
    return stats_picture(date_of(stats.today), marks, times, stats.theme, say), alt


def locks(stats: Stats, say: Language) -> str:
    dailies, bests = say("Dailies"), stats.practice_bests
    practice = [f"{say(TIERS[tier])} {stopwatch(bests[tier])}" for tier in Tier if tier in bests]
    rushes = [say(WINS, n=stats.rush_wins)] * bool(stats.rush_wins) + [
        # Translators: Their best score in a solo rush of that length.
        say("{score} solo in {minutes} min", score=best, minutes=minutes)
        for minutes, best in [*stats.solo_bests.items()][:SOLO_BESTS_SHOWN]
    ]
    lines = (
        _dated(dailies, stats.solves, stats, say) or _line(dailies, say("none solved yet")),
        _dated(say("Hard locks"), stats.hard_solves, stats, say),
        _line(say("Practice bests"), *practice),
        _line(say("Rushes"), *rushes),
    )
    return "\n".join(filter(None, lines))


def _line(name: str, *facts: str) -> str:
    return " · ".join([f"**{name}**", *facts]) if facts else ""


def _dated(name: str, solves: Sequence[Solve], stats: Stats, say: Language) -> str:
    if not solves:
        return ""
    on_time, tiers = sum(solve.on_time for solve in solves), {solve.tier for solve in solves}
    tally = say("{solved:,} solved, {on_time:,} on time", solved=len(solves), on_time=on_time)
    lines = [_line(name, tally)]
    for tier in Tier:
        if tier in tiers and (times := stats.times(tier)):
            best = say("best {best}", best=stopwatch(min(times)))
            middle = say("median {time}", time=stopwatch(int(median(times))))
            lines.append(f"{tier_title(tier, say)} · {best} · {middle}")
    return "\n".join(lines)


def duels(stats: Stats, say: Language) -> str:
    lines = []
    if stats.duels:
        rating = rating_words(stats.rating.points, stats.rating.games, say)
        lines += [
            _line(say("Duels"), _record(stats.duels, say)),
            say("Rating {rating}", rating=rating),
        ]
    if stats.against_viewer:
        lines.append(f"{say('Against you')} · {_record(stats.against_viewer, say)}")
    if stats.round_wins:
        lines.append(_line(say("Rounds"), say(WINS, n=stats.round_wins)))
    return "\n".join(lines)


def _record(tally: Counter[Outcome], say: Language) -> str:
    won, drawn, lost = tally[Outcome.WIN], tally[Outcome.DRAW], tally[Outcome.LOSS]
    return say("{won} won, {drawn} drawn, {lost} lost", won=won, drawn=drawn, lost=lost)
