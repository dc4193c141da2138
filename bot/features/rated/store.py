"""The pool's locks, each player's practice rating, and their rated games."""

from msgspec.structs import astuple

from bot.core.time import Instant
from bot.db.database import Row, Transaction
from bot.features.leaderboards.rules.ratings import Outcome, Rating
from bot.features.locks.rules.puzzle import Puzzle
from bot.features.locks.store import puzzles
from bot.features.rated.rules import pool
from bot.features.rated.rules.games import RatedGame

_GAME = "puzzle_id, number, pool_id, rating_before, outcome, rating_after, lesson, replayed"
_THEIRS = f"SELECT {_GAME} FROM rated_games WHERE user_id = ?"


def _game(row: Row) -> RatedGame:
    puzzle_id, number, pool_id, before, outcome, after, lesson, replayed = row
    outcome = outcome and Outcome(outcome)
    return RatedGame(puzzle_id, number, pool_id, before, outcome, after, lesson, bool(replayed))


async def nearest_locks(tx: Transaction, level: float) -> list[int]:
    """The ids of the pool's locks nearest to this `mu`. The first call stores the pool."""
    sql = f"SELECT pool_id FROM pool ORDER BY ABS(mu - ?), pool_id LIMIT {pool.NEARBY}"
    if nearest := await tx.column(sql, level):
        return nearest
    tx.need_sole_writer()
    await tx.run_many(
        """INSERT INTO pool (pool_id, tier, code, clues, mu, sigma, games)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        [
            (number, *puzzles.to_columns(puzzle), *astuple(rating))
            for number, (puzzle, rating) in enumerate(pool.shipped())
        ],
    )
    return await tx.column(sql, level)


async def lock(tx: Transaction, pool_id: int) -> tuple[Puzzle, Rating]:
    [row] = await tx.rows("SELECT * FROM pool WHERE pool_id = ?", pool_id)
    return puzzles.from_row(row), Rating(row["mu"], row["sigma"], row["games"])


async def rate_lock(tx: Transaction, pool_id: int, rating: Rating) -> None:
    sql = "UPDATE pool SET mu = ?, sigma = ?, games = ? WHERE pool_id = ?"
    await tx.run(sql, *astuple(rating), pool_id)


async def player(tx: Transaction, user_id: int) -> tuple[Rating, Instant, int]:
    """A player's rating, when it last changed, and a bit for each lock that they have met."""
    row = await tx.row("SELECT * FROM practice_ratings WHERE user_id = ?", user_id)
    if row is None:
        return Rating(), 0, 0
    return Rating(row["mu"], row["sigma"], row["games"]), row["rated_at"], int(row["met"], 16)


async def save_player(tx: Transaction, user_id: int, rating: Rating, at: Instant, met: int) -> None:
    await tx.run(
        """INSERT INTO practice_ratings (user_id, mu, sigma, games, rated_at, met)
           VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (user_id) DO UPDATE SET mu = excluded.mu,
           sigma = excluded.sigma, games = excluded.games, rated_at = excluded.rated_at,
           met = excluded.met""",
        user_id,
        *astuple(rating),
        at,
        f"{met:x}",
    )


async def game_of(tx: Transaction, puzzle_id: int) -> RatedGame:
    [row] = await tx.rows(f"SELECT {_GAME} FROM rated_games WHERE puzzle_id = ?", puzzle_id)
    return _game(row)


async def latest(tx: Transaction, user_id: int, most: int) -> list[RatedGame]:
    """A player's last games, newest first."""
    return [*map(_game, await tx.rows(f"{_THEIRS} ORDER BY number DESC LIMIT ?", user_id, most))]


async def save_game(tx: Transaction, user_id: int, game: RatedGame) -> None:
    await tx.run(
        f"""INSERT INTO rated_games (user_id, {_GAME}) VALUES (?{", ?" * len(astuple(game))})
            ON CONFLICT (puzzle_id) DO UPDATE SET outcome = excluded.outcome,
            rating_after = excluded.rating_after, replayed = excluded.replayed""",
        user_id,
        *astuple(game),
    )


async def note_lesson(tx: Transaction, puzzle_id: int, lesson: str) -> None:
    await tx.run("UPDATE rated_games SET lesson = ? WHERE puzzle_id = ?", lesson, puzzle_id)
