"""A page of a leaderboard."""

from collections.abc import Callable
from typing import NamedTuple

from bot.core.days import date_of
from bot.core.language import ENGLISH, Language, phrase
from bot.core.markdown import NAME_LENGTH, escape, sentences, short_date
from bot.core.spans import ALL_TIME
from bot.core.time import MINUTE, SECOND
from bot.features.leaderboards.rules.leaderboards import (
    Leaderboard,
    Line,
    Page,
    Period,
    Result,
    Standing,
)
from bot.features.leaderboards.text.podiums import TIES, champion
from bot.features.leaderboards.text.records import DAYS, MEDALS, POINTS, WINS, absence_words
from bot.features.locks.rules.kinds import RANKED_ON
from bot.features.locks.rules.scoring import SOLVE_POINTS, SPEED_POINTS, WRONG_TRY, hint_cost
from bot.features.locks.text.results import result_words
from bot.features.matches.rules.ratings import PROVISIONAL_GAMES, RATED_A_DAY
from bot.features.matches.text.ratings import rating_words


class Wording(NamedTuple):
    title: str
    figures: Callable[..., str]  # of a standing, in a language
    scoring: str
    way_in: str


def _counting(noun: str) -> Callable[..., str]:
    return lambda standing, say=ENGLISH: say(noun, n=standing.score)


def _streak(standing: Standing, say: Language) -> str:
    return f"{say(DAYS, n=standing.score)} · {say('best {best}', best=standing.detail)}"


def _rating(standing: Standing, say: Language) -> str:
    return rating_words(standing.score, standing.detail, say)


_FIGURES = {
    "points": SOLVE_POINTS,
    "bonus": SPEED_POINTS,
    "games": PROVISIONAL_GAMES,
    "duels": RATED_A_DAY,
}
_TIMED = phrase("{points} points a solve, and up to {bonus} more for speed.")
_SOLVE = phrase("Solve the daily with `/daily` to get on the leaderboard.")
WORDING = {
    Leaderboard.DAILY: Wording(phrase("Daily", "a leaderboard"), _counting(POINTS), _TIMED, _SOLVE),
    Leaderboard.HARD: Wording(
        phrase("Hard lock"),
        _counting(POINTS),
        _TIMED,
        phrase("Solve the hard lock with `/daily lock:hard` to get on the leaderboard."),
    ),
    Leaderboard.STREAKS: Wording(
        phrase("Streaks"), _streak, phrase("Days in a row, still running."), _SOLVE
    ),
    Leaderboard.BEST_STREAKS: Wording(
        phrase("Best streaks"), _counting(DAYS), phrase("Each player's longest streak."), _SOLVE
    ),
    Leaderboard.DUELS: Wording(
        phrase("Duels"),
        _rating,
        phrase(
            "By rating, provisional for {games} games. "
            "A pair's first {duels} duels a day are rated."
        ),
        phrase("Challenge a friend with `/duel` to get on the leaderboard."),
    ),
    Leaderboard.ROUNDS: Wording(
        phrase("Rounds"),
        _counting(WINS),
        phrase("Wins in races of two or more."),
        phrase("Win a race with `/round` to get on the leaderboard."),
    ),
    Leaderboard.RUSHES: Wording(
        phrase("Rushes"),
        _counting(WINS),
        phrase("Wins among two or more who scored."),
        phrase("Win a `/rush` to get on the leaderboard."),
    ),
}
PERIODS = {
    Period.TODAY: phrase("Today"),
    Period.YESTERDAY: phrase("Yesterday"),
    Period.WEEK: phrase("This week"),
    Period.LAST_WEEK: phrase("Last week"),
    Period.MONTH: phrase("This month"),
    Period.LAST_MONTH: phrase("Last month"),
    Period.ALL_TIME: phrase("All time"),
}


def heading(page: Page, say: Language) -> str:
    name, facts = say(WORDING[page.board].title), []
    if page.board.has_periods:
        name += f" · #{page.day}" if page.day else f" · {say(PERIODS[page.period])}"
    if page.span != ALL_TIME:
        first, last = (short_date(date_of(day), say) for day in page.span)
        # Translators: Two dates.
        facts.append(first if first == last else say("{first} to {last}", first=first, last=last))
    if page.is_open:
        facts.append(say("not closed yet"))
    if page.players:
        facts.append(say.plural("{n:,} player", "{n:,} players", page.players))
    if page.pages > 1:
        facts.append(say("page {page:,} of {pages:,}", page=page.number + 1, pages=page.pages))
    lines = f"### 🏆 {name}", f"-# {' · '.join(facts)}" * bool(facts), champion(page.podium, say)
    return "\n".join(filter(None, lines))


def rows(page: Page, say: Language) -> str:
    shown = [_row(line, say, own=line == page.own) for line in page.lines] or [_nobody(page, say)]
    if page.own and page.own not in page.lines:
        own = _row(page.own, say, own=True)
        shown = [own, "⋯", *shown] if page.own.rank < page.lines[0].rank else [*shown, "⋯", own]
    if page.ended and isinstance(best := page.ended.entry, Standing):
        facts = say("streak ended"), say("best {best}", best=best.score)
        shown.append(" · ".join([f"`–` **{escape(page.ended.name, NAME_LENGTH)}**", *facts]))
    if page.absence:
        shown.append(absence_words(page.absence, say))
    return "\n".join(shown)


def _nobody(page: Page, say: Language) -> str:
    if page.absence:
        return say("Nobody is listed.")
    is_past = page.day or (page.board.has_periods and page.period.is_past)
    nobody = say("Nobody is here.") if is_past else say("Nobody is here yet.")
    return sentences(nobody, say(WORDING[page.board].way_in))


def _row(line: Line, say: Language, *, own: bool) -> str:
    entry, name = line.entry, escape(line.name, NAME_LENGTH)
    if isinstance(entry, Result):
        figures = result_words(entry, say)
    else:
        figures = WORDING[entry.board].figures(entry, say)
    medal = f" {MEDALS[line.rank - 1]}" if line.rank <= len(MEDALS) else ""
    return f"`{line.rank}` {f'**{name}**' if own else name}{medal} · {figures}"


def scoring(page: Page, say: Language) -> str:
    if page.board in RANKED_ON and page.span.first == page.span.last:
        rule = say(
            "A wrong try adds {seconds} s, and a hint {minutes} min.",
            seconds=WRONG_TRY // SECOND,
            minutes=hint_cost(RANKED_ON[page.board].tier_of(page.span.first)) // MINUTE,
        )
    elif page.open_clues:
        rule = say(
            "Up to {points} points a solve. Wrong tries and hints cost some.",
            points=SOLVE_POINTS + SPEED_POINTS,
        )
    else:
        rule = say(WORDING[page.board].scoring, **_FIGURES)
    places = {(line.entry.score, line.rank) for line in page.lines}
    if len(places) > len(dict(places)):
        rule = sentences(rule, say(TIES))
    return f"-# {rule}"
