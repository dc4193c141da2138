"""A match's public messages: the card in the channel, and the board and result in its thread."""

import discord

from bot.render.help import Topic
from bot.render.match import private
from bot.render.match import public as words
from bot.render.match.boards import View
from bot.rules.access import Denied
from bot.rules.jobs import Kind
from bot.rules.match import moves, turns
from bot.rules.match.game import Game
from bot.rules.match.setup import GUEST, Seat
from bot.rules.match.state import Action, Phase
from bot.rules.refusal import Refusal
from bot.rules.time import Instant
from bot.services import lobbies, refereeing
from cogs.ui import match_play
from cogs.ui.controls import control
from cogs.ui.delivery import mark_of, only
from cogs.ui.help import open_help
from cogs.ui.reply import Reply, surely_not_sent
from cogs.ui.screen import PRIMARY, Accent, Button, Screen, button, link


def card_screen(game: Game, thread_at: Instant | None = None) -> Screen:
    """`thread_at` is when its thread will open, if Discord is making it wait."""
    match = game.match
    if game.is_challenge:
        return _challenge_screen(game)
    if not match.at_stake:
        return Screen(words.card(game), accent=Accent.OVER)
    gathering = match.phase is Phase.GATHERING
    return Screen(
        words.card(game),
        words.thread_wait(thread_at) if thread_at else None,
        [
            button("Join", join(game.match_id), PRIMARY) if gathering else None,
            link("Open thread", private.address(game)) if game.venue.thread_id else None,
        ],
    )


def _challenge_screen(game: Game) -> Screen:
    buttons = [
        button("Accept", join(game.match_id), PRIMARY),
        button("Decline", leave(game.match_id)) if game.invited else None,
        button("Withdraw", withdraw(game.match_id)),
    ]
    return Screen(words.challenge(game), buttons, notifies=game.invited is not None)


async def board_screen(game: Game) -> Screen:
    match, match_id = game.match, game.match_id
    rules = button("How to play", open_help(Topic.BREAKER))
    if game.is_challenge:
        return _challenge_screen(game)
    if match.phase is Phase.GATHERING:
        lobby = [
            button("Join", join(match_id), PRIMARY),
            button("Leave", leave(match_id)),
            button("Start", start(match_id)),
        ]
        return Screen(words.heading(game), words.lobby(game), lobby)
    buttons = [*next_moves(game), button("Resign", match_play.resign(match_id))]
    if match.phase is Phase.SETTING:
        return Screen(words.heading(game), words.setting(game), words.deadline(game), buttons)
    if match.called_off and not match.made(Action.GUESS):
        return Screen(words.card(game), accent=Accent.OVER)
    return Screen(
        words.heading(game),
        await match_play.pictured(View(game)),
        words.verdict(game) if match.called_off else words.deadline(game),
        None if match.over else [*buttons, None if match.decided else rules],
        accent=Accent.OVER if match.over else Accent.PLAIN,
    )


def next_moves(game: Game) -> list[Button]:
    if game.match.phase is Phase.SETTING:
        return [
            button("Set code", match_play.open_picker(game.match_id, True), PRIMARY),
            button("Random", match_play.random_secret(game.match_id)),
        ]
    label = "Finish for fun" if game.match.decided else "Guess"
    return [button(label, match_play.open_picker(game.match_id, False), PRIMARY)]


def result_screen(game: Game) -> Screen:
    buttons = [
        button("Rematch", rematch(game.match_id), PRIMARY),
        button("Review", match_play.review(game.match_id))
        if game.match.made(Action.GUESS)
        else None,
        None if game.match.over else button("Finish", match_play.open_picker(game.match_id, False)),
    ]
    accent = Accent.OVER if game.match.called_off else Accent.GOOD
    return Screen(words.result(game), buttons, accent=accent)


def invitation(game: Game) -> discord.AllowedMentions:
    return only(game.invited) if game.invited and game.sitters[GUEST].may_invite else only()


def first_message_key(game: Game) -> str:
    return f"match:{game.match_id}"


async def announce(reply: Reply, game: Game) -> None:
    """The reply is the game's first message: its card, or for a rematch its board."""
    is_first = game.venue.number == 1
    if is_first and reply.interaction.channel_id != game.venue.channel_id:
        await _announce_beside(reply, game)
        return
    screen = card_screen(game) if is_first else await board_screen(game)
    try:
        mark = mark_of(reply.bot, first_message_key(game))
        # The match's job adds any picture, which here would race Discord's three seconds.
        message_id = await reply.public(screen.without_pictures(), invitation(game), mark)
    except discord.HTTPException as refused:
        if surely_not_sent(refused):
            await refereeing.call_off(reply.install, game.match_id, Action.NOT_POSTED)
        raise
    posted = {"card_id" if is_first else "board_id": message_id}
    await refereeing.note(reply.install, game.match_id, posted, wake=True)
    reply.bot.sweeper.sweep(Kind.MATCH)


async def _announce_beside(reply: Reply, game: Game) -> None:
    """A reply stays in its thread, so the match's job posts the card."""
    await refereeing.note(reply.install, game.match_id, {}, wake=True)
    reply.bot.sweeper.sweep(Kind.MATCH)
    await reply.private(Screen(private.BESIDE, [link("Go to it", private.address(game))]))


async def _welcome(reply: Reply, game: Game) -> None:
    """Only the match's job draws its public messages, so an old drawing never covers a newer."""
    reply.bot.sweeper.sweep(Kind.MATCH)
    match, seat = game.match, game.seat_of(reply.who.user_id)
    buttons = next_moves(game) if seat in match.awaited else []
    if reply.interaction.channel_id != game.venue.thread_id:
        buttons = [link("Open thread", private.address(game))]
    await reply.private(Screen(private.welcome(game), buttons, accent=Accent.GOOD))


@control("match.join")
async def join(reply: Reply, match_id: int) -> None:
    await _welcome(reply, await lobbies.join(reply.install, reply.who, match_id))


@control("match.leave")
async def leave(reply: Reply, match_id: int) -> None:
    game = await match_play.take_turn(reply, match_id, turns.seated(moves.leave))
    await reply.private(Screen(words.verdict(game) if game.match.over else private.LEFT))


@control("match.withdraw")
async def withdraw(reply: Reply, match_id: int) -> None:
    def turn(game: Game, seat: Seat, now: Instant) -> Game:
        return game.at(moves.withdraw(game.match, seat, now))

    await reply.private(Screen(words.verdict(await match_play.take_turn(reply, match_id, turn))))


@control("match.start")
async def start(reply: Reply, match_id: int) -> None:
    await _welcome(reply, await match_play.take_turn(reply, match_id, turns.seated(moves.start)))


@control("match.rematch")
async def rematch(reply: Reply, match_id: int) -> None:
    if not reply.may_write_here:
        raise Refusal(Denied.CANNOT_WRITE_HERE)
    game, is_new = await lobbies.rematch(reply.install, reply.who, match_id)
    await (announce if is_new else _welcome)(reply, game)
