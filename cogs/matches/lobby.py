"""Posts a new game, and handles the buttons that gather its players, such as Join and Rematch."""

import discord

from bot.core.jobs import JobKind
from bot.core.refusal import Denied, Refusal
from bot.core.time import Instant
from bot.features.matches.rules import moves, turns
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.setup import Seat
from bot.features.matches.rules.state import MoveKind
from bot.features.matches.service import lobbies, matches, refereeing
from bot.features.matches.text import private
from bot.features.matches.text.verdicts import verdict
from bot.gateway import permissions
from bot.gateway.errors import surely_not_sent
from bot.gateway.messages import post_as_reply
from bot.gateway.reply import Reply
from bot.gateway.screen import Accent, Screen, link
from cogs.matches import ids
from cogs.matches.moving import take_turn
from cogs.matches.screens import (
    board_record,
    board_screen,
    card_record,
    card_screen,
    invitation,
    next_moves,
)


def check_may_start(reply: Reply) -> None:
    """Refuses a member who may not write here or, from a thread, in its channel.

    A game that starts in a thread also shows in that channel, on a card.
    """
    here = reply.interaction.channel
    parent = here.parent if isinstance(here, discord.Thread) else None
    if not reply.may_write_here or (parent and not permissions.can_post(reply.allowed_in(parent))):
        raise Refusal(Denied.CANNOT_WRITE_HERE)


async def announce(reply: Reply, game: Game) -> None:
    """Answers with the game's first message: its card, or for a rematch its board."""
    is_first = game.venue.number == 1
    if is_first and reply.who.place.channel_id != game.venue.channel_id:
        await _announce_in_channel(reply, game)
        return
    say = await reply.server_language()
    screen = card_screen(game, say=say) if is_first else await board_screen(game, say)
    first = card_record(game) if is_first else board_record(game)
    try:
        # The match's job adds any picture, which here would race Discord's three seconds.
        first = await post_as_reply(reply, first, screen.without_pictures(), invitation(game))
    except discord.HTTPException as refused:
        if surely_not_sent(refused):
            await refereeing.call_off(reply.app, game.match_id, MoveKind.NOT_POSTED)
        raise
    posted = {"card_id" if is_first else "board_id": first.message_id}
    await refereeing.update_venue(reply.app, game.match_id, wake=True, **posted)
    reply.bot.sweeper.sweep(JobKind.MATCH)


async def _announce_in_channel(reply: Reply, game: Game) -> None:
    """Has the match's job post the card in the channel, since a reply cannot leave its thread."""
    await refereeing.update_venue(reply.app, game.match_id, wake=True)
    reply.bot.sweeper.sweep(JobKind.MATCH)
    # Translators: A button that goes to the new game.
    way = link(reply.say("Go to it"), private.address(game))
    await reply.private(Screen(reply.say(private.GETS_NEW_THREAD), [way]))


async def _welcome(reply: Reply, game: Game) -> None:
    """Answers a player who has joined or started a game, in private.

    The public messages are left to the match's job, so that an old drawing never covers a newer.
    """
    reply.bot.sweeper.sweep(JobKind.MATCH)
    match, seat, say = game.match, game.seat_of(reply.who.user_id), reply.say
    buttons = next_moves(game, say) if seat in match.awaited else []
    if reply.who.place.channel_id != game.venue.thread_id:
        buttons = [link(say("Open thread"), private.address(game))]
    await reply.private(Screen(private.welcome(game, say), buttons, accent=Accent.GOOD))


@ids.join.handler
async def join(reply: Reply, match_id: int) -> None:
    """Accepts a challenge, or joins a round.

    Accepting starts a game, and needs the same permissions. To join a round it is enough to be
    allowed to write in threads, as in an announcement channel.
    """
    allowed = reply.interaction.permissions
    if (await matches.look(reply.app, reply.who, match_id)).is_challenge:
        check_may_start(reply)
    elif not (allowed.send_messages or allowed.send_messages_in_threads):
        raise Refusal(Denied.CANNOT_WRITE_HERE)
    await _welcome(reply, await lobbies.join(reply.app, reply.who, match_id))


@ids.leave.handler
async def leave(reply: Reply, match_id: int) -> None:
    game = await take_turn(reply, match_id, turns.leave)
    await reply.private(Screen(private.farewell(game, game.seat_of(reply.who.user_id), reply.say)))


@ids.withdraw.handler
async def withdraw(reply: Reply, match_id: int) -> None:
    def turn(game: Game, seat: Seat, now: Instant) -> Game:
        return game.with_match(moves.withdraw(game.match, seat, now))

    game = await take_turn(reply, match_id, turn)
    await reply.private(Screen(verdict(game, reply.say)))


@ids.start.handler
async def start(reply: Reply, match_id: int) -> None:
    await _welcome(reply, await take_turn(reply, match_id, turns.from_move(moves.start)))


@ids.rematch.handler
async def rematch(reply: Reply, match_id: int) -> None:
    check_may_start(reply)
    game, is_new = await lobbies.rematch(reply.app, reply.who, match_id)
    await (announce if is_new else _welcome)(reply, game)
