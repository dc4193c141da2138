"""The words of rated practice."""

from enum import Enum

from bot.core.language import Language, phrase
from bot.core.markdown import sentences
from bot.core.time import MINUTE
from bot.features.leaderboards.rules.ratings import PROVISIONAL_GAMES, Outcome
from bot.features.locks.text.board import code_shape
from bot.features.rated.rules.games import WIN_WITHIN, RatedBoard, RatedFault, RatedGame

REFUSALS: dict[Enum, str] = {
    RatedFault.NO_MISSES: phrase("You have replayed every recent miss. `/practice` has new locks.")
}


def primer(board: RatedBoard, say: Language) -> str:
    terms = say(
        "To win, solve it on the first try, with no hint, within {minutes} minutes.",
        minutes=WIN_WITHIN // MINUTE,
    )
    return sentences(code_shape(board.attempt.puzzle, say), terms)


def change(game: RatedGame, say: Language) -> str:
    """As in "Rating 1,412 (+9)"."""
    after = game.before if game.after is None else game.after
    moved = say.number(after - game.before, "+.0f").replace("-", "−")
    return say("Rating {rating:,} ({change})", rating=after, change=moved)


def lost_so_far(game: RatedGame, say: Language) -> str:
    """What an open lock says once it counts as a loss."""
    if game.outcome is None:
        return ""
    return f"-# 📉 {change(game, say)} · {say('You can still finish it.')}"


def result(game: RatedGame, say: Language) -> str:
    mark = {Outcome.WIN: "📈", Outcome.LOSS: "📉"}.get(game.outcome or Outcome.DRAW, "🤝")
    lines = [f"{mark} **{change(game, say)}**"]
    if game.outcome is Outcome.DRAW:
        lines.append(
            "-# " + say("A draw: it took over {minutes} minutes.", minutes=WIN_WITHIN // MINUTE)
        )
    if (left := PROVISIONAL_GAMES - game.number) > 0:
        provisional = say.plural(
            "Provisional for {n} more lock.", "Provisional for {n} more locks.", left
        )
        lines.append(f"-# {provisional}")
    return "\n".join(lines)
