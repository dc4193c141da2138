"""A big install's database, made in seconds: one huge server among many small ones."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, date, time
from random import Random

from bot.assembly import open_app
from bot.core.config import Settings
from bot.core.days import ALL_TIME, EXTRA_HOUR, Span, day_of, end_of, instant, start_of
from bot.core.jobs import JobKind
from bot.core.time import DAY, HOUR, SECOND
from bot.db import facts
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.rules.streaks import count_streak
from bot.features.leaderboards.rules.leaderboards import spans_holding
from bot.features.leaderboards.rules.ratings import Outcome, Rating, rate
from bot.features.leaderboards.store.standings import span_key
from bot.features.locks.rules.generator import daily_puzzle
from bot.features.locks.rules.puzzle import Tier
from bot.features.locks.rules.scoring import score_solve
from bot.features.locks.store import puzzles

LAST_DAY = day_of(date(2026, 12, 3))  # everyone has solved it
NEXT_DAY = LAST_DAY + 1  # a Friday, so its board is the larger one, with four digits
BIG_POST, SMALL_POST = time(8), time(9)
SECRET = "benchmark"
FIRST_USER = 10**17  # as long as real ids, which matters to the size of every index
VETERAN_EVERY = 1000  # one player in so many has solved every daily
_FEATS = 1009


def guild_id(number):
    """As the loopback Discord numbers them. Server 0 is the big one."""
    return (1000 + number) << 22


def puzzle(day):
    return daily_puzzle(SECRET, day)


async def write_history(path, solves, players, servers):
    """Gives its size. `solves` and `players` are the big server's; each other has one regular."""
    async with open_app(Settings(database=str(path))) as app, app.db.write() as tx:
        await facts.put(tx, "secret", SECRET)
        for day in range(1, NEXT_DAY):
            await puzzles.add(tx, day, puzzle(day), DatedLock.DAILY)
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000")
        indexes = db.execute("SELECT name, sql FROM sqlite_master WHERE sql LIKE 'CREATE INDEX%'")
        indexes = indexes.fetchall()
        for name, _ in indexes:  # sorting once at the end is several times faster
            db.execute(f"DROP INDEX {name}")
        runs = _runs(solves, players, servers)
        _add_people(db, runs, servers)
        _add_solves(db)
        _add_streaks(db, runs)
        _add_matches(db, players)
        _add_sums(db)
        for _, sql in indexes:
            db.execute(sql)
        db.commit()
        db.execute("PRAGMA journal_mode = WAL")
    return path.stat().st_size


def multiply(database, user, locks, games):
    """Copies their one practice lock, as if opened every second, and their one game."""
    with closing(sqlite3.connect(database, timeout=30)) as db, db:

        def copy(key, original, times, *tables):
            earlier = {
                key: f"{key} + 1 + :n",
                "viewed_at": f"viewed_at - {SECOND} * (1 + :n)",
                **dict.fromkeys(("thread_id", "card_id"), "NULL"),
                **{column: f"{column} - {HOUR}" for column in ("used_at", "made_at")},
            }
            for table in tables:
                columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
                values = ", ".join(earlier.get(column, column) for column in columns)
                db.executemany(
                    f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} = {original}",
                    ({"n": n} for n in range(times)),
                )

        [lock] = db.execute("SELECT MAX(puzzle_id) FROM attempts WHERE user_id = ?", (user,))
        [game] = db.execute("SELECT match_id FROM seats WHERE user_id = ?", (user,))
        copy("puzzle_id", *lock, locks, "puzzles", "attempts")
        copy("match_id", *game, games, "matches", "seats", "moves")


def _runs(solves, players, servers):
    """Each player, their server, and the first day of their unbroken run of solves."""
    veterans = range(0, players, VETERAN_EVERY)
    each, spare = divmod(solves - len(veterans) * LAST_DAY, players - len(veterans))
    if not 1 <= each < LAST_DAY:
        raise SystemExit(f"{players:,} players cannot have {solves:,} solves. Change either.")
    lengths = iter([each + 1] * spare + [each] * players)
    big = [(0, LAST_DAY if n in veterans else next(lengths)) for n in range(players)]
    small = [(server, min(LAST_DAY, 1 + 2 * solves // players)) for server in range(1, servers)]
    return [
        (FIRST_USER + n, guild_id(server), NEXT_DAY - length)
        for n, (server, length) in enumerate(big + small)
    ]


def _add_people(db, runs, servers):
    for number in range(servers):
        guild, at = guild_id(number), SMALL_POST if number else BIG_POST
        db.execute(
            "INSERT INTO servers (guild_id, channel_id, post_minute) VALUES (?, ?, ?)",
            (guild, guild + 1, at.hour * 60),
        )
        db.execute(
            "INSERT INTO jobs (kind, subject, guild_id, due_at) VALUES (?, ?, ?, ?)",
            (JobKind.DAILY_POST, guild, guild, instant(NEXT_DAY, at, UTC)),
        )
    db.execute("CREATE TEMP TABLE spells (user_id INTEGER PRIMARY KEY, guild_id, first_day)")
    db.executemany("INSERT INTO spells VALUES (?, ?, ?)", runs)
    db.executescript(f"""
        INSERT INTO players (user_id, zone, zone_guild_id, hidden)
        SELECT user_id, 'UTC', guild_id, user_id % 100 = 99 FROM spells;
        INSERT INTO members (user_id, guild_id, name, played_at, barred, hidden)
        SELECT user_id, guild_id, 'Player ' || (user_id - {FIRST_USER}),
            {start_of(LAST_DAY, UTC)}, user_id % 1000 = 998 AND guild_id = {guild_id(0)},
            hidden FROM spells JOIN players USING (user_id);
    """)


def _add_solves(db):
    rng = Random(0)
    db.execute("CREATE TEMP TABLE feats (n INTEGER PRIMARY KEY, late, took, tries, score, points)")
    for n in range(_FEATS):
        took, tries = rng.randrange(15 * SECOND, 400 * SECOND), rng.choice((1, 1, 2))
        r = score_solve(0, Tier.EASY, 0, took, tries, 0, too_fast=False)
        feat = n, rng.randrange(20 * HOUR), r.duration, r.tries, r.score, r.points
        db.execute("INSERT INTO feats VALUES (?, ?, ?, ?, ?, ?)", feat)
    db.execute("CREATE TEMP TABLE days (day INTEGER PRIMARY KEY, start, code, wrong)")
    for day, code, clues in db.execute("SELECT puzzle_id, code, clues FROM puzzles").fetchall():
        wrong = json.loads(clues)[0][0]
        db.execute("INSERT INTO days VALUES (?, ?, ?, ?)", (day, start_of(day, UTC), code, wrong))
    db.executescript(f"""
        CREATE TEMP VIEW solves AS
        SELECT *, start + late AS opened_at, start + late + took AS solved_at
        FROM spells CROSS JOIN days ON day >= first_day
        CROSS JOIN feats ON n = (user_id + 37 * day) % {_FEATS};

        INSERT INTO attempts SELECT user_id, day, opened_at, start + {DAY + EXTRA_HOUR}, 1, 0,
            solved_at, code, '',
            '[' || IIF(tries = 2, '["' || wrong || '", ' || opened_at || '], ', '')
                || '["' || code || '", ' || solved_at || ']]',
            '[]', 0, 0, solved_at, '', '' FROM solves;
        UPDATE players SET first_solves = MIN(3, {NEXT_DAY} - first_day)
        FROM spells WHERE spells.user_id = players.user_id;
        INSERT INTO results
        SELECT user_id, guild_id, 'daily', day, score, solved_at, points, took, tries, 0
        FROM solves;
        INSERT INTO posts (guild_id, day, channel_id, message_id, role_id)
        SELECT guild_id, day, guild_id + 1, guild_id + 1 + day, NULL
        FROM (SELECT guild_id, MIN(first_day) AS first_day FROM spells GROUP BY guild_id)
        JOIN days ON day >= first_day;
        INSERT INTO messages (key, job, subject, guild_id, channel_id, message_id)
        SELECT 'post:' || guild_id || ':' || day, 'daily_post', guild_id, guild_id, channel_id,
            message_id FROM posts;
    """)


def _add_streaks(db, runs):
    db.execute("CREATE TEMP TABLE streaks (first_day INTEGER PRIMARY KEY, length, ends_at)")
    for first in {first for _, _, first in runs}:
        streak = count_streak(set(range(first, NEXT_DAY)), LAST_DAY, ())
        ends_at = end_of(streak.last_chance, UTC)
        db.execute("INSERT INTO streaks VALUES (?, ?, ?)", (first, streak.current, ends_at))
    for board, expiry in (("streaks", "ends_at"), ("best streaks", "NULL")):
        db.execute(f"""
            INSERT INTO standings SELECT user_id, guild_id, '{board}', '{span_key(ALL_TIME)}',
                length, reached_at, length, {expiry}
            FROM spells CROSS JOIN streaks USING (first_day)
            CROSS JOIN results USING (user_id, guild_id) WHERE day = {LAST_DAY}""")


def _add_matches(db, players):
    """Everyone has had one duel and won one round. Only what the boards read is kept."""
    guild, now = guild_id(0), start_of(LAST_DAY, UTC)
    outcomes = Outcome.WIN, Outcome.LOSS
    ratings = [rate(Rating(), Rating(), outcome) for outcome in outcomes]
    for n in range(players - players % 2):
        user, rating, day = FIRST_USER + n, ratings[n % 2], LAST_DAY - n % 10
        db.execute(
            "INSERT INTO duel_results VALUES (?, ?, ?, ?, ?, ?, 1)",
            (user, guild, n // 2, user ^ 1, LAST_DAY, outcomes[n % 2]),
        )
        db.execute(
            "INSERT INTO ratings VALUES (?, ?, ?, ?, 1)", (user, guild, rating.mu, rating.sigma)
        )
        db.execute(
            "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, 1, NULL)",
            (user, guild, "duels", span_key(ALL_TIME), rating.points, now + n),
        )
        db.execute(
            "INSERT INTO wins VALUES (?, ?, 'rounds', ?, ?, ?)",
            (user, guild, players + n, day, start_of(day, UTC) + n),
        )


def _add_sums(db):
    db.execute("CREATE TEMP TABLE spans (day INTEGER, span, is_long, PRIMARY KEY (day, span))")
    for day in range(1, NEXT_DAY):
        for span in (Span(day, day), *spans_holding(day)):
            row = day, span_key(span), span.first < span.last
            db.execute("INSERT INTO spans VALUES (?, ?, ?)", row)
    for board, table, score, wanted in (
        ("daily", "results", "SUM(points)", "is_long"),
        ("rounds", "wins", "COUNT(*)", "TRUE"),
    ):
        db.execute(f"""
            INSERT INTO standings
            SELECT user_id, guild_id, '{board}', span, {score}, MAX(reached_at), COUNT(*), NULL
            FROM {table} CROSS JOIN spans USING (day) WHERE {wanted}
            GROUP BY user_id, guild_id, span""")
