"""Making a rush's locks. They are made a few ahead of the leader, so little work is wasted."""

from functools import lru_cache
from random import Random

from bot.app.context import App
from bot.app.thinking import Lane
from bot.core.jobs import JobKind
from bot.core.time import MINUTE
from bot.db import jobs
from bot.db.database import Transaction
from bot.features.locks.rules.generator import generate
from bot.features.locks.rules.puzzle import Puzzle, Tier
from bot.features.rush.rules.event import Rush
from bot.features.rush.rules.ladder import tiers
from bot.features.rush.store import runs, rushes

# How many locks are kept ready beyond the furthest that anyone has reached.
AHEAD_ALONE = 3
AHEAD_IN_A_RACE = 12  # more, since its players must all meet the same ones


def _wanted(rush: Rush, reached: int) -> int:
    ahead = AHEAD_ALONE if rush.is_solo else AHEAD_IN_A_RACE
    return min(reached + ahead, len(tiers(rush.minutes)))


@lru_cache(256)
def _lock(tier: Tier, seed: str) -> Puzzle:
    return generate(tier, Random(seed))


async def request_more(app: App, tx: Transaction, rush: Rush, reached: int) -> None:
    """Wakes the job that makes locks, if too few lie beyond the one `reached`."""
    if await rushes.locks_made(tx, rush.rush_id) < _wanted(rush, reached):
        await jobs.wake(tx, JobKind.RUSH_LOCKS, rush.rush_id, app.now(), rush.guild_id)


async def prepare(app: App, rush: Rush) -> None:
    """Makes the few locks that a rush needs in order to begin, and requests the rest."""
    await make_locks(app, rush, AHEAD_ALONE)
    async with app.db.write() as tx:
        await request_more(app, tx, rush, reached=0)


async def top_up(app: App, rush_id: int) -> None:
    """The job that makes more locks. It is a job apart, so that no clock or card waits for it."""
    async with app.db.read() as tx:
        rush, reached = await rushes.find(tx, rush_id), await runs.furthest(tx, rush_id)
        has_only_the_spare = await rushes.locks_made(tx, rush_id) == 1
    if rush is None:
        return
    await make_locks(app, rush, _wanted(rush, reached))
    if rush.is_solo and has_only_the_spare:
        await keep_a_spare(app, renew=True)


async def keep_a_spare(app: App, *, renew: bool = False) -> None:
    """Keeps one easy lock ready, so that a solo rush need not wait for its first."""
    async with app.db.read() as tx:
        if not renew and await rushes.spare(tx):
            return
    rng = Random(app.digest("spare", app.now()))
    spare = await app.think(generate, Tier.EASY, rng, lane=Lane.SPARE)
    async with app.db.write() as tx:
        await rushes.put_spare(tx, spare)


async def make_locks(app: App, rush: Rush, most: int) -> None:
    """Makes a rush's locks up to number `most`.

    It makes one at a time, so that other searches get their turn, and a restart loses little.
    """
    async with app.db.read() as tx:
        made = await rushes.locks_made(tx, rush.rush_id)
    # Solo rushes that start in one minute share theirs, so a crowd costs no more than one player.
    # Each copy is disguised, and no leaderboard rests on them.
    source = ("solo", rush.starts_at // MINUTE) if rush.is_solo else ("rush", rush.rush_id)
    for number, tier in [*enumerate(tiers(rush.minutes), 1)][made:most]:
        puzzle = await app.think(_lock, tier, app.digest(*source, number), lane=Lane.SPARE)
        async with app.db.write() as tx:
            if (stored := await rushes.find(tx, rush.rush_id)) is None or stored.ended_at:
                return
            await rushes.add_lock(tx, rush.rush_id, number, puzzle)
