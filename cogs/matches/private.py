"""Shows a match that has no thread, on one private message."""

from bot.core.refusal import Refusal
from bot.features.matches.rules.game import Game, Venue
from bot.features.matches.rules.moves import MatchFault
from bot.features.matches.rules.setup import HOST, Setup
from bot.features.matches.rules.state import MoveKind
from bot.features.matches.service import lobbies, matches
from bot.features.matches.text import public as words
from bot.features.matches.text.boards import View
from bot.gateway.reply import Reply
from bot.gateway.screen import PRIMARY, Accent, Screen, button, drawn
from cogs.matches import ids
from cogs.matches import picker as match_picker
from cogs.matches import public as match_public
from cogs.matches.buttons import review_button
from cogs.matches.moving import take_turn


async def start(reply: Reply, setup: Setup) -> None:
    venue = Venue.private(reply.who.place.channel_id)
    await _begin(reply, await lobbies.open_game(reply.app, reply.who, setup, venue))


async def _begin_sequel(reply: Reply, match_id: int) -> None:
    await _begin(reply, await lobbies.private_sequel(reply.app, reply.who, match_id))


async def _begin(reply: Reply, game: Game) -> None:
    if game.match.can_guess(HOST):
        await match_picker.show_picker(
            reply, game, secret=False, news=words.heading(game, reply.say)
        )
    else:
        await show(reply, game)


async def show(reply: Reply, game: Game) -> None:
    """Its board, and once it is over its result."""
    match, say = game.match, reply.say
    if not match.over:
        await reply.show(await match_public.board_screen(game, say))
        return
    was_played = match.made(MoveKind.GUESS)
    screen = Screen(
        words.result(game, say),
        await drawn(View(game, say=say).picture) if was_played else None,
        [
            button(say("Rematch"), ids.again(game.match_id), PRIMARY),
            review_button(game, say) if was_played else None,
        ],
        accent=Accent.GOOD if match.decided and match.winner == HOST else Accent.OVER,
    )
    await reply.show(screen)


async def _own(reply: Reply, match_id: int, *, is_private: bool = True) -> Game:
    game = await matches.look(reply.app, reply.who, match_id)
    if game.seat_of(reply.who.user_id) != HOST or game.venue.is_private != is_private:
        raise Refusal(MatchFault.SPECTATOR)
    return game


@ids.board.handler
async def board(reply: Reply, match_id: int) -> None:
    await _own(reply, match_id)
    await show(reply, await take_turn(reply, match_id, lambda same, *_: same))


@ids.again.handler
async def again(reply: Reply, match_id: int) -> None:
    await _own(reply, match_id)
    await _begin_sequel(reply, match_id)


@ids.instead.handler
async def instead(reply: Reply, match_id: int) -> None:
    """The computer, on the terms of a challenge that came to nothing."""
    await _own(reply, match_id, is_private=False)
    await _begin_sequel(reply, match_id)
