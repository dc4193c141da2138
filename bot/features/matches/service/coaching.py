"""The coach during a game, the review after it, and keeping both from a ranked board."""

from collections.abc import Sequence

from bot.app.context import App
from bot.app.thinking import Lane
from bot.core.refusal import Refusal
from bot.core.scoring import Scored
from bot.features.accounts.rules.players import Caller
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.rules.recognition import contains_disguised
from bot.features.matches.rules import turns
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.moves import MatchFault, check_can_guess
from bot.features.matches.rules.notices import AWAY_AFTER
from bot.features.matches.rules.setup import Seat
from bot.features.matches.rules.state import Board
from bot.features.matches.service import finding, matches
from bot.features.pegs.rules import coach
from bot.features.pegs.rules.review import Review, review
from bot.features.pegs.text.codes import digits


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


async def check_help(app: App, user_id: int, rows: Sequence[Scored]) -> None:
    """Keeps `/solve`, the coach and reviews from this player's board in a ranked duel or race.

    It refuses two of the board's rows as they are, or all but one in disguise. Any less is common
    to many games, and a board may be open for days.
    """
    asked = _as_clues(rows)
    for game in await finding.open_games(app, user_id) if len(asked) > 1 else ():
        match, seat = game.match, game.seat_of(user_id)
        own = [Clue(digits(code, match.setup.variant), *fed) for code, fed in match.rows_of(seat)]
        if not (match.setup.mode.leaderboard and match.can_guess(seat) and len(own) > 1):
            continue
        # People number the colours from 1, and the coach from 0.
        same = max(len(asked & each) for each in ({*own}, _as_clues(match.rows_of(seat))))
        if same > 1 or await app.think(contains_disguised, asked, own, lane=Lane.SLOW):
            raise Refusal(MatchFault.OWN_BOARD)


def _as_clues(rows: Sequence[Scored]) -> set[Clue]:
    return {Clue("".join(map(str, guess)), *feedback) for guess, feedback in rows}
