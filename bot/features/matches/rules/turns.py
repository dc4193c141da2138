"""What a player can do in a game: pick pegs into a draft, and send a secret or a guess.

A `Turn` takes the game, the player's seat and the time, and returns the changed game.
"""

from collections.abc import Callable

from msgspec.structs import replace

from bot.core.language import Language
from bot.core.refusal import Refusal
from bot.core.time import Instant
from bot.features.matches.rules import moves
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.setup import Seat
from bot.features.matches.rules.state import Match, Move, MoveKind
from bot.features.pegs.rules.coach import contradiction
from bot.features.pegs.rules.drafts import Draft, pegs_of, with_peg, without_peg
from bot.features.pegs.rules.typed_code import read_code
from bot.features.pegs.rules.variants import Code

Turn = Callable[[Game, Seat, Instant], Game]


def from_move(move: Callable[[Match, Seat, Instant], Match]) -> Turn:
    """Makes a turn of a move that needs no code. It refuses anyone who has no seat."""

    def turn(game: Game, seat: Seat, now: Instant) -> Game:
        if seat == len(game.participants):
            raise Refusal(moves.MatchFault.SPECTATOR)
        return game.with_match(move(game.match, seat, now))

    return turn


def leave(game: Game, seat: Seat, now: Instant) -> Game:
    """Leaves a lobby or a challenge, or declines an invitation to a round."""
    if game.match.setup.mode.is_round and seat in game.invitees:
        return game.with_match(game.match.then(Move(seat, MoveKind.LEAVE, now)))
    return from_move(moves.leave)(game, seat, now)


def check_can_pick(game: Game, seat: Seat, *, secret: bool) -> None:
    """Refuses unless the seat may now set a secret, or else make a guess.

    The caller says which, so that an old picker cannot send a secret as a public guess.
    """
    (moves.check_can_set if secret else moves.check_can_guess)(game.match, seat)


def codes_sent(game: Game, seat: Seat, *, secret: bool) -> int:
    """Counts the secrets that a seat has set, or the guesses on its board, whoever made them."""
    if secret:
        return sum(move.seat == seat for move in game.match.made(MoveKind.SECRET))
    return len(game.match.rows_of(seat))


def picked(game: Game, seat: Seat) -> Code:
    """The draft without its gaps."""
    return pegs_of(game.participants[seat].draft)


def is_draft_current(game: Game, seat: Seat) -> bool:
    """Whether the draft was made knowing every guess on the board, a team-mate's too."""
    return game.participants[seat].drafted_on == len(game.match.rows_of(seat))


def with_draft(game: Game, seat: Seat, draft: Draft, *, suggested: bool = False) -> Game:
    known = len(game.match.rows_of(seat))
    participant = replace(
        game.participants[seat], draft=draft, drafted_on=known, suggested=suggested
    )
    return replace(
        game, participants=(*game.participants[:seat], participant, *game.participants[seat + 1 :])
    )


def pick(game: Game, seat: Seat, symbol: int, *, secret: bool) -> Game:
    check_can_pick(game, seat, secret=secret)
    draft = game.participants[seat].draft
    picked = with_peg(draft, symbol, game.match.setup.variant)
    return game if picked == draft else with_draft(game, seat, picked)


def take_out(game: Game, seat: Seat, place: int | None, *, secret: bool) -> Game:
    """Takes the peg in this place out of the draft, or with None the last."""
    check_can_pick(game, seat, secret=secret)
    return with_draft(game, seat, without_peg(game.participants[seat].draft, place))


def copy_last_guess(game: Game, seat: Seat) -> Game:
    check_can_pick(game, seat, secret=False)
    rows = game.match.rows_of(seat)
    return with_draft(game, seat, rows[-1][0]) if rows else game


def send(game: Game, seat: Seat, code: Code, now: Instant, *, secret: bool) -> Game:
    """Sets the code as the seat's secret, or plays it as a guess, and clears the draft."""
    sent = game.with_match(
        (moves.set_secret if secret else moves.guess)(game.match, seat, code, now)
    )
    if secret and sent.match.phase is not game.match.phase:
        # A half-picked change of secret must not turn up as the start of a guess.
        return sent.without_drafts()
    return with_draft(sent, seat, ())


def submit(game: Game, seat: Seat, now: Instant, *, secret: bool) -> Game:
    """Sends the draft."""
    check_can_pick(game, seat, secret=secret)
    return send(game, seat, picked(game, seat), now, secret=secret)


def send_typed(text: str, language: Language, *, secret: bool) -> Turn:
    """A turn that sends a typed code.

    With a coach, a guess that cannot be the secret only becomes the draft, until it is sent again.
    """

    def turn(game: Game, seat: Seat, now: Instant) -> Game:
        check_can_pick(game, seat, secret=secret)
        setup, rows = game.match.setup, game.match.rows_of(seat)
        code = read_code(text, setup.variant, language)
        sent = send(game, seat, code, now, secret=secret)
        is_ruled_out = setup.coach and contradiction(rows, code) is not None
        warned = game.participants[seat].draft == code and is_draft_current(game, seat)
        return with_draft(game, seat, code) if is_ruled_out and not warned else sent

    return turn
