"""Help during a game. Like the computer, the coach sees feedback and never the secret.

Here, in `review` and in `strategies`, whatever needs numpy is imported when first called, since a
quiet bot never does.
"""

from collections.abc import Sequence

from bot.core.scoring import score
from bot.features.pegs.rules.variants import Code, Row, Variant


def codes_left(variant: Variant, history: Sequence[Row]) -> int:
    from bot.features.pegs.rules.space import space_of

    return len(space_of(variant).possible(history))


def contradiction(history: Sequence[Row], guess: Code) -> int | None:
    """The index of the first row whose feedback shows that this guess is not the secret."""
    clashes = (i for i, (row, feedback) in enumerate(history) if score(guess, row) != feedback)
    return next(clashes, None)


def suggest(variant: Variant, history: Sequence[Row]) -> Code:
    """The guess that a review would call best. It can take a second: keep it off the event loop."""
    from bot.features.pegs.rules.grading import grader_for
    from bot.features.pegs.rules.search import Position
    from bot.features.pegs.rules.space import space_of

    space = space_of(variant)
    played = tuple(guess for guess, _ in history)
    position = Position(played, space.possible(history), max(1, variant.guesses - len(history)))
    return space.code(grader_for(variant).best(position))
