"""The coach during a game, and the review after it."""

from bot.app.context import App
from bot.app.thinking import Lane
from bot.core.refusal import Refusal
from bot.features.accounts.rules.players import Caller
from bot.features.matches.rules import turns
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.moves import MatchFault, check_can_guess
from bot.features.matches.rules.notices import AWAY_AFTER
from bot.features.matches.rules.setup import Seat
from bot.features.matches.rules.state import Board
from bot.features.matches.service import matches
from bot.features.pegs.rules import coach
from bot.features.pegs.rules.review import Review, review


async def codes_left(app: App, game: Game, seat: Seat) -> int | None:
    """How many codes could be the secret. None with no coach, or no guess to make."""
    match = game.match
    if not (match.setup.coach and match.can_guess(seat)):
        return None
    return await app.think(coach.codes_left, match.setup.variant, match.rows_of(seat))


async def suggest(app: App, who: Caller, match_id: int) -> Game:
    """Puts the coach's guess in the player's picker."""
    game = await matches.look(app, who, match_id)
    match, seat = game.match, game.seat_of(who.user_id)
    check_can_guess(match, seat)
    if not match.setup.coach:
        raise Refusal(MatchFault.NO_COACH)
    await app.check_help(who.user_id, match.rows_of(seat))
    position = match.setup.variant, match.rows_of(seat)
    code = await app.think(coach.suggest, *position, lane=Lane.SLOW, user_id=who.user_id, keep=True)

    def draft(latest: Game, *_: object) -> Game:
        is_for_this_row = latest.match.rows_of(seat) == match.rows_of(seat)
        return turns.with_draft(latest, seat, code, suggested=is_for_this_row)

    return await matches.take_turn(app, who, match_id, draft)


async def review_board(
    app: App, who: Caller, match_id: int, number: int | None
) -> tuple[Game, Board, Review]:
    """Grades the board with this index, or else the caller's own if it is done, or the best."""
    game = await matches.look(app, who, match_id)
    match = game.match
    own = match.board_of(game.seat_of(who.user_id))
    board = dict(enumerate(match.boards)).get(-1 if number is None else number)
    if board is None and own and (own.ended or match.reveals(own)):
        board = own
    board = board or next(filter(match.reveals, match.placings), None)
    if board is None or not (match.reveals(board) or (board is own and board.cracked)):
        raise Refusal(MatchFault.REVIEW_TOO_EARLY)
    for rows in (board.rows[:1], board.rows):  # a review shows the best guess after each row
        await app.check_help(who.user_id, rows)
    # Marking the board as used spares them a ping about a result that they have seen. Once that
    # ping is past, it would only send their next `/guess` to this game.
    is_news = match.decided and app.now() < match.moves[-1].at + AWAY_AFTER
    if is_news and game.is_playing(who.user_id) and number is None:
        await matches.take_turn(app, who, match_id, lambda same, *_: same)
    guesses = tuple(guess for guess, _ in board.rows)
    variant = match.setup.variant
    lane = Lane.LONG if variant.has_many_codes else Lane.SLOW
    # `keep` caches it, since each page of a review asks for it again.
    graded = await app.think(
        review, variant, board.secret, guesses, lane=lane, user_id=who.user_id, keep=True
    )
    return game, board, graded
