"""Posts a new game, and handles the buttons that gather its players, such as Join and Rematch."""

from contextlib import AbstractAsyncContextManager
from functools import partial

import discord

from bot.core.jobs import JobKind
from bot.core.language import Language, language_for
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
from bot.gateway.errors import undone_if_unseen
from bot.gateway.messages import post_as_reply
from bot.gateway.reply import Reply
from bot.gateway.screen import Accent, Screen, link
from cogs.matches import ids
from cogs.matches.cards import cards, redrawing_the_card
from cogs.matches.moving import take_turn
from cogs.matches.screens import (
    board_record,
    board_screen,
    card_record,
    card_screen,
    group_card_screen,
    invitation,
    next_moves,
)


def check_may_start(reply: Reply) -> None:
    """Refuses a member who may not write here or, from a thread, in its channel.

    A game that starts in a thread also shows in that channel, on a card.
    """
    reply.check_may_post()
    here = reply.interaction.channel
    parent = here.parent if isinstance(here, discord.Thread) else None
    if parent and not permissions.can_post(reply.allowed_in(parent)):
        raise Refusal(Denied.CANNOT_WRITE_HERE)


async def announce(reply: Reply, game: Game) -> None:
    """Answers with the game's first message: its card, or for a rematch its board."""
    is_first = game.venue.number == 1
    if game.venue.group:
        await _announce_in_group(reply, game, language_for(game.venue.group.language))
        return
    if is_first and reply.who.place.channel_id != game.venue.channel_id:
        await _announce_in_channel(reply, game)
        return
    say = await reply.server_language()
    screen = card_screen(game, say=say) if is_first else await board_screen(game, say)
    first = card_record(game) if is_first else board_record(game)
    async with _called_off_if_unseen(reply, game):
        # The match's job adds any picture, which here would race Discord's three seconds.
        first = await post_as_reply(reply, first, screen.without_pictures(), invitation(game))
    posted = {"card_id" if is_first else "board_id": first.message_id}
    await refereeing.update_venue(reply.app, game.match_id, wake=True, **posted)
    reply.bot.sweeper.sweep(JobKind.MATCH)


def _called_off_if_unseen(reply: Reply, game: Game) -> AbstractAsyncContextManager[None]:
    call_off = partial(refereeing.call_off, reply.app, game.match_id, MoveKind.NOT_POSTED)
    return undone_if_unseen(call_off)


async def _announce_in_group(reply: Reply, game: Game, say: Language) -> None:
    async with _called_off_if_unseen(reply, game):
        card_id = await reply.public(await group_card_screen(game, say), invitation(game))
    if card_id:
        await cards(reply.bot).hold(reply, game, card_id)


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
    if game.venue.guild_id and reply.who.place.channel_id != game.venue.thread_id:
        buttons = [link(say("Open thread"), private.address(game))]
    await reply.private(Screen(private.welcome(game, say), buttons, accent=Accent.GOOD))


@ids.join.handler
@redrawing_the_card
async def join(reply: Reply, match_id: int) -> None:
    """Accepts a challenge, or joins a round.

    Accepting starts a game, and needs the same permissions. To join a round it is enough to be
    allowed to write in threads, as in an announcement channel. Only a server has permissions.
    """
    allowed, game = (
        reply.interaction.permissions,
        await matches.look(reply.app, reply.who, match_id),
    )
    if game.is_challenge and game.venue.guild_id:
        check_may_start(reply)
    elif reply.interaction.guild_id and not (
        allowed.send_messages or allowed.send_messages_in_threads
    ):
        raise Refusal(Denied.CANNOT_WRITE_HERE)
    await _welcome(reply, await lobbies.join(reply.app, reply.who, match_id))


@ids.leave.handler
@redrawing_the_card
async def leave(reply: Reply, match_id: int) -> None:
    game = await take_turn(reply, match_id, turns.leave)
    await reply.private(Screen(private.farewell(game, game.seat_of(reply.who.user_id), reply.say)))


@ids.withdraw.handler
@redrawing_the_card
async def withdraw(reply: Reply, match_id: int) -> None:
    def turn(game: Game, seat: Seat, now: Instant) -> Game:
        return game.with_match(moves.withdraw(game.match, seat, now))

    game = await take_turn(reply, match_id, turn)
    await reply.private(Screen(verdict(game, reply.say)))


@ids.start.handler
@redrawing_the_card
async def start(reply: Reply, match_id: int) -> None:
    await _welcome(reply, await take_turn(reply, match_id, turns.from_move(moves.start)))


@ids.rematch.handler
@redrawing_the_card
async def rematch(reply: Reply, match_id: int) -> None:
    check_may_start(reply)
    game, is_new = await lobbies.rematch(reply.app, reply.who, match_id)
    await (announce if is_new else _welcome)(reply, game)
