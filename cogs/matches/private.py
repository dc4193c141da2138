"""Shows a match that has no thread on a private message: a private game, or a group's card."""

from bot.core.refusal import Refusal
from bot.features.guide.text import Topic
from bot.features.matches.rules.game import Game, Venue
from bot.features.matches.rules.moves import MatchFault
from bot.features.matches.rules.setup import HOST, Setup
from bot.features.matches.rules.state import MoveKind
from bot.features.matches.service import lobbies, matches
from bot.features.matches.text import public as words
from bot.features.matches.text.boards import BoardView
from bot.features.matches.text.private import address
from bot.features.matches.text.results import result
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Accent, Screen, button, drawn, link
from cogs.guide import ids as guide_ids
from cogs.matches import ids, screens
from cogs.matches.cards import redrawing_the_card
from cogs.matches.moving import take_turn
from cogs.matches.picker import show_picker
from cogs.matches.screens import review_button


async def start(reply: Reply, setup: Setup) -> None:
    venue = Venue.private(reply.who.place.channel_id)
    await _begin(reply, await lobbies.open_game(reply.app, reply.who, setup, venue))


async def _begin(reply: Reply, game: Game) -> None:
    """Shows a new game: the picker if guessing can start, or else the board."""
    if game.match.can_guess(HOST):
        await show_picker(reply, game, secret=False, news=words.heading(game, reply.say))
    else:
        await show(reply, game)


async def show(reply: Reply, game: Game) -> None:
    """Shows the board or, once the game is over, its result."""
    match, say = game.match, reply.say
    if not match.over:
        await reply.show(await screens.board_screen(game, say))
        return
    was_played = match.made(MoveKind.GUESS)
    screen = Screen(
        result(game, say),
        await drawn(BoardView(game, say=say).picture) if was_played else None,
        [
            button(say("Rematch"), ids.again(game.match_id), PRIMARY),
            review_button(game, say) if was_played else None,
        ],
        accent=Accent.GOOD if match.decided and match.winner == HOST else Accent.OVER,
    )
    await reply.show(screen)


async def _check_is_host(reply: Reply, match_id: int, *, is_private: bool) -> None:
    game = await matches.look(reply.app, reply.who, match_id)
    if game.seat_of(reply.who.user_id) != HOST or game.venue.is_private != is_private:
        raise Refusal(MatchFault.SPECTATOR)


@ids.board.handler
@redrawing_the_card
async def board(reply: Reply, match_id: int) -> None:
    """Shows a private game or a copy of a group's card. On the card itself, it only redraws."""
    game = await matches.look(reply.app, reply.who, match_id)
    if game.venue.guild_id:
        raise Refusal(MatchFault.ELSEWHERE)
    if game.venue.is_private or reply.is_on_a_private_message:
        game = await take_turn(reply, match_id, lambda same, *_: same)
        await (show if game.venue.is_private else _show_card)(reply, game)


async def _show_card(reply: Reply, game: Game) -> None:
    """Shows a copy that can be played anywhere, so that a deleted card loses no game."""
    card = await screens.group_card_screen(game, reply.say)
    way = link(reply.say("Go to it"), address(game))
    await reply.show(Screen(*card.parts, [way], accent=card.accent))


@ids.rules.handler
@redrawing_the_card
async def rules(reply: Reply, match_id: int) -> None:
    await guide_ids.open_help.handle(reply, Topic.BREAKER)


@ids.again.handler
async def again(reply: Reply, match_id: int) -> None:
    """Starts the rematch of a private game."""
    await _check_is_host(reply, match_id, is_private=True)
    await _begin(reply, await lobbies.private_rematch(reply.app, reply.who, match_id))


@ids.instead.handler
async def instead(reply: Reply, match_id: int) -> None:
    """Starts a private game against the computer, with the options of a declined challenge."""
    await _check_is_host(reply, match_id, is_private=False)
    await _begin(reply, await lobbies.private_rematch(reply.app, reply.who, match_id))
