"""A player's private side of a match: the picker, their board, and its review."""

from functools import partial

import discord

from bot.render.breaker import codes
from bot.render.breaker.review import describe
from bot.render.match import private as words
from bot.render.match.boards import View, plain_name
from bot.rules.breaker.variants import random_code
from bot.rules.jobs import Kind
from bot.rules.match import moves, turns
from bot.rules.match.game import Game
from bot.rules.match.setup import MOST_PLAYERS, Seat
from bot.rules.time import Instant
from bot.services import coaching, matches
from cogs.ui.controls import control
from cogs.ui.reply import Reply
from cogs.ui.screen import DANGER, PRIMARY, Accent, Screen, button, drawn, select


async def match_here(reply: Reply) -> int | None:
    channel = reply.interaction.channel
    in_thread = isinstance(channel, discord.Thread)
    return await matches.in_thread(reply.install, channel.id) if channel and in_thread else None


async def take_turn(reply: Reply, match_id: int, turn: turns.Turn) -> Game:
    game = await matches.take_turn(reply.install, reply.who, match_id, turn)
    if game.venue.drawn < len(game.match.moves):
        reply.bot.sweeper.sweep(Kind.MATCH)
    return game


async def type_in(reply: Reply, match_id: int, text: str, *, secret: bool) -> None:
    game = await take_turn(
        reply, match_id, lambda game, seat, now: turns.type_in(game, seat, text, now, secret=secret)
    )
    held_back = game.sitters[game.seat_of(reply.who.user_id)].draft
    await (_show_picker if held_back else _show_sent)(reply, game, secret=secret)


async def _show_picker(reply: Reply, game: Game, *, secret: bool) -> None:
    seat, match_id, setup = game.seat_of(reply.who.user_id), game.match_id, game.match.setup
    variant, draft = setup.variant, game.sitters[seat].draft
    full = len(draft) == variant.pegs
    pegs = [
        button(
            codes.name(symbol, variant).capitalize(),
            pick(match_id, secret, symbol),
            emoji=None if variant.digits else codes.emoji(symbol, variant),
            disabled=full or (symbol in draft and not variant.repeats),
        )
        for symbol in range(variant.symbols)
    ]
    across = 5 if variant.digits else 2  # as many as fit a phone
    screen = Screen(
        words.picker(game, seat, secret=secret),
        words.coach(await coaching.codes_left(reply.install, game, seat)),
        *(pegs[first : first + across] for first in range(0, len(pegs), across)),
        [
            button("Submit", submit(match_id, secret), PRIMARY, disabled=not full),
            button("Undo", undo(match_id, secret), disabled=not draft),
            button("Suggest", suggest(match_id)) if setup.coach and not secret else None,
        ],
    )
    await reply.show(screen)


async def _show_sent(reply: Reply, game: Game, *, secret: bool) -> None:
    seat, match = game.seat_of(reply.who.user_id), game.match
    board = match.board_of(seat)
    guess = button("Guess", open_picker(game.match_id, False), PRIMARY)
    if secret or board is None:
        await reply.show(
            Screen(words.secret_set(game, seat), [guess if board else None], accent=Accent.GOOD)
        )
        return
    view, can_review = View(game, seat), board.cracked or match.reveals(board)
    screen = Screen(
        words.feedback(game, seat),
        await drawn(view.picture),
        view.text(),
        words.coach(await coaching.codes_left(reply.install, game, seat)),
        [
            guess if match.can_guess(seat) else None,
            button("Review", review(game.match_id), PRIMARY) if can_review else None,
        ],
        accent=Accent.GOOD if board.cracked else Accent.PLAIN,
    )
    await reply.show(screen)


@control("match.picker")
async def open_picker(reply: Reply, match_id: int, secret: bool) -> None:
    game = await matches.look(reply.install, reply.who, match_id)
    turns.check_can_pick(game, game.seat_of(reply.who.user_id), secret=secret)
    await _show_picker(reply, game, secret=secret)


async def _pick(reply: Reply, match_id: int, symbol: int | None, *, secret: bool) -> None:
    game = await take_turn(
        reply, match_id, lambda game, seat, _: turns.pick(game, seat, symbol, secret=secret)
    )
    await _show_picker(reply, game, secret=secret)


@control("match.pick")
async def pick(reply: Reply, match_id: int, secret: bool, symbol: int) -> None:
    await _pick(reply, match_id, symbol, secret=secret)


@control("match.undo")
async def undo(reply: Reply, match_id: int, secret: bool) -> None:
    await _pick(reply, match_id, None, secret=secret)


@control("match.submit")
async def submit(reply: Reply, match_id: int, secret: bool) -> None:
    game = await take_turn(reply, match_id, partial(turns.submit, secret=secret))
    await _show_sent(reply, game, secret=secret)


@control("match.random")
async def random_secret(reply: Reply, match_id: int) -> None:
    def set_at_random(game: Game, seat: Seat, now: Instant) -> Game:
        code = random_code(game.match.setup.variant, reply.install.rng)
        return turns.send(game, seat, code, now, secret=True)

    await _show_sent(reply, await take_turn(reply, match_id, set_at_random), secret=True)


@control("match.suggest")
async def suggest(reply: Reply, match_id: int) -> None:
    game = await coaching.suggest(reply.install, reply.who, match_id)
    await _show_picker(reply, game, secret=False)


@control("match.resign")
async def resign(reply: Reply, match_id: int) -> None:
    game = await matches.look(reply.install, reply.who, match_id)
    # A dry run, so that nobody is asked a question that they cannot say yes to.
    turns.seated(moves.resign)(game, game.seat_of(reply.who.user_id), reply.install.now())
    choices = [
        button("Resign", decide_resign(match_id, True), DANGER),
        button("Cancel", decide_resign(match_id, False)),
    ]
    await reply.private(Screen(words.CONFIRM_RESIGN, choices, accent=Accent.WARNING))


@control("match.decide_resign")
async def decide_resign(reply: Reply, match_id: int, sure: bool) -> None:
    if sure:
        await take_turn(reply, match_id, turns.seated(moves.resign))
    await reply.show(Screen(words.RESIGNED if sure else words.PLAYING_ON))


@control("match.review")
async def review(reply: Reply, match_id: int) -> None:
    """Both the button, and the select that switches to another board."""
    number = reply.choice(range(MOST_PLAYERS)) if reply.values else None
    game, board, graded = await coaching.review_board(reply.install, reply.who, match_id, number)
    match = game.match
    boards = {
        number: f"Review {plain_name(game, other.crackers[0])}"
        for number, other in enumerate(match.boards)
        if match.reveals(other)
    }
    screen = Screen(
        words.review_heading(game, board),
        await drawn(words.review_chart, graded, match.setup.theme) if graded.moves else None,
        describe(graded),
        select("Review another board", review(match_id), boards) if len(boards) > 1 else None,
    )
    await reply.show(screen)
