"""The leaderboards of the daily, the hard lock and streaks."""

from functools import partial

from bot.core.language import Language, phrase
from bot.core.time import MINUTE, SECOND
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.rules.streaks import BEST_STREAKS, STREAKS
from bot.features.daily.service import streaks
from bot.features.daily.service.lock_game import LockGame
from bot.features.daily.service.posts import result_removed
from bot.features.daily.service.results import entry_in_group, why_absent
from bot.features.daily.store import open_clues
from bot.features.leaderboards.leaderboard import Basis, GroupRanking, Leaderboard
from bot.features.leaderboards.rules.leaderboards import Page, Standing
from bot.features.leaderboards.text.scores import DAYS, POINTS, score_in
from bot.features.locks.rules.scoring import SOLVE_POINTS, SPEED_POINTS, WRONG_TRY, hint_cost
from bot.features.locks.text.results import result_words

_SOLVE_THE_DAILY = phrase("Solve the daily with `/daily` to get on the leaderboard.")


def _how_solves_score(kind: DatedLock, page: Page, say: Language) -> str:
    if page.span.first == page.span.last:
        return say(
            "A wrong try adds {seconds} s, and a hint {minutes} min.",
            seconds=WRONG_TRY // SECOND,
            minutes=hint_cost(kind.tier_of(page.span.first)) // MINUTE,
        )
    if page.shares_places:
        return say(
            "Up to {points} points a solve. Wrong tries and hints cost some.",
            points=SOLVE_POINTS + SPEED_POINTS,
        )
    return say(
        "{points} points a solve, and up to {bonus} more for speed.",
        points=SOLVE_POINTS,
        bonus=SPEED_POINTS,
    )


def _streak_words(standing: Standing, say: Language) -> str:
    return f"{say(DAYS, n=standing.score)} · {say('best {best}', best=standing.detail)}"


LEADERBOARDS = [
    Leaderboard(
        name=DatedLock.DAILY,
        basis=Basis.RESULTS,
        title=phrase("Daily", "a leaderboard"),
        how_to_join=_SOLVE_THE_DAILY,
        scoring=partial(_how_solves_score, DatedLock.DAILY),
        standing_words=score_in(POINTS),
        result_words=result_words,
        # With the clues on the post nobody is timed, so many tie. Ranking those by who was first
        # would always favour the earliest time zone.
        shares_places=lambda tx, span: open_clues.any_between(tx, *span),
        why_absent=partial(why_absent, LockGame(DatedLock.DAILY)),
        result_removed=result_removed,
    ),
    Leaderboard(
        name=DatedLock.HARD,
        basis=Basis.RESULTS,
        title=phrase("Hard lock"),
        how_to_join=phrase(
            "Solve the hard lock with `/daily lock:hard` to get on the leaderboard."
        ),
        scoring=partial(_how_solves_score, DatedLock.HARD),
        standing_words=score_in(POINTS),
        result_words=result_words,
        why_absent=partial(why_absent, LockGame(DatedLock.HARD)),
        result_removed=result_removed,
    ),
    Leaderboard(
        name=STREAKS,
        basis=Basis.SCORE,
        best_scores_on=BEST_STREAKS,
        title=phrase("Streaks"),
        how_to_join=_SOLVE_THE_DAILY,
        scoring=lambda _, say: say("Days in a row, still running."),
        standing_words=_streak_words,
        why_absent=partial(why_absent, LockGame(DatedLock.DAILY)),
    ),
    Leaderboard(
        name=BEST_STREAKS,
        basis=Basis.SCORE,
        title=phrase("Best streaks"),
        how_to_join=_SOLVE_THE_DAILY,
        scoring=lambda _, say: say("Each player's longest streak."),
        standing_words=score_in(DAYS),
        why_absent=partial(why_absent, LockGame(DatedLock.DAILY)),
    ),
]
GROUP_RANKINGS = [
    GroupRanking(
        each,
        partial(entry_in_group, LockGame(DatedLock(each.name)))
        if each.basis is Basis.RESULTS
        else partial(streaks.entry_in_group, each.name),
    )
    for each in LEADERBOARDS
]
