"""Makes a player's move, and has the match's job show it in public without delay."""

from bot.core.jobs import JobKind
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.turns import Turn
from bot.features.matches.service import matches
from bot.gateway.reply import Reply


async def take_turn(reply: Reply, match_id: int, turn: Turn) -> Game:
    game = await matches.take_turn(reply.app, reply.who, match_id, turn)
    redraw_soon(reply, game)
    return game


def redraw_soon(reply: Reply, game: Game) -> None:
    """Runs the matches' jobs now, if this game's public messages are behind."""
    if game.venue.moves_shown < len(game.match.moves) and not game.venue.is_private:
        reply.bot.sweeper.sweep(JobKind.MATCH)
