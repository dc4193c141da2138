"""The pages of a review: a summary, and one for each guess."""

from collections.abc import Callable

from bot.core.language import Language
from bot.core.themes import Theme
from bot.features.pegs.rules.review import Review
from bot.features.pegs.text.review import detail, overview
from bot.gateway.screen import PRIMARY, SECONDARY, Part, button, drawn, in_rows

SUMMARY = 0  # the other pages have the numbers of their guesses


async def review_page(
    graded: Review,
    page: int,
    to_page: Callable[[int], str],
    theme: Theme,
    say: Language,
    last: Part,
) -> list[Part]:
    """A guess's page, or else the summary, which ends with `last`."""
    from bot.features.pegs.text.review_chart import review_chart

    if page in (numbers := range(graded.given + 1, len(graded.moves) + 1)):
        following = say.within("a page", "Next")
        buttons = [
            button(following, to_page(page + 1), PRIMARY, disabled=page + 1 not in numbers),
            button(say("Back"), to_page(page - 1)) if page - 1 in numbers else None,
            button(say("Summary"), to_page(SUMMARY)),
        ]
        return [detail(graded, page, say), buttons]
    advised = graded.advice.move
    guesses = [
        button(str(n), to_page(n), PRIMARY if n - 1 == advised else SECONDARY) for n in numbers
    ]
    # Translators: Over a numbered button for each guess.
    invitation = say("Look at a guess:")
    return [
        await drawn(review_chart, graded, theme, say) if guesses else None,
        overview(graded, say) + f"\n-# {invitation}" * bool(guesses),
        *in_rows(guesses, 5),
        last,
    ]
