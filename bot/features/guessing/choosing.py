"""Decides which of a player's boards a code typed with `/guess` is meant for."""

from collections.abc import Sequence

from msgspec import Struct

from bot.features.accounts.service.in_hand import HeldBoard


class Unclear(Struct, frozen=True):
    """The player has to say which board they meant."""

    boards: tuple[HeldBoard, ...]  # those that the code fits, likeliest first
    misfit: HeldBoard | None  # the board that they used last, if it does not fit that


def already_answered(hand: Sequence[HeldBoard]) -> HeldBoard | None:
    """The finished board whose solution this is: it was sent twice, or revealed by Give up."""
    answered = [board for board in hand if board.is_answer]
    return answered[0] if answered and not any(board.is_open for board in answered) else None


def candidates(hand: Sequence[HeldBoard]) -> list[HeldBoard]:
    """The open boards, and any just finished that the code fits. The last used comes first."""
    kept = (board for board in hand if board.is_open or not (board.misfit or board.is_long_over))
    return sorted(kept, key=lambda board: board.recency, reverse=True)


def clear_choice(boards: Sequence[HeldBoard], *, has_digits: bool) -> HeldBoard | None:
    """The board that the code is clearly for, if any.

    It must fit only one game's boards. It then goes to the board used last, or, if it has no
    digits, to the only one that it fits.
    """
    fitting = _fitting(boards)
    if len({board.game for board in fitting}) != 1:
        return None
    is_clear = fitting[0] is boards[0] or (len(fitting) == 1 and not has_digits)
    return fitting[0] if is_clear else None


def unclear_choice(
    boards: Sequence[HeldBoard], default: HeldBoard, *, has_digits: bool
) -> HeldBoard | Unclear:
    """The boards to ask the player about. If the code fits none, the likeliest, to refuse it."""
    fitting = _fitting(boards)
    if not any(
        (board.game, board.board_id) == (default.game, default.board_id) for board in boards
    ):
        fitting += _fitting([default])
    if fitting:
        return Unclear(tuple(fitting), boards[0] if boards[0].misfit else None)
    return next((board for board in boards if board.prefers_digits == has_digits), boards[0])


def _fitting(boards: Sequence[HeldBoard]) -> list[HeldBoard]:
    return [board for board in boards if board.is_open and not board.misfit]
