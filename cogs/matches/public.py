"""A match's public messages: the card in the channel, and the board and result in its thread."""

from dataclasses import replace

import discord

from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.core.messages import Message
from bot.core.refusal import Denied, Refusal
from bot.core.time import Instant
from bot.features.matches.rules import moves, turns
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.setup import GUEST, Seat
from bot.features.matches.rules.state import MoveKind, Phase
from bot.features.matches.service import lobbies, matches, refereeing
from bot.features.matches.text import private
from bot.features.matches.text import public as words
from bot.features.matches.text.boards import View
from bot.features.matches.text.verdicts import verdict
from bot.gateway import permissions
from bot.gateway.delivery import only
from bot.gateway.errors import surely_not_sent
from bot.gateway.messages import post_as_reply
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Accent, Button, Picture, Screen, button, drawn, link
from cogs.guide import ids as guide_ids
from cogs.matches import ids
from cogs.matches.buttons import finish_button, guess_button, review_button
from cogs.matches.moving import take_turn


def card_screen(game: Game, thread_at: Instant | None = None, *, say: Language) -> Screen:
    """`thread_at` is when its thread will open, if Discord is making it wait."""
    match = game.match
    if game.is_challenge:
        return _challenge_screen(game, say)
    if not match.at_stake:
        return Screen(words.card(game, say), accent=Accent.OVER)
    gathering = match.phase is Phase.GATHERING
    return Screen(
        words.card(game, say),
        words.thread_wait(thread_at, say) if thread_at else None,
        [
            button(say("Join"), ids.join(game.match_id), PRIMARY) if gathering else None,
            link(say("Open thread"), private.address(game)) if game.venue.thread_id else None,
        ],
    )


def _challenge_screen(game: Game, say: Language) -> Screen:
    buttons = [
        button(say("Accept"), ids.join(game.match_id), PRIMARY),
        button(say("Decline"), ids.leave(game.match_id)) if game.invited else None,
        # Translators: A button: take back one's own challenge.
        button(say("Withdraw"), ids.withdraw(game.match_id)),
    ]
    return Screen(words.challenge(game, say), buttons, notifies=game.invited is not None)


async def board_screen(game: Game, say: Language) -> Screen:
    match, match_id = game.match, game.match_id
    rules = button(say("How to play"), guide_ids.BREAKER_RULES)
    if game.is_challenge:
        return _challenge_screen(game, say)
    if match.phase is Phase.GATHERING:
        lobby = [
            button(say("Join"), ids.join(match_id), PRIMARY),
            button(say("Leave"), ids.leave(match_id)),
            button(say("Start"), ids.start(match_id)),
        ]
        return Screen(words.heading(game, say), words.lobby(game, say), lobby)
    onward, resign = next_moves(game, say), button(say("Resign"), ids.resign(match_id))
    if match.phase is Phase.SETTING:
        due = words.deadline(game, say=say)
        return Screen(
            words.heading(game, say), words.setting(game, say), due, onward, [resign, rules]
        )
    if match.called_off and not match.made(MoveKind.GUESS):
        return Screen(words.card(game, say), accent=Accent.OVER)
    return Screen(
        words.heading(game, say),
        await pictured(View(game, say=say)),
        verdict(game, say) if match.called_off else words.deadline(game, say=say),
        None if match.over else [*onward, resign, None if match.decided else rules],
        accent=Accent.OVER if match.over else Accent.PLAIN,
    )


async def pictured(view: View) -> Picture:
    return replace(await drawn(view.picture), caption=view.caption(), twin=view.text())


def next_moves(game: Game, say: Language) -> list[Button]:
    if game.match.phase is Phase.SETTING:
        return [
            # Translators: A button: choose one's secret.
            button(say("Set code"), ids.open_picker(game.match_id, True), PRIMARY),
            button(say("Random"), ids.random_secret(game.match_id)),
        ]
    return [guess_button(game, say)]


def result_screen(game: Game, say: Language) -> Screen:
    buttons = [
        button(say("Rematch"), ids.rematch(game.match_id), PRIMARY),
        review_button(game, say) if game.match.made(MoveKind.GUESS) else None,
        None if game.match.over else finish_button(game, say),
    ]
    accent = Accent.OVER if game.match.called_off else Accent.GOOD
    return Screen(words.result(game, say), buttons, accent=accent)


def invitation(game: Game) -> discord.AllowedMentions:
    return only(game.invited) if game.invited and game.participants[GUEST].may_invite else only()


def record(game: Game, key: str, channel_id: int | None, message_id: int | None = None) -> Message:
    """Of one of its messages, until a record is stored."""
    guild_id = game.venue.guild_id or 0
    return Message(key, JobKind.MATCH, game.match_id, guild_id, channel_id or 0, message_id)


def card_record(game: Game) -> Message:
    return record(game, f"match:{game.match_id}", game.venue.channel_id, game.venue.card_id)


def board_record(game: Game) -> Message:
    """A rematch has no card, so its board takes the key of a game's first message."""
    venue = game.venue
    key = card_record(game).key if venue.number > 1 else f"board:{game.match_id}:None"
    return record(game, key, venue.thread_id, venue.board_id)


def result_record(game: Game) -> Message:
    return record(game, f"result:{game.match_id}", game.venue.thread_id)


def check_may_start(reply: Reply) -> None:
    """A game that starts in a thread also shows in that thread's channel, on a card."""
    here = reply.interaction.channel
    parent = here.parent if isinstance(here, discord.Thread) else None
    if not reply.may_write_here or (parent and not permissions.can_post(reply.allowed_in(parent))):
        raise Refusal(Denied.CANNOT_WRITE_HERE)


async def announce(reply: Reply, game: Game) -> None:
    """The reply is the game's first message: its card, or for a rematch its board."""
    is_first = game.venue.number == 1
    if is_first and reply.who.place.channel_id != game.venue.channel_id:
        await _announce_beside(reply, game)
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
    await refereeing.note(reply.app, game.match_id, posted, wake=True)
    reply.bot.sweeper.sweep(JobKind.MATCH)


async def _announce_beside(reply: Reply, game: Game) -> None:
    """A reply stays in its thread, so the match's job posts the card."""
    await refereeing.note(reply.app, game.match_id, {}, wake=True)
    reply.bot.sweeper.sweep(JobKind.MATCH)
    # Translators: A button that goes to the new game.
    way = link(reply.say("Go to it"), private.address(game))
    await reply.private(Screen(reply.say(private.BESIDE), [way]))


async def _welcome(reply: Reply, game: Game) -> None:
    """Only the match's job draws its public messages, so an old drawing never covers a newer."""
    reply.bot.sweeper.sweep(JobKind.MATCH)
    match, seat, say = game.match, game.seat_of(reply.who.user_id), reply.say
    buttons = next_moves(game, say) if seat in match.awaited else []
    if reply.who.place.channel_id != game.venue.thread_id:
        buttons = [link(say("Open thread"), private.address(game))]
    await reply.private(Screen(private.welcome(game, say), buttons, accent=Accent.GOOD))


@ids.join.handler
async def join(reply: Reply, match_id: int) -> None:
    """Accepting starts a duel. A round needs only its thread, as under an announcement."""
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
        return game.at(moves.withdraw(game.match, seat, now))

    game = await take_turn(reply, match_id, turn)
    await reply.private(Screen(verdict(game, reply.say)))


@ids.start.handler
async def start(reply: Reply, match_id: int) -> None:
    await _welcome(reply, await take_turn(reply, match_id, turns.seated(moves.start)))


@ids.rematch.handler
async def rematch(reply: Reply, match_id: int) -> None:
    check_may_start(reply)
    game, is_new = await lobbies.rematch(reply.app, reply.who, match_id)
    await (announce if is_new else _welcome)(reply, game)
