"""The review of a finished board: a summary, and a page for each guess."""

from collections.abc import Callable
from functools import partial

from bot.core.language import Language
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.setup import MOST_PLAYERS
from bot.features.matches.service import coaching
from bot.features.matches.text import private as words
from bot.features.matches.text.boards import plain_name
from bot.features.pegs.rules.review import Review
from bot.features.pegs.text.review import detail, overview
from bot.gateway.reply import Reply
from bot.gateway.screen import (
    PRIMARY,
    SECONDARY,
    Part,
    Screen,
    button,
    drawn,
    in_rows,
    select,
)
from cogs.matches import ids

SUMMARY = 0  # the other pages have the numbers of their guesses


async def _show(reply: Reply, match_id: int, number: int | None, page: int) -> None:
    is_opening, say = number is None, reply.say
    game, board, graded = await coaching.review_board(reply.app, reply.who, match_id, number)
    to_page = partial(ids.turn_page, match_id, game.match.boards.index(board))
    if 1 <= page <= len(graded.moves):
        parts = _guess(graded, page, to_page, say)
    else:
        parts = await _summary(game, graded, to_page, say)
    # A private game's result must stay for its Rematch button, so the review is a new message.
    show = reply.private if game.venue.only_a_press_redraws and is_opening else reply.show
    await show(Screen(words.review_heading(game, board, say), *parts))


async def _summary(
    game: Game, graded: Review, to_page: Callable[[int], str], say: Language
) -> list[Part]:
    match, advised = game.match, graded.advice.move
    guesses = [
        button(str(n + 1), to_page(n + 1), PRIMARY if n == advised else SECONDARY)
        for n in range(len(graded.moves))
    ]
    boards = {
        number: say(words.REVIEW_OF, name=plain_name(game, other.crackers[0], say))
        for number, other in enumerate(match.boards)
        if match.reveals(other)
    }
    return [
        await drawn(words.review_chart, graded, match.setup.theme, say) if guesses else None,
        overview(graded, say) + f"\n-# {say(words.EACH_GUESS)}" * bool(guesses),
        *in_rows(guesses, 5),
        select(say("Review another board"), ids.review(game.match_id), boards)
        if len(boards) > 1
        else None,
    ]


def _guess(graded: Review, page: int, to_page: Callable[[int], str], say: Language) -> list[Part]:
    buttons = [
        button(
            say.within("a page", "Next"),
            to_page(page + 1),
            PRIMARY,
            disabled=page == len(graded.moves),
        ),
        button(say("Back"), to_page(page - 1)) if page > 1 else None,
        button(say("Summary"), to_page(SUMMARY)),
    ]
    return [detail(graded, page, say), buttons]


@ids.review.handler
async def review(reply: Reply, match_id: int) -> None:
    """Opens a review from its button, or switches it to the board chosen in its select."""
    number = reply.choice(range(MOST_PLAYERS)) if reply.values else None
    await _show(reply, match_id, number, SUMMARY)


@ids.turn_page.handler
async def turn_page(reply: Reply, match_id: int, number: int, page: int) -> None:
    await _show(reply, match_id, number, page)
