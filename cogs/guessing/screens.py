"""A button for each board that a typed code could be for."""

from bot.language import ENGLISH, Language
from bot.render import guesses as words
from bot.rules.access import Denied
from bot.rules.guesses import Board, Doubt
from bot.rules.lock.attempt import Attempt
from bot.rules.refusal import Refusal
from bot.services import locks
from cogs.ui import match_play
from cogs.ui.controls import control
from cogs.ui.lock import screen_for
from cogs.ui.reply import Reply
from cogs.ui.screen import Screen, button

MOST_BOARDS = 12


def doubt_screen(text: str, doubt: Doubt, user_id: int, say: Language = ENGLISH) -> Screen:
    """No button is blue: a thumb must not pick for them."""
    *likeliest, last = doubt.boards  # which is the daily, if that is unopened
    boards = [*likeliest[: MOST_BOARDS - 1], last]
    rows = ([button(words.label(board, user_id, say), _id_of(board))] for board in boards)
    return Screen(words.question(text, doubt, user_id, say), *rows)


def _id_of(board: Board) -> str:
    return on_lock(board.puzzle_id) if isinstance(board, Attempt) else on_match(board.match_id)


def _code_shown(reply: Reply) -> str:
    texts = (part.get("content", "") for part in reply.shown)
    if code := next(filter(None, map(words.code_in, texts)), None):
        return code
    raise Refusal(Denied.UNKNOWN_CONTROL)


@control("guess.lock")
async def on_lock(reply: Reply, puzzle_id: int) -> None:
    board = await locks.guess(reply.install, reply.who, _code_shown(reply), puzzle_id)
    await reply.show(screen_for(reply, board))


@control("guess.match")
async def on_match(reply: Reply, match_id: int) -> None:
    await match_play.type_in(reply, match_id, _code_shown(reply), secret=False)
