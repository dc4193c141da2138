"""A button for each board that a typed code could be for."""

from bot.core.access import Denied
from bot.core.language import Language
from bot.core.refusal import Refusal
from bot.features.guessing import text as words
from bot.features.guessing.rules import Board, Doubt
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.service import locks
from bot.gateway.reply import Reply
from bot.gateway.screen import Screen, button
from cogs.guessing import ids
from cogs.locks.screens import screen_for
from cogs.matches import play as match_play

MOST_BOARDS = 12


def doubt_screen(text: str, doubt: Doubt, user_id: int, say: Language) -> Screen:
    """No button is blue: a thumb must not pick for them."""
    *likeliest, last = doubt.boards  # which is the daily, if that is unopened
    boards = [*likeliest[: MOST_BOARDS - 1], last]
    rows = ([button(words.label(board, user_id, say), _id_of(board))] for board in boards)
    return Screen(words.question(text, doubt, user_id, say), *rows)


def _id_of(board: Board) -> str:
    return (
        ids.on_lock(board.puzzle_id) if isinstance(board, Attempt) else ids.on_match(board.match_id)
    )


def _code_shown(reply: Reply) -> str:
    texts = (part.get("content", "") for part in reply.shown)
    if code := next(filter(None, map(words.code_in, texts)), None):
        return code
    raise Refusal(Denied.UNKNOWN_CONTROL)


@ids.on_lock.handler
async def on_lock(reply: Reply, puzzle_id: int) -> None:
    board = await locks.guess(reply.app, reply.who, _code_shown(reply), puzzle_id)
    await reply.show(screen_for(reply, board))


@ids.on_match.handler
async def on_match(reply: Reply, match_id: int) -> None:
    await match_play.type_in(reply, match_id, _code_shown(reply), secret=False)
