"""A page of a leaderboard."""

from collections.abc import Callable
from typing import NamedTuple

from bot.render.podiums import champion
from bot.render.records import MEDALS, absence_words, rating_words, result_words
from bot.render.text import NAME_LENGTH, count, escape, short_date
from bot.rules.boards import (
    ALL_TIME,
    SOLVE_POINTS,
    SPEED_POINTS,
    WRONG_TRY,
    Leaderboard,
    Line,
    Page,
    Period,
    Result,
    Standing,
)
from bot.rules.days import date_of
from bot.rules.lock.kinds import RANKED_ON
from bot.rules.ratings import PROVISIONAL_GAMES, RATED_A_DAY
from bot.rules.time import SECOND


class Wording(NamedTuple):
    title: str
    figures: Callable[[Standing], str]
    scoring: str
    way_in: str


def _points(standing: Standing) -> str:
    return f"{standing.score:,} points"


_POINTS = f"{SOLVE_POINTS} points a solve, and up to {SPEED_POINTS} more for speed without hints."
_SOLVE = "Solve the daily with `/daily`"
WORDING = {
    Leaderboard.DAILY: Wording("Daily", _points, _POINTS, _SOLVE),
    Leaderboard.HARD: Wording(
        "Hard lock", _points, _POINTS, "Solve the hard lock with `/daily lock:hard`"
    ),
    Leaderboard.STREAKS: Wording(
        "Streaks",
        lambda s: f"{count(s.score, 'day')} · best {s.detail}",
        "Days in a row, still running.",
        _SOLVE,
    ),
    Leaderboard.BEST_STREAKS: Wording(
        "Best streaks", lambda s: count(s.score, "day"), "Each player's longest streak.", _SOLVE
    ),
    Leaderboard.DUELS: Wording(
        "Duels",
        lambda s: rating_words(s.score, s.detail),
        f"By rating, provisional for {PROVISIONAL_GAMES} games. "
        f"A pair's first {RATED_A_DAY} duels a day are rated.",
        "Challenge a friend with `/duel`",
    ),
    Leaderboard.ROUNDS: Wording(
        "Rounds",
        lambda s: count(s.score, "win"),
        "Wins in races of two or more.",
        "Win a race with `/round`",
    ),
    Leaderboard.RUSHES: Wording(
        "Rushes", lambda s: count(s.score, "win"), "Wins among two or more.", "Win a `/rush`"
    ),
}
PERIODS = {period: period.capitalize() for period in Period} | {
    Period.WEEK: "This week",
    Period.MONTH: "This month",
}


def heading(page: Page) -> str:
    name, facts = WORDING[page.board].title, []
    if page.board.has_periods:
        name += f" · #{page.day}" if page.day else f" · {PERIODS[page.period]}"
    if page.span != ALL_TIME:
        facts.append(" to ".join(short_date(date_of(day)) for day in sorted(set(page.span))))
    if page.is_open:
        facts.append("not closed yet")
    if page.players:
        facts.append(count(page.players, "player"))
    if page.pages > 1:
        facts.append(f"page {page.number + 1:,} of {page.pages:,}")
    lines = f"### 🏆 {name}", f"-# {' · '.join(facts)}" * bool(facts), champion(page.podium)
    return "\n".join(filter(None, lines))


def rows(page: Page) -> str:
    shown = [_row(line, own=line == page.own) for line in page.lines]
    if not shown:
        past = page.day or (page.board.has_periods and page.period.is_past)
        way_in = WORDING[page.board].way_in
        empty = f"Nobody is here{'' if past else ' yet'}. {way_in} to get on the leaderboard."
        shown = ["Nobody is listed." if page.absence else empty]
    if page.own and page.own not in page.lines:
        own = _row(page.own, own=True)
        shown = [own, "⋯", *shown] if page.own.rank < page.lines[0].rank else [*shown, "⋯", own]
    if page.ended and isinstance(best := page.ended.entry, Standing):
        name = escape(page.ended.name, NAME_LENGTH)
        shown.append(f"`–` **{name}** · streak ended · best {best.score}")
    if page.absence:
        shown.append(absence_words(page.absence))
    return "\n".join(shown)


def _row(line: Line, *, own: bool) -> str:
    entry, name = line.entry, escape(line.name, NAME_LENGTH)
    figures = (
        result_words(entry) if isinstance(entry, Result) else WORDING[entry.board].figures(entry)
    )
    medal = f" {MEDALS[line.rank - 1]}" if line.rank <= len(MEDALS) else ""
    return f"`{line.rank}` {f'**{name}**' if own else name}{medal} · {figures}"


def scoring(page: Page, *, timed: bool) -> str:
    if page.board not in RANKED_ON:
        rule = WORDING[page.board].scoring
    elif page.span.first != page.span.last:
        rule = WORDING[page.board].scoring if timed else f"{SOLVE_POINTS} points a solve."
    elif timed:
        rule = f"Solves without hints rank first. Times include {WRONG_TRY // SECOND}s a wrong try."
    else:
        rule = "Solves without hints rank first, then the fewest tries."
    return f"-# {rule} Ties go to whoever got there first."
