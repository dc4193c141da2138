"""How practice ratings and rated games are exported and erased."""

from bot.app.context import App
from bot.app.feature import StoredData
from bot.db import backlogs, exports
from bot.db.backlogs import Backlog
from bot.db.database import Transaction
from bot.features.locks.data import erasing_own_locks
from bot.features.rated.rules.games import RATED, REPLAY


async def _export(tx: Transaction, user_id: int) -> dict[str, exports.Exported]:
    return await exports.of_player(
        tx,
        user_id,
        practice_ratings="mu, sigma, games, rated_at, met",
        rated_games="number, outcome, rating_before, rating_after, lesson, replayed",
    )


def _player_rows(_: App, user_id: int) -> list[Backlog]:
    """Second goes come first, since finishing one needs the game that it repeats."""
    return [erasing_own_locks(user_id, mode) for mode in (REPLAY, RATED)]


async def _finish_deletion(app: App, tx: Transaction, user_id: int) -> None:
    for backlog in _player_rows(app, user_id):
        await backlogs.clear(tx, backlog)


DATA = StoredData[App](export=_export, player_rows=_player_rows, finish_deletion=_finish_deletion)
