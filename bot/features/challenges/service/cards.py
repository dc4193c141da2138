"""What a challenge's card shows, and when it is to be drawn again."""

from bot.app.context import App
from bot.core.jobs import JobKind
from bot.core.time import Instant
from bot.db import jobs, messages
from bot.db.database import Transaction
from bot.features.challenges import store
from bot.features.challenges.rules import LISTED, Card, Challenge
from bot.features.locks.rules.recognition import has_code
from bot.features.locks.store import puzzles


async def look(app: App, puzzle_id: int) -> tuple[Challenge | None, Card | None]:
    """A challenge, and its card if it is open."""
    async with app.db.read() as tx:
        challenge = await store.find(tx, puzzle_id)
        if challenge and challenge.posted_at and app.now() < challenge.closes_at:
            return challenge, await card_of(tx, challenge)
    return challenge, None


async def card_of(tx: Transaction, challenge: Challenge) -> Card:
    puzzle = await puzzles.find(tx, challenge.puzzle_id)
    assert puzzle is not None  # it is erased only after the challenge has closed
    best = await store.best(tx, challenge, LISTED, lambda name: not has_code(name, puzzle))
    is_telling = has_code(challenge.sender_name, puzzle)
    names_sender = not is_telling and await store.may_name_sender(tx, challenge)
    return Card(challenge, puzzle.variety, names_sender, best, await store.solvers(tx, challenge))


async def redraw_naming(app: App, tx: Transaction, guild_id: int, user_id: int | None) -> None:
    """Has the cards that may name this player drawn again, or with none, all of a server's."""
    await redraw_all(tx, guild_id, app.now(), user_id)


async def redraw_all(
    tx: Transaction, guild_id: int, now: Instant, user_id: int | None = None
) -> None:
    ids = enumerate(await store.naming(tx, guild_id, user_id))
    edits = ((each, now + place * messages.OLD_EDITS_EVERY, guild_id) for place, each in ids)
    await jobs.wake_each(tx, JobKind.CHALLENGE, edits)


async def forget(app: App, puzzle_id: int) -> None:
    """Erases a closed challenge, whose card names nobody now. Tidying erases its lock."""
    async with app.db.write() as tx:
        await store.remove(tx, puzzle_id)
        await messages.forget(tx, JobKind.CHALLENGE, puzzle_id)
