"""A player's games: those that are open, their own move first, and the latest that are not."""

from bot.render.match import listing, private
from bot.rules.match.game import Game
from bot.services import lobbies
from cogs.ui import match_play, match_private
from cogs.ui.reply import Reply
from cogs.ui.screen import Button, Entry, Screen, button, link

MOST_ENTRIES = 12  # each is three of a message's forty components
MOST_RECENT = 3
MOST_WITHOUT_A_BUTTON = 4


async def games_screen(reply: Reply) -> Screen:
    user_id = reply.who.user_id
    games = await lobbies.open_games(reply.install, user_id)
    # Invitations stay last, so a private game, which has no address, always has its button.
    games.sort(key=lambda g: (not g.is_playing(user_id), not listing.is_their_move(g, user_id)))
    recent = await lobbies.recent_games(reply.install, reply.who, MOST_RECENT)
    recent = recent[: max(2, MOST_ENTRIES - len(games))]
    room = MOST_ENTRIES - len(recent)
    rest = games[room : room + MOST_WITHOUT_A_BUTTON]
    return Screen(
        listing.HEADING,
        *(Entry(listing.entry(game, user_id), _way_in(game, user_id)) for game in games[:room]),
        private.games(rest, user_id) if rest or not games else None,
        listing.RECENT if recent else None,
        *(Entry(listing.entry(game, user_id), _way_in(game, user_id)) for game in recent),
    )


def _way_in(game: Game, user_id: int) -> Button:
    if game.match.at_stake and game.venue.is_private:
        return button("Open", match_private.board(game.match_id))
    if game.match.at_stake:
        return link("Open", private.address(game))
    if game.match.can_guess(game.seat_of(user_id)):
        return button("Finish", match_play.open_picker(game.match_id, False))
    return button("Review", match_play.review(game.match_id))
