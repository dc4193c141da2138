"""Finds a player's games, and the one that a typed code is for."""

from bot.app.context import App
from bot.core.refusal import Refusal
from bot.core.time import Instant
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.moves import MatchFault
from bot.features.matches.rules.state import Phase
from bot.features.matches.store import matches


async def open_games(app: App, user_id: int) -> list[Game]:
    """The open games that a player is in, and then those that they are invited to."""
    async with app.db.read() as tx:
        games = await matches.games_of(tx, user_id, only_open=True)
    invited = (game for game in games if game.seat_of(user_id) in game.invitees)
    return [*(game for game in games if game.is_playing(user_id)), *invited]


async def recent_games(app: App, who: Caller, most: int) -> list[Game]:
    async with app.db.read() as tx:
        return await matches.recent(tx, who.user_id, who.guild_id, most)


async def game_here(tx: Transaction, who: Caller, now: Instant, *, secret: bool) -> int | None:
    """The id of the game that a code typed in this thread is for. None outside a game's thread.

    It is the caller's own game here that they used last, or else the thread's newest.
    """
    thread_id = who.place.channel_id
    if not who.place.is_thread or (latest_id := await matches.latest_in(tx, thread_id)) is None:
        return None
    phases = (Phase.SETTING,) if secret else (Phase.SETTING, Phase.PLAYING)
    here = [
        game
        for game in await matches.in_hand(tx, who.user_id, 0, now)
        if thread_id in (game.venue.thread_id, game.venue.channel_id) and game.match.phase in phases
    ]
    return _last_used(here, who.user_id).match_id if here else latest_id


async def awaiting_secret(app: App, who: Caller) -> int:
    """The id of the game that `/secret` is for.

    It is this thread's or group's game, or else the only one that needs their secret. Among
    several, the one used last is taken only if it is private.
    """
    async with app.db.read() as tx:
        if match_id := await game_here(tx, who, app.now(), secret=True):
            return match_id
    waiting = [
        game
        for game in await open_games(app, who.user_id)
        if game.is_accessible_to(who)
        and game.match.phase is Phase.SETTING
        and game.seat_of(who.user_id) in game.match.awaited
    ]
    if not waiting:
        raise Refusal(MatchFault.NO_SECRET_NEEDED)
    last_used = _last_used(waiting, who.user_id)
    if on_cards_here := [g for g in waiting if g.venue.is_group_of(who)]:
        return _last_used(on_cards_here, who.user_id).match_id
    if len(waiting) > 1 and not last_used.venue.is_private:
        raise Refusal(MatchFault.NO_GAME_HERE)
    return last_used.match_id


def _last_used(games: list[Game], user_id: int) -> Game:
    return max(games, key=lambda g: (g.participants[g.seat_of(user_id)].used_at, g.venue.number))
