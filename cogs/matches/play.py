"""Handles a player's presses in a match: picking pegs, sending a code, and resigning."""

from collections.abc import Callable
from functools import partial

from bot.core.refusal import Refusal
from bot.core.time import Instant
from bot.features.matches.rules import moves, turns
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.setup import Seat
from bot.features.matches.rules.state import Phase
from bot.features.matches.service import coaching, matches
from bot.features.matches.text import private as words
from bot.features.matches.text.boards import BoardView
from bot.features.pegs.rules.typed_code import read_code
from bot.features.pegs.rules.variants import random_code
from bot.features.pegs.text.picker import OUT_OF_DATE, next_guess
from bot.gateway.boards import show_board
from bot.gateway.reply import Reply
from bot.gateway.screen import DANGER, PRIMARY, Accent, Screen, button
from cogs.matches import ids, private
from cogs.matches.cards import redrawing_the_card
from cogs.matches.moving import redraw_soon, take_turn
from cogs.matches.picker import Seals, show_picker
from cogs.matches.screens import guess_button, pictured, review_button
from cogs.pegs.picker import code_form


async def type_secret(reply: Reply, match_id: int, text: str) -> None:
    game = await take_turn(reply, match_id, turns.send_typed(text, reply.say, secret=True))
    await _show_sent(reply, game, secret=True)


@show_board.register
async def _show_board(game: Game, reply: Reply) -> None:
    redraw_soon(reply, game)
    await _show_sent(reply, game, secret=False)


async def _show_sent(reply: Reply, game: Game, *, secret: bool) -> None:
    """Shows what comes after a secret or a guess: the picker, or the finished board."""
    seat = game.seat_of(reply.who.user_id)
    if game.match.can_guess(seat):
        news = words.own_secret(game, seat, reply.say) if secret else ""
        await show_picker(reply, game, secret=False, news=news)
    elif game.venue.is_private:
        await private.show(reply, game)
    else:
        await (_show_secret if secret else _show_finished)(reply, game)


async def _show_stale(reply: Reply, game: Game, *, secret: bool) -> None:
    news = f"⚠️ {reply.say(OUT_OF_DATE)}"
    await show_picker(reply, game, secret=secret, news=news)


async def _show_secret(reply: Reply, game: Game, news: str = "") -> None:
    seat, match_id, say = game.seat_of(reply.who.user_id), game.match_id, reply.say
    buttons = [
        guess_button(game, say) if game.match.board_of(seat) else None,
        # Translators: A button: change their secret.
        button(say("Change"), ids.open_picker(match_id, True)),
        # Translators: A button: set a random secret.
        button(say("Random"), ids.random_secret(match_id, Seals(reply, game, secret=True).turn)),
    ]
    locked_in = game.match.phase is Phase.PLAYING
    parts = news, words.secret_set(game, seat, say), None if locked_in else buttons
    await reply.show(Screen(*parts, accent=Accent.GOOD))


async def _show_finished(reply: Reply, game: Game) -> None:
    seat, match = game.seat_of(reply.who.user_id), game.match
    board = match.board_of(seat)
    assert board is not None  # they have just guessed on it
    can_review = board.cracked or match.reveals(board)
    screen = Screen(
        words.feedback(game, seat, reply.say),
        await pictured(BoardView(game, reply.say, seat)),
        [review_button(game, reply.say, PRIMARY) if can_review else None],
        accent=Accent.GOOD if board.cracked else Accent.PLAIN,
    )
    await reply.show(screen)


async def _load_for_picking(reply: Reply, match_id: int, *, secret: bool) -> Game:
    game = await matches.look(reply.app, reply.who, match_id)
    turns.check_can_pick(game, game.seat_of(reply.who.user_id), secret=secret)
    return game


@ids.open_picker.handler
@redrawing_the_card
async def open_picker(reply: Reply, match_id: int, secret: bool) -> None:
    await _load_for_picking(reply, match_id, secret=secret)
    await _tap(reply, match_id, lambda game, _: game, secret=secret)  # so that `/guess` comes here


async def _tap(
    reply: Reply, match_id: int, change: Callable[[Game, Seat], Game], *, secret: bool
) -> None:
    """Changes the draft, and redraws the picker.

    A tap costs no guess, so it needs no seal, and quick taps on one screen all count.
    """
    game = await take_turn(reply, match_id, lambda game, seat, _: change(game, seat))
    await show_picker(reply, game, secret=secret)


@ids.pick.handler
async def pick(reply: Reply, match_id: int, secret: bool, symbol: int) -> None:
    await _tap(reply, match_id, partial(turns.pick, symbol=symbol, secret=secret), secret=secret)


@ids.undo.handler
async def undo(reply: Reply, match_id: int, secret: bool) -> None:
    await _tap(reply, match_id, partial(turns.take_out, place=None, secret=secret), secret=secret)


@ids.take_out.handler
async def take_out(reply: Reply, match_id: int, secret: bool, place: int) -> None:
    await _tap(reply, match_id, partial(turns.take_out, place=place, secret=secret), secret=secret)


@ids.copy_last.handler
async def copy_last(reply: Reply, match_id: int) -> None:
    await _tap(reply, match_id, turns.copy_last_guess, secret=False)


@ids.suggest.handler
async def suggest(reply: Reply, match_id: int) -> None:
    game = await coaching.suggest(reply.app, reply.who, match_id)
    await show_picker(reply, game, secret=False)


async def _send_if_current(
    reply: Reply,
    match_id: int,
    is_current: Callable[[Seals], bool],
    send: turns.Turn,
    instead: turns.Turn = lambda game, *_: game,
    *,
    secret: bool,
) -> tuple[Game, bool]:
    """Takes the turn `send` if the pressed screen is current, and otherwise `instead`.

    Returns the game, and whether the screen was current.
    """
    current = False

    def turn(game: Game, seat: Seat, now: Instant) -> Game:
        nonlocal current  # judged in the move's own transaction, so that nothing comes between
        turns.check_can_pick(game, seat, secret=secret)
        current = is_current(Seals(reply, game, secret=secret))
        return (send if current else instead)(game, seat, now)

    game = await take_turn(reply, match_id, turn)
    return game, current


@ids.submit.handler
async def submit(reply: Reply, match_id: int, secret: bool, seal: str) -> None:
    send = partial(turns.submit, secret=secret)
    game, sent = await _send_if_current(
        reply, match_id, lambda s: s.draft == seal, send, secret=secret
    )
    await (_show_sent if sent else _show_stale)(reply, game, secret=secret)


@ids.open_form.handler
async def open_form(reply: Reply, match_id: int, secret: bool, seal: str) -> None:
    game = await _load_for_picking(reply, match_id, secret=secret)
    if seal != Seals(reply, game, secret=secret).turn:
        await _show_stale(reply, game, secret=secret)
        return
    rows, variant = game.match.rows_of(game.seat_of(reply.who.user_id)), game.match.setup.variant
    title = reply.say("Your secret") if secret else next_guess(rows, variant, reply.say)
    await reply.ask(code_form(title, ids.typed(match_id, secret, seal), variant, reply.say))


@ids.typed.handler
async def typed(reply: Reply, match_id: int, secret: bool, seal: str) -> None:
    """Sends the code from the form. If the game has moved on since, it only becomes the draft."""

    def hold(game: Game, seat: Seat, _: Instant) -> Game:
        code = read_code(reply.text, game.match.setup.variant, language=reply.say)
        return turns.with_draft(game, seat, code)

    send = turns.send_typed(reply.text, reply.say, secret=secret)
    game, sent = await _send_if_current(
        reply, match_id, lambda s: s.turn == seal, send, hold, secret=secret
    )
    await (_show_sent if sent else _show_stale)(reply, game, secret=secret)


@ids.random_secret.handler
@redrawing_the_card
async def random_secret(reply: Reply, match_id: int, seal: str = "") -> None:
    """Sets a random secret. Only the button beside a secret, which has a seal, replaces one."""

    def is_current(seals: Seals) -> bool:
        return not seals.sent or seal == seals.turn

    def send(game: Game, seat: Seat, now: Instant) -> Game:
        code = random_code(game.match.setup.variant, reply.app.rng)
        return turns.send(game, seat, code, now, secret=True)

    game, sent = await _send_if_current(reply, match_id, is_current, send, secret=True)
    if sent:
        await _show_sent(reply, game, secret=True)
    else:
        await _show_secret(reply, game, news=f"⚠️ {reply.say(words.SECRET_KEPT)}")


def _has_no_result(game: Game, seat: Seat, now: Instant) -> bool:
    """Whether resigning now would call the game off. It refuses if they cannot resign at all."""
    return turns.from_move(moves.resign)(game, seat, now).match.called_off is not None


@ids.resign.handler
@redrawing_the_card
async def resign(reply: Reply, match_id: int) -> None:
    game = await matches.look(reply.app, reply.who, match_id)
    is_free = _has_no_result(game, game.seat_of(reply.who.user_id), reply.app.now())
    choices = [
        button(reply.say("Resign"), ids.decide_resign(match_id, True, is_free), DANGER),
        button(reply.say("Cancel"), ids.decide_resign(match_id, False, is_free)),
    ]
    question = words.confirm_resign(game, has_no_result=is_free, say=reply.say)
    await reply.show(Screen(question, choices, accent=Accent.WARNING))


@ids.decide_resign.handler
async def decide_resign(reply: Reply, match_id: int, sure: bool, is_free: bool) -> None:
    """Resigns, or cancels. `is_free` means that they were told there would be no result."""

    def turn(game: Game, seat: Seat, now: Instant) -> Game:
        if is_free and not _has_no_result(game, seat, now):
            raise Refusal(moves.MatchFault.RESIGNING_NOW_LOSES)
        return turns.from_move(moves.resign)(game, seat, now)

    if sure:
        game = await take_turn(reply, match_id, turn)
    else:
        game = await matches.look(reply.app, reply.who, match_id)
    if game.venue.is_private:
        await private.show(reply, game)
    else:
        seat = game.seat_of(reply.who.user_id)
        await reply.show(Screen(words.how_it_stands(game, seat, reply.say)))
