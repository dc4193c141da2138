"""Shows a match that has no thread, on one private message."""

from bot.core.refusal import Refusal
from bot.features.matches.rules.game import Game, Venue
from bot.features.matches.rules.moves import MatchFault
from bot.features.matches.rules.setup import HOST, Setup
from bot.features.matches.rules.state import MoveKind
from bot.features.matches.service import lobbies, matches
from bot.features.matches.text import public as words
from bot.features.matches.text.boards import BoardView
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Accent, Screen, button, drawn
from cogs.matches import ids, screens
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
        words.result(game, say),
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
async def board(reply: Reply, match_id: int) -> None:
    await _check_is_host(reply, match_id, is_private=True)
    await show(reply, await take_turn(reply, match_id, lambda same, *_: same))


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
