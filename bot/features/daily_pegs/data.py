"""How attempts at the daily Code Breaker are exported and erased."""

from bot.app.context import App
from bot.app.feature import StoredData
from bot.core.days import ALL_TIME, live_days
from bot.db.backlogs import Backlog, deleting
from bot.db.database import Transaction
from bot.db.exports import gradually
from bot.features.accounts.store import erasure
from bot.features.daily.rules.dated_locks import Dated
from bot.features.daily_pegs import store
from bot.features.daily_pegs.rules.attempt import COST_UNITS, PegsAttempt
from bot.features.daily_pegs.service.playing import erased_digest
from bot.features.leaderboards.data import export_results
from bot.features.pegs.rules.drafts import pegs_of
from bot.features.pegs.rules.variants import CLASSIC
from bot.features.pegs.text.codes import letters


async def _export(tx: Transaction, user_id: int) -> dict[str, object]:
    return {
        "daily_pegs": await gradually(map(_exported, await store.within(tx, user_id, ALL_TIME))),
        "pegs_results": await export_results(tx, user_id, Dated.PEGS),
    }


def _exported(attempt: PegsAttempt) -> dict[str, object]:
    """An attempt as it is exported: the player's own rows, without the secret."""
    return {
        "day": attempt.day,
        "opened_at": attempt.opened_at,
        "viewed_at": attempt.viewed_at,
        "finished_at": attempt.finished_at,
        "on_time": attempt.result is not None,
        "rows": [{"guess": letters(g, CLASSIC), **keys._asdict()} for g, keys in attempt.rows],
        "draft": letters(pegs_of(attempt.draft), CLASSIC),
        "cost": None if attempt.cost is None else attempt.cost / COST_UNITS,
        "shared": attempt.shared,
    }


def _player_rows(app: App, user_id: int) -> list[Backlog]:
    """Attempts at live dates are left for `_finish_deletion` to see."""
    return [
        deleting("peg_attempts", "user_id = ? AND day < ?", user_id, live_days(app.now()).start)
    ]


async def _finish_deletion(app: App, tx: Transaction, user_id: int) -> None:
    for day in live_days(app.now()):
        if await store.find(tx, user_id, day):
            await erasure.keep_attempt(tx, erased_digest(app, user_id, day), day)


DATA = StoredData[App](export=_export, player_rows=_player_rows, finish_deletion=_finish_deletion)
