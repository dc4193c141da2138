"""Every move that can be made. Each returns the match after it, or raises a refusal."""

from enum import Enum, auto
from random import Random

from bot.core.language import ENGLISH
from bot.core.refusal import Refusal
from bot.core.time import Instant
from bot.features.matches.rules.setup import COMPUTER, HOST, MOST_PLAYERS, Mode, Seat, Setup
from bot.features.matches.rules.state import Match, Move, MoveKind, Phase
from bot.features.pegs.rules.typed_code import check_code, check_new
from bot.features.pegs.rules.variants import Code, random_code

# Limits for each player, so that a match's log cannot grow without end.
MOST_JOINS = 5
MOST_SECRETS = 30


class MatchFault(Enum):
    NO_SUCH_GAME = auto()
    NO_GAME_HERE = auto()
    OVER = auto()
    SPECTATOR = auto()
    NOT_YOUR_CHALLENGE = auto()
    OWN_CHALLENGE = auto()
    DUEL_WITH_SELF = auto()
    DUEL_WITH_BOT = auto()
    ALREADY_IN = auto()
    ALREADY_STARTED = auto()
    NOT_STARTED = auto()
    FULL = auto()
    TOO_MANY_GAMES = auto()
    LEADER_ONLY = auto()
    NO_RACERS = auto()
    NOT_A_MAKER = auto()
    SECRET_LOCKED = auto()
    SET_YOURS_FIRST = auto()
    SECRETS_PENDING = auto()
    HOST_CANNOT_GUESS = auto()
    HOST_CANNOT_RESIGN = auto()
    BOARD_ENDED = auto()
    NO_COACH = auto()
    COACH_ONLY_IN_COOP = auto()
    REVIEW_TOO_EARLY = auto()
    OWN_BOARD = auto()
    REMATCH_UNDER_WAY = auto()
    OPPONENT_GONE = auto()
    NO_THREADS_HERE = auto()
    MISSING_PERMISSIONS = auto()
    RESIGNING_NOW_LOSES = auto()
    CHECKING_AFTER_RESTORE = auto()
    TOO_MANY_JOINS = auto()
    TOO_MANY_SECRETS = auto()
    THREAD_IN_USE = auto()
    NO_SECRET_NEEDED = auto()
    NO_GUESS_NEEDED = auto()
    NOT_THE_CHALLENGER = auto()
    CANNOT_PLAY_IN_PUBLIC = auto()
    ELSEWHERE = auto()


def open_match(setup: Setup, rng: Random, now: Instant) -> Match:
    """A new match with its host in it, and the computer's secret if the mode has one."""
    if setup.coach and setup.mode.is_race:
        raise Refusal(MatchFault.COACH_ONLY_IN_COOP)
    moves = [Move(HOST, MoveKind.JOIN, now)]
    if setup.mode.rival == COMPUTER or not setup.mode.makers:
        moves.append(Move(COMPUTER, MoveKind.SECRET, now, random_code(setup.variant, rng)))
    if setup.mode.is_against_computer:
        moves.append(Move(HOST, MoveKind.START, now))
    return Match(setup, tuple(moves))


def join(match: Match, seat: Seat, now: Instant) -> Match:
    """Accepts a challenge, or takes a place in a lobby."""
    _require_open(match)
    is_duel = match.setup.mode is Mode.DUEL
    if seat in match.players:
        own = is_duel and match.phase is Phase.GATHERING
        raise Refusal(MatchFault.OWN_CHALLENGE if own else MatchFault.ALREADY_IN)
    _require_gathering(match)
    if len(match.players) >= MOST_PLAYERS:
        raise Refusal(MatchFault.FULL, most=MOST_PLAYERS)
    joins = [move.seat for move in match.made(MoveKind.JOIN)]
    if joins.count(seat) >= MOST_JOINS or len(joins) >= MOST_JOINS * MOST_PLAYERS:
        raise Refusal(MatchFault.TOO_MANY_JOINS)
    joined = match.then(Move(seat, MoveKind.JOIN, now))
    return joined.then(Move(seat, MoveKind.START, now)) if is_duel else joined


def leave(match: Match, seat: Seat, now: Instant) -> Match:
    """Declines or withdraws a challenge, or steps out of a lobby."""
    _require_gathering(match)
    if match.setup.mode is Mode.DUEL:
        return call_off(match, MoveKind.WITHDRAW if seat == HOST else MoveKind.DECLINE, now, seat)
    _require_player(match, seat)
    if match.players == (seat,) or seat in match.makers:
        return call_off(match, MoveKind.WITHDRAW, now, seat)
    return match.then(Move(seat, MoveKind.LEAVE, now))


def withdraw(match: Match, seat: Seat, now: Instant) -> Match:
    """Takes back one's own challenge."""
    _require_gathering(match)
    if seat != HOST:
        raise Refusal(MatchFault.NOT_THE_CHALLENGER)
    return leave(match, seat, now)


def start(match: Match, seat: Seat, now: Instant) -> Match:
    _require_gathering(match)
    if seat != match.players[0] or not match.setup.mode.is_round:
        raise Refusal(MatchFault.LEADER_ONLY)
    if not match.boards:
        raise Refusal(MatchFault.NO_RACERS)
    return match.then(Move(seat, MoveKind.START, now))


def check_can_set(match: Match, seat: Seat) -> None:
    _require_player(match, seat)
    if seat not in match.makers:
        raise Refusal(MatchFault.NOT_A_MAKER)
    if match.phase is Phase.PLAYING:
        raise Refusal(MatchFault.SECRET_LOCKED)


def set_secret(match: Match, seat: Seat, code: Code, now: Instant) -> Match:
    """Sets a seat's secret, or changes it until the guessing starts."""
    check_can_set(match, seat)
    check_code(code, match.setup.variant, ENGLISH)
    if sum(move.seat == seat for move in match.made(MoveKind.SECRET)) >= MOST_SECRETS:
        raise Refusal(MatchFault.TOO_MANY_SECRETS, most=MOST_SECRETS)
    return match.then(Move(seat, MoveKind.SECRET, now, code))


def check_can_guess(match: Match, seat: Seat) -> None:
    _require_player(match, seat)
    if (board := match.board_of(seat)) is None:
        raise Refusal(MatchFault.HOST_CANNOT_GUESS)
    if match.phase is Phase.GATHERING:
        raise Refusal(MatchFault.NOT_STARTED)
    if match.phase is Phase.SETTING:
        mine = seat in match.awaited
        raise Refusal(MatchFault.SET_YOURS_FIRST if mine else MatchFault.SECRETS_PENDING)
    if board.ended or seat in match.forfeits:
        raise Refusal(MatchFault.BOARD_ENDED)


def guess(match: Match, seat: Seat, code: Code, now: Instant) -> Match:
    """Makes a guess, and decides the match if that leaves no doubt of the winner."""
    check_can_guess(match, seat)
    check_code(code, match.setup.variant, ENGLISH)
    check_new(code, match.rows_of(seat))
    match = match.then(Move(seat, MoveKind.GUESS, now, code))
    if match.at_stake and match.winner_is_certain:
        return match.then(Move(COMPUTER, MoveKind.DECIDED, now))
    return match


def resign(match: Match, seat: Seat, now: Instant) -> Match:
    """Gives up. Before the guessing starts, a duel is called off and nobody loses."""
    if match.phase is Phase.GATHERING:
        return leave(match, seat, now)
    _require_player(match, seat)
    if match.phase is Phase.SETTING and seat in match.makers:
        return call_off(match, MoveKind.WITHDRAW, now, seat)
    if (board := match.board_of(seat)) is None:
        raise Refusal(MatchFault.HOST_CANNOT_RESIGN)
    if seat in match.forfeits or board.ended:
        raise Refusal(MatchFault.BOARD_ENDED)
    if match.phase is Phase.SETTING and len(match.forfeits) == len(match.boards) - 1:
        return call_off(match, MoveKind.WITHDRAW, now, seat)  # the last racer
    return match.then(Move(seat, MoveKind.RESIGN, now))


def walk_out(match: Match, seat: Seat, now: Instant) -> Match:
    """Resigns for someone who is deleting their data, and never refuses.

    A duel cannot be rated once they are gone, so they resign it even if their board is finished.
    """
    try:
        return resign(match, seat, now)
    except Refusal:
        is_duelling = match.setup.mode.is_two_sided and match.at_stake
        return match.then(Move(seat, MoveKind.RESIGN, now)) if is_duelling else match


def call_off(match: Match, why: MoveKind, now: Instant, seat: Seat = COMPUTER) -> Match:
    """Ends a match with no result, unless it has ended or been decided already."""
    return match.then(Move(seat, why, now)) if match.at_stake else match


def _require_open(match: Match) -> None:
    if match.over:
        raise Refusal(MatchFault.OVER)


def _require_gathering(match: Match) -> None:
    _require_open(match)
    if match.phase is not Phase.GATHERING:
        raise Refusal(MatchFault.ALREADY_STARTED)


def _require_player(match: Match, seat: Seat) -> None:
    _require_open(match)
    if seat != COMPUTER and seat not in match.players:
        raise Refusal(MatchFault.SPECTATOR)
