"""The benchmarks' database is one that play could have left."""

from datetime import UTC

from benchmarks import history
from bot.assembly import open_app
from bot.core.config import Settings
from bot.core.days import start_of
from tests.recount import assert_summaries_match_moves


async def test_its_summaries_equal_a_recount(tmp_path):
    path = tmp_path / "history.db"
    await history.write_history(path, solves=1500, players=100, servers=3)
    now = start_of(history.NEXT_DAY, UTC)
    async with open_app(Settings(database=str(path)), lambda: now) as app:
        await assert_summaries_match_moves(app)
        async with app.db.read() as tx:
            sql = "SELECT COUNT(*), COUNT(DISTINCT user_id) FROM results WHERE guild_id = ?"
            assert tuple(await tx.row(sql, history.guild_id(0))) == (1500, 100)
            assert not await tx.rows("PRAGMA foreign_key_check")
