"""What a match's job reads and writes: forfeits, expiry, and the state of its messages."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from bot.app.context import App
from bot.core.jobs import JobKind, Shards
from bot.core.time import Instant
from bot.db import jobs
from bot.db.database import Transaction
from bot.features.matches.rules import moves
from bot.features.matches.rules.deadlines import Deadlines
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.state import Match, MoveKind
from bot.features.matches.service.matches import save_change
from bot.features.matches.service.results import with_wins
from bot.features.matches.store import matches


async def find(app: App, match_id: int) -> Game | None:
    async with app.db.read() as tx:
        return await matches.find(tx, match_id)


async def apply_ruling(app: App, match_id: int, ruling: Callable[[Deadlines], Match]) -> None:
    """Makes a move that is no player's, such as a forfeit, on the match as it is stored now."""
    async with app.db.write() as tx:
        if game := await matches.find(tx, match_id):
            now = app.now()
            await save_change(tx, game.with_match(ruling(game.clocks(now))), game, now)


async def call_off(app: App, match_id: int, why: MoveKind) -> None:
    await apply_ruling(app, match_id, lambda clocks: moves.call_off(clocks.match, why, clocks.now))


async def update_venue(app: App, match_id: int, *, wake: bool = False, **changes: Any) -> None:
    """Changes these fields of a match's venue. With `wake`, its job is then due at once."""
    async with app.db.write() as tx:
        if game := await matches.find(tx, match_id):
            await matches.save(tx, replace(game, venue=replace(game.venue, **changes)), game)
            if wake:
                await jobs.wake(tx, JobKind.MATCH, match_id, app.now(), game.venue.guild_id)


async def resume_after_restore(app: App, match_id: int, *, has_ended: bool) -> None:
    """Reopens a match for play after a restore, or calls it off if it ended after the backup."""
    async with app.db.write() as tx:
        if game := await matches.find(tx, match_id):
            await finish_restore_check(tx, game, app.now(), has_ended=has_ended)


async def finish_restore_check(
    tx: Transaction, game: Game, now: Instant, *, has_ended: bool
) -> None:
    """Clears `needs_restore_check`. An ended match keeps its messages; any other is redrawn."""
    match = moves.call_off(game.match, MoveKind.LOST, now) if has_ended else game.match
    venue = replace(
        game.venue, needs_restore_check=False, moves_shown=len(match.moves) if has_ended else 0
    )
    await save_change(tx, replace(game, match=match, venue=venue), game, now)


async def with_later_visits(app: App, game: Game) -> Game:
    """The game, counting a player's use of any later game in its thread as use of this one.

    They have seen how this one ended, and so need no ping.
    """
    if game.match.at_stake or game.venue.thread_id is None:
        return game
    async with app.db.read() as tx:
        visits = await matches.last_used(tx, game.venue.thread_id, from_number=game.venue.number)
    for user_id, used_at in visits.items():
        game = game.used_by(user_id, used_at)
    return game


async def game_on_card(app: App, game: Game) -> Game:
    """The game that a thread's card shows: the newest, except an offer that nobody took up."""
    async with app.db.read() as tx:
        async for later in matches.newest_first(tx, game.venue.thread_id or 0):
            is_lobby = later.match.at_stake and not later.is_challenge
            if later.match.made(MoveKind.START) or is_lobby or later.venue.number == 1:
                is_uncounted = later.match.setup.mode.is_race and not later.match.decided
                return await with_wins(tx, later) if is_uncounted else later
    return game


async def check_threads(app: App, shards: Shards, is_known: Callable[[int, int], bool]) -> None:
    """Wakes the job of each open match whose thread is not cached, to see if it still exists."""
    async with app.db.read() as tx:
        threads = await matches.open_threads(tx, shards)
    if unseen := {
        match: guild for match, (guild, thread) in threads.items() if not is_known(guild, thread)
    }:
        async with app.db.write() as tx:
            for match_id, guild_id in unseen.items():
                await jobs.wake(tx, JobKind.MATCH, match_id, app.now(), guild_id)
