"""Making a lock around a chosen code, printing it, and sending it or a solved one to a channel."""

from msgspec.structs import replace

from bot.app.context import App
from bot.app.thinking import Lane
from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.core.refusal import Refusal
from bot.core.time import SECOND
from bot.db import jobs
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller
from bot.features.challenges import store
from bot.features.challenges.rules import (
    CHALLENGE,
    MOST_POSTS,
    OPEN_FOR,
    POSTS_WITHIN,
    UNPOSTED_FOR,
    Card,
    Challenge,
    ChallengeFault,
)
from bot.features.challenges.service.cards import card_of
from bot.features.locks.rules.attempt import FIRST_UNDATED_ID, LockFault
from bot.features.locks.rules.puzzle import Digits, Puzzle, Variety
from bot.features.locks.service import locks
from bot.features.locks.service.modes import PlayerWrite, mode_of
from bot.features.locks.service.practice import make_lock
from bot.features.locks.store import puzzles

CARD_CHECKED_AFTER = 20 * SECOND  # by when the reply has posted it, unless the bot has crashed


async def make(app: App, who: Caller, code: Digits, variety: Variety) -> tuple[int, Puzzle]:
    """Makes a lock and keeps it for a day."""
    app.makes.take(who.user_id, app.now())
    puzzle = await make_lock(app, who, variety, code)

    async def keep(write: PlayerWrite) -> int:
        made = Challenge(app.new_id(), who.user_id, who.name, None, write.now + UNPOSTED_FOR)
        await puzzles.add(write.tx, made.puzzle_id, puzzle, CHALLENGE)
        await store.save(write.tx, made)
        return made.puzzle_id

    return await locks.writing(app, who, keep), puzzle


async def another(app: App, who: Caller, puzzle_id: int) -> tuple[int, Puzzle]:
    """Other clues for a made lock's code."""
    async with app.db.read() as tx:
        _, puzzle = await _own(app, tx, who, puzzle_id)
    return await make(app, who, puzzle.code, puzzle.variety)


async def printed(app: App, who: Caller, puzzle_id: int) -> bytes:
    async with app.db.read() as tx:
        _, puzzle = await _own(app, tx, who, puzzle_id)
    app.makes.take(who.user_id, app.now())
    return await app.think(_pdf, puzzle, who.language, lane=Lane.LONG, user_id=who.user_id)


def _pdf(puzzle: Puzzle, say: Language) -> bytes:
    from bot.features.locks.text.printing import Printed, pdf_of  # slow to load, and seldom used

    return pdf_of([Printed(puzzle)], say)


async def post_made(app: App, who: Caller, puzzle_id: int) -> Card:
    async def post(write: PlayerWrite) -> Card:
        made, _ = await _own(app, write.tx, who, puzzle_id)
        return await _post(write, made)

    return await locks.writing(app, who, post)


async def post_solved(app: App, who: Caller, solved_id: int) -> Card:
    """Sends a copy of a lock that they have solved. Its id follows from that lock's: one each."""
    attempt = await locks.finished_attempt(app, who, solved_id)
    if not (attempt.scored and mode_of(app, attempt).can_be_sent):
        raise Refusal(LockFault.NOT_SOLVED)
    if app.now() >= attempt.scored.reached_at + OPEN_FOR:  # or it could reopen a closed card
        raise Refusal(ChallengeFault.CLOSED)
    puzzle_id = FIRST_UNDATED_ID + app.derived_id(CHALLENGE, solved_id)

    async def post(write: PlayerWrite) -> Card:
        await puzzles.add(write.tx, puzzle_id, attempt.puzzle, CHALLENGE)
        new = Challenge(puzzle_id, who.user_id, who.name, attempt.scored, write.now)
        return await _post(write, await store.find(write.tx, puzzle_id) or new)

    return await locks.writing(app, who, post)


async def _post(write: PlayerWrite, challenge: Challenge) -> Card:
    """Opens a challenge in the caller's channel. The caller's reply is to be its card."""
    _, tx, who, _, now = write
    tx.need_sole_writer()  # a card belongs to its channel
    if not who.has_company:
        raise Refusal(ChallengeFault.NOBODY_HERE)
    if challenge.posted_at:
        raise Refusal(ChallengeFault.POSTED_ALREADY)
    if len(lately := await store.post_times(tx, who.user_id, now - POSTS_WITHIN)) >= MOST_POSTS:
        raise Refusal(ChallengeFault.POSTED_ENOUGH, most=MOST_POSTS, when=lately[0] + POSTS_WITHIN)
    challenge = replace(
        challenge,
        sender_name=who.name,
        closes_at=now + OPEN_FOR,
        guild_id=who.guild_id,
        channel_id=who.place.channel_id,
        posted_at=now,
    )
    await store.save(tx, challenge)
    if who.guild_id:
        due_at = now + CARD_CHECKED_AFTER
        await jobs.wake(tx, JobKind.CHALLENGE, challenge.puzzle_id, due_at, who.guild_id)
    return await card_of(tx, challenge)


async def take_back(app: App, puzzle_id: int) -> None:
    """Notes that a card could not be posted, so that its sender may try elsewhere."""
    async with app.db.write() as tx:
        if challenge := await store.find(tx, puzzle_id):
            unposted = replace(challenge, guild_id=None, channel_id=None, posted_at=None)
            await store.save(tx, replace(unposted, closes_at=app.now() + UNPOSTED_FOR))


async def _own(app: App, tx: Transaction, who: Caller, puzzle_id: int) -> tuple[Challenge, Puzzle]:
    made, puzzle = await store.find(tx, puzzle_id), await puzzles.find(tx, puzzle_id)
    if not (made and puzzle and made.sender_id == who.user_id and app.now() < made.closes_at):
        raise Refusal(ChallengeFault.UNMADE)
    return made, puzzle
