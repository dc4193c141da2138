"""Which board a code is meant for, when it is typed outside a game's thread."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.core.language import Language
from bot.core.refusal import Refusal
from bot.core.time import MINUTE, Instant
from bot.features.accounts.rules.players import Caller
from bot.features.locks.rules import typed_code as digits
from bot.features.locks.rules.attempt import Attempt
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.moves import MatchFault
from bot.features.matches.rules.state import MoveKind
from bot.features.pegs.rules import typed_code as pegs
from bot.features.pegs.rules.variants import VARIANTS, Variant

JUST_FINISHED = 10 * MINUTE

Board = Attempt | Game


@dataclass(frozen=True, slots=True)
class Doubt:
    boards: tuple[Board, ...]  # those that it fits, likeliest first
    misfit: Board | None  # the board that they used last, if it does not fit that


def obvious(text: str, who: Caller, in_hand: Sequence[Board]) -> Board | None:
    """What `aim` gives for nearly every guess, found without reading the daily."""
    only = in_hand[0] if len(in_hand) == 1 else None
    return only if only and _is_open(only, who) and not _misfit(text, only, who.language) else None


def aim(
    text: str, who: Caller, in_hand: Sequence[Board], daily: Attempt, now: Instant
) -> Board | Doubt:
    """A board that it does not fit is given only so that it will refuse it, at no cost."""
    locks = [board for board in in_hand if isinstance(board, Attempt)]
    typed = digits_in(text)
    opens = [lock for lock in locks if lock.puzzle.code == typed]
    if opens and all(lock.over for lock in opens):  # sent twice, or revealed by Give up
        return opens[0]

    misfits = {id(board): _misfit(text, board, who.language) for board in (*in_hand, daily)}
    # A board that takes no guess matters only if this looks meant for it.
    hand = [
        board
        for board in sorted(in_hand, key=lambda board: _recency(board, who), reverse=True)
        if _is_open(board, who) or not (misfits[id(board)] or _is_long_over(board, now))
    ]
    if not hand:
        if (misfit := misfits[id(daily)]) and not daily.over:
            is_pegs = not typed and any(_reads_as_pegs(text, v, who) for v in VARIANTS.values())
            raise Refusal(MatchFault.NO_GUESS_NEEDED) if is_pegs else misfit
        return daily

    fitting = [board for board in hand if _is_open(board, who) and not misfits[id(board)]]
    is_one_kind = len({type(board) for board in fitting}) == 1
    if is_one_kind and (fitting[0] is hand[0] or (len(fitting) == 1 and not typed)):
        return fitting[0]
    if daily not in locks and not (daily.over or misfits[id(daily)]):
        fitting.append(daily)
    if fitting:
        return Doubt(tuple(fitting), hand[0] if misfits[id(hand[0])] else None)
    return next((board for board in hand if isinstance(board, Attempt) == bool(typed)), hand[0])


def digits_in(text: str) -> str:
    return "".join(filter(str.isdigit, digits.plain_digits(text[: digits.MAX_CODE_TEXT])))


def _misfit(text: str, board: Board, language: Language) -> Refusal | None:
    try:
        if isinstance(board, Attempt):
            digits.read_code(text, board.puzzle.length)
        else:
            pegs.read_code(text, board.match.setup.variant, language)
    except Refusal as refusal:
        return refusal.with_traceback(None)  # which would hold every board until a collection
    return None


def _reads_as_pegs(text: str, variant: Variant, who: Caller) -> bool:
    with suppress(Refusal):
        return bool(pegs.read_code(text, variant, who.language))
    return False


def _is_open(board: Board, who: Caller) -> bool:
    if isinstance(board, Attempt):
        return not board.over
    return board.is_reached_by(who) and board.match.can_guess(board.seat_of(who.user_id))


def _is_long_over(board: Board, now: Instant) -> bool:
    return isinstance(board, Attempt) and now - board.viewed_at > JUST_FINISHED


def _recency(board: Board, who: Caller) -> tuple[Instant, ...]:
    if isinstance(board, Attempt):
        return board.viewed_at, not board.over, board.opened_at
    seat, own = board.seat_of(who.user_id), (MoveKind.JOIN, MoveKind.SECRET, MoveKind.GUESS)
    moved_at = (move.at for move in board.match.made(*own) if move.seat == seat)
    return max(board.participants[seat].used_at, *moved_at), not board.match.over
