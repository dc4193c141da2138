"""Takes players who have left a server off its leaderboards.

Discord does not tell this bot who leaves, so jobs ask about one player at a time.
"""

from msgspec.structs import replace

from bot.app.context import App
from bot.core.days import ALL_TIME, today
from bot.core.jobs import JobKind
from bot.core.time import DAY, HOUR, Instant
from bot.db import jobs
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.service.arrival import welcome_back
from bot.features.accounts.service.listing import listing_changed
from bot.features.accounts.store import membership, players, servers
from bot.features.leaderboards.leaderboard import Leaderboard
from bot.features.leaderboards.rules.leaderboards import Period
from bot.features.leaderboards.store.rankings import Ranking

TOP = 100  # the places of each leaderboard that a survey covers
SURVEY_EVERY = DAY
ASK_AGAIN_AFTER = HOUR  # about someone who has left
TRUSTED_FOR = 5 * DAY  # so that, with the wait for a survey, a leaver is listed for under a week


async def servers_to_list_in(tx: Transaction, who: Caller, now: Instant) -> list[int]:
    """The servers in which a solve counts. A job is to check that they are still in the others."""
    is_in = await membership.worth_asking(tx, who.user_id, asked_before=now - ASK_AGAIN_AFTER)
    others = [guild_id for guild_id in is_in if guild_id != who.guild_id]
    await _queue_checks(tx, others, [who.user_id], now)
    return [guild_id for guild_id in is_in if is_in[guild_id]]


async def survey(app: App, guild_id: int) -> Instant | None:
    """Queues a check of everyone who is high on a leaderboard and has not been seen lately."""
    now, leading = app.now(), set[int]()
    async with app.long_read() as tx:
        server = await servers.load(tx, guild_id)
        if server.removed_at is not None:
            return None
        spans = [period.span(today(now, server.zone)) for period in Period]
        for leaderboard in app.extensions(Leaderboard):
            for span in spans if leaderboard.has_periods else [ALL_TIME]:
                lines = await Ranking(tx, guild_id, leaderboard, span, now).lines(0, TOP)
                leading.update(line.user_id for line in lines)
        unseen = await membership.unseen_since(tx, guild_id, [*leading], now - TRUSTED_FOR)
    if unseen:
        async with app.db.write() as tx:
            await _queue_checks(tx, [guild_id], unseen, now)
    return now + SURVEY_EVERY


async def next_to_check(app: App, guild_id: int) -> int | None:
    async with app.db.read() as tx:
        if (await servers.load(tx, guild_id)).removed_at is not None:
            return None
        return await membership.longest_queued(tx, guild_id)


async def ask_later(app: App, guild_id: int, user_id: int) -> None:
    """Moves a player to the back of the queue, so that a failing check holds up nobody else."""
    async with app.db.write() as tx:
        await membership.queue_check(tx, [guild_id], [user_id], app.now())


async def note_answer(
    app: App, guild_id: int, user_id: int, *, present: bool, asked_at: Instant
) -> None:
    """Stores whether a player is in a server, and lists or unlists them to match."""
    async with app.db.write() as tx:
        await membership.note_asked(tx, guild_id, user_id, asked_at)
        player, member = await players.find(tx, user_id, guild_id)
        if not (player and member):
            return
        if present and member.left_at:
            await welcome_back(app, tx, guild_id, user_id, member)
        elif not (present or member.left_at or member.played_at > asked_at):
            await players.save_member(tx, user_id, guild_id, replace(member, left_at=asked_at))
            if player.zone_guild_id == guild_id:
                await players.save(tx, replace(player, zone_guild_id=None))
            await listing_changed(app, tx, guild_id, user_id)


async def list_member(
    app: App, tx: Transaction, guild_id: int, user_id: int, left_at: Instant | None
) -> None:
    """Starts a server's jobs for a new member, or lists a returning one again."""
    if left_at is None:
        await jobs.wake(tx, JobKind.SURVEY, guild_id, app.now() + SURVEY_EVERY, guild_id)
        await jobs.wake(tx, JobKind.PODIUM, guild_id, app.now(), guild_id)
    else:
        await listing_changed(app, tx, guild_id, user_id)


async def _queue_checks(
    tx: Transaction, guild_ids: list[int], user_ids: list[int], now: Instant
) -> None:
    await membership.queue_check(tx, guild_ids, user_ids, now)
    await jobs.wake_each(tx, JobKind.LOOK_UP, [(each, now, each) for each in guild_ids])
