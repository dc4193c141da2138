"""How challenges and their solves are exported and erased."""

from datetime import UTC

from msgspec.structs import replace

from bot.app.context import App
from bot.app.feature import StoredData
from bot.core.days import today
from bot.core.jobs import JobKind
from bot.core.time import Instant
from bot.db import exports, jobs
from bot.db.backlogs import Backlog, deleting
from bot.db.database import Transaction
from bot.features.accounts.store import erasure
from bot.features.challenges import store
from bot.features.challenges.rules import CHALLENGE, OPEN_FOR


async def _export(tx: Transaction, user_id: int) -> dict[str, exports.Exported]:
    """A sender knows their locks' codes, so those are in it."""
    sent = await exports.rows(
        tx,
        "sender_name AS name, guild_id, channel_id, posted_at, closes_at, tier, code, clues",
        "challenges JOIN puzzles USING (puzzle_id) WHERE sender_id = ?",
        user_id,
    )
    solves = await exports.of_player(
        tx, user_id, challenge_solves="name, reached_at, duration, tries, hints"
    )
    return {"challenges": sent, **solves}


async def _finish_deletion(app: App, tx: Transaction, user_id: int) -> None:
    """Closes what they sent, and keeps a hash of what they opened, for no second try at it."""
    now = app.now()
    for sent in await store.sent_by(tx, user_id):
        await store.save(tx, replace(sent, sender_name="", sender_result=None, closes_at=now))
        if sent.guild_id:
            await jobs.wake(tx, JobKind.CHALLENGE, sent.puzzle_id, now, sent.guild_id)
    for opened in await store.opened_by(tx, user_id, since=now - OPEN_FOR):
        digest = app.digest("attempt", opened.puzzle_id, user_id)
        await erasure.keep_attempt(tx, digest, today(opened.closes_at, UTC))


def _leaderboard_rows(guild_id: int) -> list[Backlog]:
    of_its_cards = "puzzle_id IN (SELECT puzzle_id FROM challenges WHERE guild_id = ?)"
    return [deleting("challenge_solves", of_its_cards, guild_id)]


def _server_rows(guild_id: int) -> list[Backlog]:
    return [deleting("challenges", "guild_id = ?", guild_id)]


def _expired_rows(now: Instant) -> list[Backlog]:
    """Closed challenges and their locks. The job closes a card from its message's record alone."""
    closed = f"""SELECT puzzle_id FROM puzzles WHERE kind = '{CHALLENGE}'
                 AND puzzle_id NOT IN (SELECT puzzle_id FROM challenges WHERE closes_at > ?)"""
    return [
        deleting("challenges", "closes_at <= ?", now),
        deleting("attempts", f"puzzle_id IN ({closed})", now, weight=2),
        deleting("puzzles", f"puzzle_id IN ({closed})", now),
    ]


DATA = StoredData[App](
    export=_export,
    finish_deletion=_finish_deletion,
    leaderboard_rows=_leaderboard_rows,
    server_rows=_server_rows,
    expired_rows=_expired_rows,
)
