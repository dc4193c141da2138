"""A match as it stands. Only the setup and the moves are stored: all else is worked out here."""

from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from bot.core.scoring import score
from bot.core.time import Instant
from bot.features.matches.rules.setup import COMPUTER, HOST, Score, Seat, Setup
from bot.features.pegs.rules.variants import Code, Row


class MoveKind(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    SECRET = "secret"
    GUESS = "guess"
    RESIGN = "resign"
    WARNED = "warned"
    TIME_OUT = "time_out"
    THREAD_LATE = "thread_late"  # its thread opened late, so the clocks start again
    DECIDED = "decided"  # the winner is certain, and the other side may finish for fun
    # These call the match off, with no result.
    DECLINE = "decline"
    WITHDRAW = "withdraw"
    EXPIRE = "expire"  # time ran out before anyone had guessed
    LAPSE = "lapse"  # it was left unfinished, and nobody could be warned
    THREAD_GONE = "thread_gone"
    THREAD_CLOSED = "thread_closed"  # the bot cannot write in its thread
    THREAD_FORBIDDEN = "thread_forbidden"
    THREAD_LIMIT = "thread_limit"
    NOT_POSTED = "not_posted"  # Discord refused its first message
    LOST = "lost"  # it ended after the backup that was restored, so its result is unknown


FORFEITS = (MoveKind.RESIGN, MoveKind.TIME_OUT)
_NOT_CALLING_OFF = (
    MoveKind.JOIN,
    MoveKind.LEAVE,
    MoveKind.START,
    MoveKind.SECRET,
    MoveKind.GUESS,
    MoveKind.WARNED,
    MoveKind.THREAD_LATE,
    MoveKind.DECIDED,
    *FORFEITS,
)


class Move(NamedTuple):
    seat: Seat
    action: MoveKind
    at: Instant
    code: Code = ()


class Phase(Enum):
    GATHERING = auto()  # a challenge or a lobby is waiting for players
    SETTING = auto()  # secrets are being set
    PLAYING = auto()
    FINISHED = auto()
    CALLED_OFF = auto()


class Board(Struct, frozen=True):
    """One secret, the seat that set it, and the guesses of those who are cracking it."""

    maker: Seat
    crackers: tuple[Seat, ...]
    secret: Code
    rows: tuple[Row, ...]
    last_move: int  # the index in the log of its last guess, which breaks a tie
    guesses_left: int
    forfeited: bool

    @property
    def cracked(self) -> bool:
        return bool(self.rows) and self.rows[-1][0] == self.secret

    @property
    def ended(self) -> bool:
        return self.cracked or self.forfeited or not self.guesses_left


class Match(Struct, frozen=True, dict=True):
    setup: Setup
    moves: tuple[Move, ...]

    def then(self, *moves: Move) -> "Match":
        """The match with these moves added."""
        return Match(self.setup, (*self.moves, *moves))

    def made(self, *actions: MoveKind) -> list[Move]:
        """The moves of these kinds, in order."""
        return [move for move in self.moves if move.action in actions]

    @cached_property
    def players(self) -> tuple[Seat, ...]:
        """The people in it, in the order that they joined. The first leads a lobby."""
        present: dict[Seat, None] = {}
        for move in self.made(MoveKind.JOIN, MoveKind.LEAVE):
            if move.action is MoveKind.JOIN:
                present[move.seat] = None
            else:
                present.pop(move.seat, None)  # whoever declines an invitation never joined
        return tuple(present)

    @cached_property
    def secrets(self) -> dict[Seat, Code]:
        return {move.seat: move.code for move in self.made(MoveKind.SECRET)}

    @cached_property
    def forfeits(self) -> dict[Seat, MoveKind]:
        return {move.seat: move.action for move in self.made(*FORFEITS)}

    @cached_property
    def boards(self) -> tuple[Board, ...]:
        """A board for each side of a duel, for each racer, or for the whole team."""
        mode = self.setup.mode
        sides: list[tuple[Seat, tuple[Seat, ...]]]
        if mode.rival is not None:
            sides = [(mode.rival, (HOST,)), (HOST, (mode.rival,))]
        elif mode.is_race:
            maker = next(iter(mode.makers), COMPUTER)
            sides = [(maker, (seat,)) for seat in self.players if seat != maker]
        else:
            sides = [(COMPUTER, self.players)]
        return tuple(self._board(maker, crackers) for maker, crackers in sides)

    def _board(self, maker: Seat, crackers: tuple[Seat, ...]) -> Board:
        secret = self.secrets.get(maker, ())
        guesses = {
            place: move.code
            for place, move in enumerate(self.moves)
            if move.seat in crackers and move.action is MoveKind.GUESS
        }
        return Board(
            maker,
            crackers,
            secret,
            tuple((guess, score(secret, guess)) for guess in guesses.values()),
            last_move=max(guesses, default=0),
            guesses_left=self.setup.variant.guesses - len(guesses),
            forfeited=all(seat in self.forfeits for seat in crackers),
        )

    def board_of(self, seat: Seat) -> Board | None:
        return next((board for board in self.boards if seat in board.crackers), None)

    def rows_of(self, seat: Seat) -> tuple[Row, ...]:
        board = self.board_of(seat)
        return board.rows if board else ()

    @property
    def makers(self) -> tuple[Seat, ...]:
        """The people who set a secret."""
        return self.setup.mode.makers

    @cached_property
    def called_off(self) -> Move | None:
        """The move that ended it with no result, if any."""
        return next((move for move in self.moves if move.action not in _NOT_CALLING_OFF), None)

    @cached_property
    def phase(self) -> Phase:
        if self.called_off:
            return Phase.CALLED_OFF
        if not self.made(MoveKind.START):
            return Phase.GATHERING
        if any(seat not in self.secrets for seat in self.makers):
            return Phase.SETTING
        conceded = self.setup.mode.is_two_sided and self.forfeits
        return Phase.FINISHED if conceded or all(b.ended for b in self.boards) else Phase.PLAYING

    @property
    def over(self) -> bool:
        return self.phase in (Phase.FINISHED, Phase.CALLED_OFF)

    @property
    def decided(self) -> bool:
        """Whether it has a result, which may come before its last guess."""
        return self.phase is Phase.FINISHED or bool(self.made(MoveKind.DECIDED))

    @property
    def at_stake(self) -> bool:
        """Whether it is neither decided nor called off. Only then does a clock run."""
        return not (self.decided or self.called_off)

    @property
    def winner_is_certain(self) -> bool:
        """Whether one side has cracked it in fewer guesses than the other person still can."""
        if self.phase is not Phase.PLAYING or not self.setup.mode.is_two_sided:
            return False
        best, other = self.placings
        return best.cracked and len(other.rows) >= len(best.rows) and bool(self.awaited)

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """The people whose move it is."""
        if self.phase is Phase.SETTING:
            return tuple(seat for seat in self.makers if seat not in self.secrets)
        if self.phase is not Phase.PLAYING:
            return ()
        cracking = (seat for board in self.boards if not board.ended for seat in board.crackers)
        return tuple(seat for seat in cracking if seat != COMPUTER and seat not in self.forfeits)

    def can_guess(self, seat: Seat) -> bool:
        return self.phase is Phase.PLAYING and seat in self.awaited

    @property
    def computer_to_move(self) -> bool:
        """Whether the computer owes a guess: one for each of the player's, then all the rest."""
        if self.setup.mode.rival != COMPUTER or self.phase is not Phase.PLAYING:
            return False
        theirs, its = self.boards
        return not its.ended and (theirs.ended or len(its.rows) < len(theirs.rows))

    @property
    def placings(self) -> list[Board]:
        """The boards by rank: fewest guesses, then earliest to finish; uncracked ones last."""
        return sorted(
            self.boards, key=lambda b: (0, len(b.rows), b.last_move) if b.cracked else (1,)
        )

    @property
    def winner(self) -> Seat | None:
        """The winner of a decided match. None for a draw, or if nobody cracked it."""
        best, *rest = self.placings
        if self.setup.mode.is_two_sided:
            if self.forfeits:
                standing = [b.crackers[0] for b in self.boards if not b.forfeited]
                return standing[0] if standing else None
            if rest[0].cracked and len(rest[0].rows) == len(best.rows):
                return None
        return best.crackers[0] if best.cracked else None

    @property
    def score(self) -> Score:
        """The series' score, counting this match once it is decided."""
        host, other, draws = self.setup.earlier
        if not self.decided:
            return self.setup.earlier
        winner = self.winner
        if not self.setup.mode.is_two_sided:
            return Score(host + (winner is not None), other + (winner is None))
        if winner is None:
            return Score(host, other, draws + 1)
        return Score(host + (winner == HOST), other + (winner != HOST), draws)

    def reveals(self, board: Board) -> bool:
        """Whether anyone may see this board's secret. In a race, only once all have finished."""
        if self.phase is Phase.CALLED_OFF:
            return bool(board.rows)
        return self.over or (board.ended and not self.setup.mode.is_race)
