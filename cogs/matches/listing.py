"""The screen of `/games`: a player's open games, their own move first, and then recent ones."""

from bot.core.language import Language
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.state import MoveKind
from bot.features.matches.service import finding
from bot.features.matches.text import listing, private
from bot.gateway.reply import Reply
from bot.gateway.screen import Button, Entry, Screen, button, link
from cogs.matches import ids
from cogs.matches.screens import finish_button, review_button

MOST_ENTRIES = 12  # each is three of a message's forty components
MOST_RECENT = 3
MOST_WITHOUT_A_BUTTON = 4


async def games_screen(reply: Reply) -> Screen:
    user_id, say = reply.who.user_id, reply.say
    games = await finding.open_games(reply.app, user_id)
    # Invitations go last, so that a private game, to which no link leads, always gets a button.
    games.sort(key=lambda g: (not g.is_playing(user_id), not listing.is_their_move(g, user_id)))
    recent = await finding.recent_games(reply.app, reply.who, MOST_RECENT)
    recent = recent[: max(2, MOST_ENTRIES - len(games))]
    room = MOST_ENTRIES - len(recent)
    rest = games[room : room + MOST_WITHOUT_A_BUTTON]
    return Screen(
        f"### 🎯 {say('Your games')}",
        *(_entry(game, user_id, say) for game in games[:room]),
        private.games(rest, user_id, say) if rest or not games else None,
        # Translators: Over the games that have lately ended.
        f"### {say('Recent')}" if recent else None,
        *(_entry(game, user_id, say) for game in recent),
    )


def _entry(game: Game, user_id: int, say: Language) -> Entry:
    return Entry(listing.entry(game, user_id, say), _entry_button(game, user_id, say))


def _entry_button(game: Game, user_id: int, say: Language) -> Button:
    can_review = not game.match.at_stake and game.match.made(MoveKind.GUESS)
    if not can_review and game.venue.only_a_press_redraws:
        return button(say(private.OPEN), ids.board(game.match_id))
    if not can_review:
        return link(say(private.OPEN), private.address(game))
    if game.match.can_guess(game.seat_of(user_id)):
        return finish_button(game, say)
    return review_button(game, say)
