"""Exporting and deleting all that is stored about a player."""

import asyncio
import gzip
import io
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from itertools import count, product

from bot.app import batches
from bot.app.context import App
from bot.app.journal import recording
from bot.core.days import live_days
from bot.core.jobs import JobKind
from bot.core.problem import Problem
from bot.core.time import MINUTE, Instant
from bot.db import jobs, messages
from bot.db.backlogs import Backlog
from bot.db.database import Transaction
from bot.db.journal import Deed
from bot.features.accounts.service.arrival import bar_digest
from bot.features.accounts.store import erasure, membership, players
from bot.features.daily.rules.posts import OLD_EDITS_EVERY
from bot.features.daily.service.posts import refresh_posts
from bot.features.leaderboards.service.ranking import pair_digest
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.rules.kinds import DATED
from bot.features.locks.store import attempts
from bot.features.matches.rules.game import Game
from bot.features.matches.service.matches import resign_all, stop_finishing
from bot.features.matches.store import matches
from bot.features.privacy.store import clearing, export
from bot.features.rush.store import rushes

EXPORT = "codebreaker.json"
GAMES_A_WRITE = 10


async def export_files(app: App, user_id: int, most_bytes: int) -> dict[str, bytes]:
    """By name. It is compressed if it is too big for one file, and then cut up if it still is."""
    async with app.long_task(user_id):
        return await asyncio.to_thread(_files, await export_data(app, user_id), most_bytes)


def _files(data: dict[str, object], most_bytes: int) -> dict[str, bytes]:
    buffer = io.BytesIO()
    # Piece by piece, since `dumps` would hold the GIL while it joined a million of them.
    for piece in json.JSONEncoder(indent=1, ensure_ascii=False).iterencode(data):
        buffer.write(piece.encode())
    if len(whole := buffer.getvalue()) <= most_bytes:
        return {EXPORT: whole}
    if len(packed := gzip.compress(whole)) <= most_bytes:
        return {f"{EXPORT}.gz": packed}
    starts = enumerate(range(0, len(packed), most_bytes), 1)
    return {f"{EXPORT}.gz.{n:03}": packed[start : start + most_bytes] for n, start in starts}


async def export_data(app: App, user_id: int) -> dict[str, object]:
    """It holds the player's own moves, and no code or secret that they have yet to crack."""
    async with app.db.read() as tx:
        rows = {
            "user_id": str(user_id),
            **await export.rows_of(tx, user_id),
            "champion_roles_set_in": await export.champion_roles_set_by(tx, user_id),
            "rushes_started": await export.rushes_started_by(tx, user_id),
        }
        locks = await attempts.each(tx, user_id)
        games = await matches.games_of(tx, user_id, only_open=False)
    return await asyncio.to_thread(
        lambda: {**rows, "locks": [*map(_lock, locks)], "games": [_game(g, user_id) for g in games]}
    )


def _game(game: Game, user_id: int) -> dict[str, object]:
    seat, setup = game.seat_of(user_id), game.match.setup
    return {
        "match_id": str(game.match_id),
        "guild_id": game.venue.guild_id and str(game.venue.guild_id),
        "channel_id": str(game.venue.channel_id),
        "setup": asdict(setup),
        "draft": game.participants[seat].draft,
        "used_at": game.participants[seat].used_at,
        "rating": game.participants[seat].rating,
        "record": game.participants[seat].record,
        "moves": [move._asdict() for move in game.match.moves if move.seat == seat],
    }


def _lock(attempt: Attempt) -> dict[str, object]:
    return {
        "kind": attempt.mode,
        "day": attempt.day,
        "tier": attempt.puzzle.tier,
        "opened_at": attempt.opened_at,
        "viewed_at": attempt.viewed_at,
        "solved_at": attempt.solved_at,
        "on_time": attempt.result is not None,
        "tries": [made._asdict() for made in attempt.tries],
        "wheels": attempt.dial,
        "crossed_off": sorted(attempt.crossed_off),
        "marked": sorted(attempt.marked),
        "hints": len(attempt.hints),
        "gave_up": attempt.gave_up,
        "shared": attempt.shared,
    }


async def delete_data(app: App, user_id: int) -> None:
    """Hides them at once, and erases them in batches. A job finishes it if this is cut short."""
    async with recording(app) as (tx, record):
        now = app.now()
        await record(Deed.DELETE, user_id)
        await resign_all(tx, user_id, now)
        await players.save(tx, replace(await players.load(tx, user_id), hidden=True))
        await jobs.wake(tx, JobKind.ERASE_PLAYER, user_id, now + batches.RESUMED_AFTER)
    while not await _erase_some(app, user_id):
        pass
    with suppress(Problem):
        await app.db.purge()


async def resume_deletion(app: App, user_id: int) -> Instant:
    await _erase_some(app, user_id)
    return app.now()


async def _erase_some(app: App, user_id: int) -> bool:
    """True once nothing is left."""
    async with app.db.read() as tx:
        guild_ids = await membership.all_servers(tx, user_id)
    for guild_id in guild_ids:  # while their results still say which posts name them
        async with app.batch_turn, app.db.write() as tx:
            await refresh_posts(app, tx, guild_id, user_id)
    redraw_times = count(app.now(), OLD_EDITS_EVERY)

    async def leave(tx: Transaction, games: Sequence[tuple[int, int | None]]) -> None:
        match_ids = [match_id for match_id, _ in games]
        await stop_finishing(tx, user_id, match_ids, app.now())
        redraws = [(match_id, next(redraw_times), guild_id) for match_id, guild_id in games]
        await jobs.wake_each(tx, JobKind.MATCH, redraws)
        await clearing.vacate_seats(tx, user_id, match_ids)

    async def finish(tx: Transaction) -> None:
        await resign_all(tx, user_id, app.now())
        await _keep_hashes(app, tx, user_id)
        for guild_id in await membership.all_servers(tx, user_id):
            await refresh_posts(app, tx, guild_id, user_id)
        await leave(tx, await matches.all_of(tx, user_id))
        await messages.take_name_off_all(tx, user_id, app.now())
        await attempts.erase_practice(tx, user_id)
        await rushes.erase_solos(tx, user_id)
        await erasure.erase_player(tx, user_id)
        await jobs.wake(tx, JobKind.PURGE, 0, app.now())

    theirs = [
        messages.naming(user_id, app.now()),
        Backlog(partial(clearing.past_matches, user_id=user_id), leave, GAMES_A_WRITE),
        *clearing.of_player(user_id, live_days(app.now()).start),
    ]
    if is_done := await batches.carry_out(app, JobKind.ERASE_PLAYER, user_id, theirs, finish):
        app.chosen_languages.note(user_id, None)
    return is_done


async def purge(app: App, _: int) -> Instant | None:
    return None if await app.db.purge() else app.now() + MINUTE


async def _keep_hashes(app: App, tx: Transaction, user_id: int) -> None:
    live = live_days(app.now())
    for day, kind in product(live, DATED):
        if await attempts.find(tx, user_id, puzzle_id := kind.id_of(day)):
            await erasure.keep_attempt(tx, app.digest("attempt", puzzle_id, user_id), day)
    for guild_id in await erasure.barred_from(tx, user_id):
        await erasure.keep_bar(tx, bar_digest(app, guild_id, user_id), guild_id)
    for guild_id, day, opponent_id, games in await erasure.rated_duels(tx, user_id, live.start):
        pair = pair_digest(app.secret, guild_id, day, (user_id, opponent_id))
        await erasure.keep_duels(tx, pair, guild_id, day, games)
