"""The leaderboard of the daily Code Breaker."""

from functools import partial

from bot.core.language import Language, phrase
from bot.features.daily.rules.dated_locks import NAMES, Dated
from bot.features.daily.service.posts import result_removed
from bot.features.daily.service.results import entry_in_group, why_absent
from bot.features.daily_pegs.rules.attempt import CRACK_POINTS, SPARE_ROW_POINTS, cost_of
from bot.features.daily_pegs.service.game import PegsGame
from bot.features.leaderboards.leaderboard import Basis, GroupRanking, Leaderboard
from bot.features.leaderboards.rules.leaderboards import Page, Result
from bot.features.leaderboards.text.scores import POINTS, score_in
from bot.features.pegs.rules.variants import CLASSIC


def _scoring(page: Page, say: Language) -> str:
    if page.span.first == page.span.last:
        return say("Fewest guesses first, then the choices that cost least.")
    return say(
        "{points} points a crack, and {bonus} for each unused row.",
        points=CRACK_POINTS,
        bonus=SPARE_ROW_POINTS,
    )


def _result_words(result: Result, say: Language) -> str:
    guesses = f"{result.tries}/{CLASSIC.guesses}"
    if (cost := cost_of(result)) is None:
        return guesses
    # Translators: Beside a name on a leaderboard: the guesses that their choices wasted on average.
    return f"{guesses} · {say('cost {cost:.2f}', cost=cost)}"


LEADERBOARD = Leaderboard(
    name=Dated.PEGS,
    basis=Basis.RESULTS,
    title=NAMES[Dated.PEGS],
    how_to_join=phrase("Crack the daily Code Breaker with `/pegs` to get on the leaderboard."),
    scoring=_scoring,
    standing_words=score_in(POINTS),
    result_words=_result_words,
    why_absent=partial(why_absent, PegsGame()),
    result_removed=result_removed,
)
GROUP_RANKING = GroupRanking(LEADERBOARD, partial(entry_in_group, PegsGame()))
