"""The boards that a player has in hand: those that a code sent with `/guess` could be for.

A game takes such codes by listing a `TakesGuesses` among its feature's extensions.
"""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import Any

from msgspec import Struct, field

from bot.app.context import App
from bot.core.refusal import Refusal
from bot.core.time import MINUTE
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller, Player

JUST_FINISHED = 10 * MINUTE  # how long after a board ends a code may still be meant for it
LONGEST_LABEL = 80  # Discord's, for a button

# Runs after the commit, and gives what the game's cog is to show.
AfterCommit = Callable[[], Awaitable[object]]


class TypedCode(Struct, frozen=True):
    """What a player typed after `/guess`, and the transaction that is handling it."""

    app: App
    tx: Transaction
    who: Caller
    player: Player
    text: str
    # What each game has loaded for `in_hand`, by its name and board, to spare reading it again.
    loaded: dict[tuple[str, int], Any] = field(default_factory=dict)


class HeldBoard(Struct, frozen=True, kw_only=True):
    """One board, and how well a typed code suits it."""

    game: str  # the `name` of its `TakesGuesses`
    board_id: int
    label: Callable[[], str]  # for a button: enough to tell two of a kind apart
    has_names: bool = False  # players' names are in the label, so a message must escape it
    recency: tuple[int, ...]  # when the player last used it, and then whatever breaks a tie
    is_open: bool  # it would take a guess from this player, here and now
    misfit: Refusal | None  # why the text is no code for it
    prefers_digits: bool = False  # its codes are usually typed as digits
    is_answer: bool = False  # the text is its solution
    is_long_over: bool = False  # it ended long ago, and counts only if the text is its solution


class TakesGuesses(ABC):
    """What `/guess` asks of a game."""

    name: str

    @abstractmethod
    async def in_hand(self, typed: TypedCode) -> list[HeldBoard]:
        """The boards that the player has open, or has just finished."""

    @abstractmethod
    async def try_code(self, typed: TypedCode, board_id: int) -> AfterCommit:
        """Makes the guess, or refuses it."""

    async def board_here(self, typed: TypedCode) -> int | None:
        """The board that takes every code typed in the caller's place, such as a game's thread."""
        return None

    async def default_board(self, typed: TypedCode) -> HeldBoard | None:
        """A board that takes a code even if the player has not opened it. Just one game has one."""
        return None

    def without_a_board(self, typed: TypedCode) -> Refusal | None:
        """What to say if the text is clearly for this game, and no board is in hand."""
        return None
