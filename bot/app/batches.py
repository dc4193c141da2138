"""Changes any number of rows, as in an erasure, a few at a time so that play is not held up.

The rows are found in a read, which holds up no writer, and changed by key in short writes.
"""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from bot.app.context import App
from bot.core.jobs import JobKind
from bot.core.time import SECOND
from bot.db import jobs
from bot.db.backlogs import ROWS_PER_WRITE, Backlog
from bot.db.database import Transaction

WRITES_PER_CALL = 1000  # per call of `work_through`, to stay well under a job's time limit
# A command that begins a large change schedules a job this far ahead, to finish whatever it leaves.
RESUMED_AFTER = 5 * SECOND


async def work_through(
    app: App,
    backlogs: Sequence[Backlog],
    is_wanted: Callable[[Transaction], Awaitable[bool]] | None = None,
) -> bool:
    """Changes the rows of each backlog in turn, up to a limit of writes. False if more remain.

    It repeats until few new rows have arrived meanwhile, and stops early if `is_wanted` says no.
    """
    writes = 0
    while True:
        changed = 0
        for backlog in backlogs:
            while rows := await _find(app, backlog):
                changed += len(rows)
                for start in range(0, len(rows), backlog.at_a_time):
                    if (writes := writes + 1) > WRITES_PER_CALL:
                        return False
                    async with app.batch_turn, app.db.write() as tx:
                        if is_wanted and not await is_wanted(tx):
                            return True
                        await backlog.change(tx, rows[start : start + backlog.at_a_time])
                if len(rows) < backlog.at_a_time:
                    break
        if changed <= ROWS_PER_WRITE:
            return True


async def advance_job(
    app: App,
    kind: JobKind,
    subject: int,
    backlogs: Sequence[Backlog],
    finish: Callable[[Transaction], Awaitable[None]],
) -> bool:
    """Works through a job's backlogs, then runs `finish` in one last write. False if more remain.

    That write also removes the job, so the work resumes after a crash and is finished only once.
    """
    is_wanted = partial(jobs.exists, kind=kind, subject=subject)
    if not await work_through(app, backlogs, is_wanted):
        return False
    async with app.batch_turn, app.db.write() as tx:
        if await jobs.take(tx, kind, subject):
            await finish(tx)
    return True


async def _find(app: App, backlog: Backlog) -> Sequence[object]:
    async with app.batch_turn, app.db.read() as tx:
        return await backlog.find(tx)
