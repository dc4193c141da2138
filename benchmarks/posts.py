"""Every server's post falls due at once, and so do its podiums and member checks."""

import sqlite3
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, timedelta

from benchmarks import rig
from benchmarks.history import NEXT_DAY, SMALL_POST, guild_id
from benchmarks.ratios import show
from benchmarks.rig import PLAYTIME, require
from bot.core.days import instant, month_of, week_of
from bot.core.jobs import JobKind
from tests.loopback import text_of, until

TWIN_IDS = 10**9, 2 * 10**9  # added to a player's id, for two more with the same results


async def measure(scale):
    with tempfile.TemporaryDirectory(dir=scale.original.parent) as folder:
        _add_housekeeping(database := rig.copy(scale.original, folder))
        await _send_all(replace(scale, original=database))


def _add_housekeeping(database):
    """Each small server gets three players to ask about, and a week and a month to count."""
    small, due_at = f"guild_id <> {guild_id(0)}", instant(NEXT_DAY, SMALL_POST, UTC)
    with closing(sqlite3.connect(database)) as db, db:
        db.execute(f"CREATE TEMP TABLE regulars AS SELECT user_id FROM members WHERE {small}")
        for table in ("players", "members", "results", "standings"):
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            values = ", ".join("user_id + ?" if name == "user_id" else name for name in columns)
            sql = f"INSERT INTO {table} SELECT {values} FROM {table} WHERE user_id IN regulars"
            db.executemany(sql, zip(TWIN_IDS))
        db.execute(f"UPDATE members SET doubted_at = ? WHERE {small}", (due_at,))
        db.executemany(
            f"""INSERT INTO podiums (guild_id, first_day, last_day)
                SELECT guild_id, ?, ? FROM servers WHERE {small}""",
            (period_of(NEXT_DAY - 7) for period_of in (week_of, month_of)),
        )
        db.executemany(
            f"""INSERT INTO jobs (kind, subject, guild_id, due_at)
                SELECT ?, guild_id, guild_id, {due_at} FROM servers WHERE {small}""",
            zip((JobKind.PODIUM, JobKind.SURVEY, JobKind.LOOK_UP)),
        )


async def _send_all(scale):
    discord = scale.discord(now=PLAYTIME - timedelta(minutes=10))
    limit, posts = discord.global_limit, discord.messages
    limit.enforced = True
    floor_s = scale.servers / limit.per_second
    async with scale.bot(discord) as ours:
        cpu_before = ours.cpu_s()
        discord.clock.jump_to(PLAYTIME.replace(hour=SMALL_POST.hour, minute=0))
        due = time.perf_counter()
        await until(lambda: posts, within_s=30)
        first = time.perf_counter()
        await until(lambda: len(posts) >= scale.servers, within_s=30 + 10 * floor_s)
        last = time.perf_counter()

        recorded = "SELECT COUNT(*) FROM posts WHERE day = ?"
        await until(lambda: ours.stored(recorded, NEXT_DAY) == scale.servers)
        for channel in discord.general:
            texts = [text_of(post) for post in discord.public(channel)]
            require(len(texts) == 1 and "Yesterday" in texts[0], f"a server was sent {texts}")
        show(
            f"Seconds from the first of {scale.servers:,} posts to the last", last - first, digits=1
        )
        show("Seconds from falling due to the last", last - due, digits=1)
        times = (last - due) / floor_s
        show(f"As a multiple of the floor, {floor_s:g} s", times, digits=2, at_most=1.25)
        show("Global 429s", limit.exceeded, at_most=0)
        show("Most requests in one second", limit.peak)
        show("CPU ms a post", 1000 * (ours.cpu_s() - cpu_before) / scale.servers, digits=1)
        await until(lambda: ours.stored("SELECT COUNT(*) FROM podium_places"), within_s=60)


if __name__ == "__main__":
    rig.main()
