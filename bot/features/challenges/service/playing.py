"""Playing a challenge: the usual private board, on one's own clock, once."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.app.context import App
from bot.core.jobs import JobKind
from bot.core.language import Language
from bot.core.refusal import Denied, Refusal
from bot.db import jobs
from bot.features.accounts.rules.players import Caller
from bot.features.accounts.store import erasure
from bot.features.challenges import store
from bot.features.challenges.rules import CHALLENGE, OPEN_FOR, ChallengeBoard, ChallengeFault
from bot.features.locks.rules.attempt import Attempt, LockFault, fresh
from bot.features.locks.rules.board import LockBoard
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.service import locks
from bot.features.locks.service.modes import LockMode, PlayerWrite, SecretLock
from bot.features.locks.store import attempts, puzzles


class ChallengeMode(LockMode):
    name = CHALLENGE

    def title(self, attempt: Attempt, say: Language) -> str:
        return say.within("a lock", "Challenge")

    async def board(self, write: PlayerWrite, attempt: Attempt) -> LockBoard:
        return ChallengeBoard(attempt, write.now)

    async def finish(self, write: PlayerWrite, attempt: Attempt) -> LockBoard:
        _, tx, who, _, now = write
        challenge, result = await store.find(tx, attempt.puzzle_id), attempt.scored
        if challenge and result and now < challenge.closes_at and not attempt.replay:
            # They may have finished it by `/guess` from elsewhere, where they have another name.
            name = await store.name_there(tx, challenge, who.user_id) or who.name
            await store.add_solve(tx, attempt.puzzle_id, who.user_id, name, result)
            if challenge.guild_id:
                await jobs.wake(tx, JobKind.CHALLENGE, attempt.puzzle_id, now, challenge.guild_id)
        return await self.board(write, attempt)

    async def after_write(self, app: App, who: Caller, board: LockBoard) -> LockBoard:
        assert isinstance(board, ChallengeBoard)
        if board.attempt.solved_at is None:
            return board
        async with app.db.read() as tx:
            if (challenge := await store.find(tx, board.attempt.puzzle_id)) is None:
                return board
            rank = await store.rank(tx, challenge, who.user_id)
        return replace(board, rank=rank, to_beat=challenge.sender_result)

    async def secret_locks(
        self, app: App, user_id: int, pasted: Sequence[Clue]
    ) -> list[SecretLock]:
        """The open challenges that this player has begun and not finished, in any disguise."""
        async with app.db.read() as tx:
            opened = await store.opened_by(tx, user_id, since=app.now() - OPEN_FOR)
            own = [await attempts.find(tx, user_id, each.puzzle_id) for each in opened]
        refusal = Refusal(LockFault.OWN_LOCK_PASTED)
        return [SecretLock(a.puzzle, refusal, in_disguise=True) for a in own if a and not a.over]


async def enter(app: App, who: Caller, puzzle_id: int) -> LockBoard:
    """Their board as it stands. The first look starts their clock."""

    async def look(write: PlayerWrite) -> LockBoard:
        _, tx, _, _, now = write
        challenge, puzzle = await store.find(tx, puzzle_id), await puzzles.find(tx, puzzle_id)
        if not (challenge and puzzle and challenge.posted_at and now < challenge.closes_at):
            raise Refusal(ChallengeFault.CLOSED)
        is_in_its_server = challenge.guild_id and challenge.guild_id == who.guild_id
        if not (is_in_its_server or challenge.channel_id == who.place.channel_id):
            raise Refusal(Denied.OTHER_SERVER)
        if challenge.sender_id == who.user_id:
            raise Refusal(ChallengeFault.OWN)
        if (attempt := await attempts.find(tx, who.user_id, puzzle_id)) is None:
            replay = await erasure.had_attempt(tx, app.digest("attempt", puzzle_id, who.user_id))
            attempt = replace(fresh(puzzle_id, puzzle, CHALLENGE, now), replay=replay)
        await attempts.save(tx, who.user_id, attempt := attempt.viewed(now))
        return ChallengeBoard(attempt, now)

    return await locks.board_from(app, who, look)
