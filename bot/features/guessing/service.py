"""Tries a typed code on the board that it is meant for, in whichever game."""

from typing import NamedTuple

from bot.app.context import App
from bot.core.refusal import Denied, Refusal
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.service.arrival import arrive
from bot.features.accounts.service.in_hand import AfterCommit, HeldBoard, TakesGuesses, TypedCode
from bot.features.guessing import choosing
from bot.features.guessing.choosing import Unclear
from bot.parsing.digits import digits_in


class Target(NamedTuple):
    game: str
    board_id: int


async def guess(app: App, who: Caller, text: str, chosen: Target | None = None) -> object:
    """Tries the code, and gives the game's own outcome, or an `Unclear` if it must ask first."""
    games = {game.name: game for game in _games(app)}

    async def try_code(tx: Transaction) -> Unclear | AfterCommit:
        typed = TypedCode(app, tx, who, await arrive(app, tx, who), text)
        meant = chosen or await _here(typed) or await _likeliest(typed)
        if isinstance(meant, Unclear):
            return meant
        if meant.game not in games:
            raise Refusal(Denied.UNKNOWN_CONTROL)
        return await games[meant.game].try_code(typed, meant.board_id)

    outcome = await app.db.write_for(who.user_id, try_code)
    return outcome if isinstance(outcome, Unclear) else await outcome()


def _games(app: App) -> list[TakesGuesses]:
    return app.extensions(TakesGuesses)  # type: ignore[type-abstract]


async def _here(typed: TypedCode) -> Target | None:
    for game in _games(typed.app):
        if board_id := await game.board_here(typed):
            return Target(game.name, board_id)
    return None


async def _likeliest(typed: TypedCode) -> HeldBoard | Unclear:
    games, has_digits = _games(typed.app), bool(digits_in(typed.text))
    hand = [board for game in games for board in await game.in_hand(typed)]
    boards = choosing.candidates(hand)
    clear = choosing.already_answered(hand) or choosing.clear_choice(boards, has_digits=has_digits)
    if clear:
        return clear
    [default] = filter(None, [await game.default_board(typed) for game in games])
    if boards:
        return choosing.unclear_choice(boards, default, has_digits=has_digits)
    if default.misfit and default.is_open:  # a typo must not open it and start its timer
        raise next(filter(None, (game.without_a_board(typed) for game in games)), default.misfit)
    return default
