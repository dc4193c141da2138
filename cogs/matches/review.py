"""The review of a finished board: a summary, and a page for each guess."""

from functools import partial

from bot.core.language import Language
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.setup import MOST_PLAYERS
from bot.features.matches.service import coaching
from bot.features.matches.text import private as words
from bot.features.matches.text.boards import plain_name
from bot.gateway.reply import Reply
from bot.gateway.screen import Part, Screen, select
from cogs.matches import ids
from cogs.matches.cards import redrawing_the_card
from cogs.pegs.review import SUMMARY, review_page


async def _show(reply: Reply, match_id: int, number: int | None, page: int) -> None:
    is_opening, say = number is None, reply.say
    game, board, graded = await coaching.review_board(reply.app, reply.who, match_id, number)
    to_page = partial(ids.turn_page, match_id, game.match.boards.index(board))
    others = _other_boards(game, say)
    parts = await review_page(graded, page, to_page, game.match.setup.theme, say, others)
    # A private game's result must stay for its Rematch button, so the review is a new message.
    show = reply.private if game.venue.is_private and is_opening else reply.show
    await show(Screen(words.review_heading(game, board, say), *parts))


def _other_boards(game: Game, say: Language) -> Part:
    boards = {
        number: say(words.REVIEW_OF, name=plain_name(game, other.crackers[0], say))
        for number, other in enumerate(game.match.boards)
        if game.match.reveals(other)
    }
    if len(boards) < 2:
        return None
    return select(say("Review another board"), ids.review(game.match_id), boards)


@ids.review.handler
@redrawing_the_card
async def review(reply: Reply, match_id: int) -> None:
    """Opens a review from its button, or switches it to the board chosen in its select."""
    number = reply.choice(range(MOST_PLAYERS)) if reply.values else None
    await _show(reply, match_id, number, SUMMARY)


@ids.turn_page.handler
async def turn_page(reply: Reply, match_id: int, number: int, page: int) -> None:
    await _show(reply, match_id, number, page)
