"""Each server's weeks and months, open and closed, and the podiums of the closed ones."""

from collections.abc import Collection

from bot.core.days import Day, Span
from bot.core.jobs import JobKind
from bot.core.time import Instant
from bot.db import jobs
from bot.db.database import Transaction
from bot.features.leaderboards.rules.leaderboards import DAILY
from bot.features.leaderboards.rules.podiums import (
    NEWS_FOR,
    PLACES,
    Leader,
    Place,
    Podium,
    Titles,
    is_a_week,
)
from bot.features.leaderboards.store.standings import span_key

_ONE = "guild_id = ? AND first_day = ? AND last_day = ?"
_PLACES = "podium_places JOIN podiums USING (guild_id, first_day, last_day)"


async def _spans(tx: Transaction, guild_id: int, where: str, *args: object) -> list[Span]:
    sql = f"SELECT first_day, last_day FROM podiums WHERE guild_id = ? AND {where} ORDER BY 2, 1"
    return [Span(row[0], row[1]) for row in await tx.rows(sql, guild_id, *args)]


async def still_open(tx: Transaction, guild_id: int) -> list[Span]:
    """The week and the month that are next to close."""
    return await _spans(tx, guild_id, "closed_at IS NULL")


async def to_count(tx: Transaction, guild_id: int) -> list[Span]:
    """The closed periods whose podium is missing or out of date."""
    return await _spans(tx, guild_id, "closed_at IS NOT NULL AND (confirmed = 0 OR stale = 1)")


async def mark_stale(tx: Transaction, guild_id: int, user_id: int, day: Day | None = None) -> None:
    """Marks for a recount the podiums that a player has enough points to be on.

    Given a `day`, only those of the periods that contain it.
    """
    places = """FROM podium_places p WHERE (p.guild_id, p.last_day, p.first_day)
                 = (podiums.guild_id, podiums.last_day, podiums.first_day)"""
    sql = f"""UPDATE podiums SET stale = 1 WHERE guild_id = ? AND confirmed = 1
              AND COALESCE(? BETWEEN first_day AND last_day, TRUE) AND (
                  SELECT score FROM standings WHERE user_id = ? AND guild_id = podiums.guild_id
                  AND board = ? AND span = first_day || '-' || last_day
              ) >= (SELECT CASE WHEN COUNT(*) < ? THEN 0 ELSE MIN(points) END {places})"""
    await tx.run(sql, guild_id, day, user_id, DAILY, PLACES)


async def latest_week(tx: Transaction, guild_id: int) -> Podium | None:
    weeks = await _spans(tx, guild_id, "confirmed = 1 AND last_day - first_day = 6")
    return await find(tx, guild_id, weeks[-1]) if weeks else None


async def open_period(tx: Transaction, guild_id: int, span: Span) -> None:
    sql = "INSERT INTO podiums (guild_id, first_day, last_day) VALUES (?, ?, ?)"
    await tx.run(f"{sql} ON CONFLICT DO NOTHING", guild_id, *span)


async def zones_in(tx: Transaction, guild_id: int, span: Span) -> list[str]:
    """The time zones of everyone with a result in this span."""
    sql = """SELECT DISTINCT COALESCE(zone, 'UTC') FROM standings JOIN players USING (user_id)
             WHERE guild_id = ? AND board = ? AND span = ?"""
    return await tx.column(sql, guild_id, DAILY, span_key(span))


async def close(tx: Transaction, guild_id: int, span: Span, now: Instant) -> None:
    await tx.run(f"UPDATE podiums SET closed_at = ? WHERE {_ONE}", now, guild_id, *span)


async def holders(tx: Transaction, guild_id: int, span: Span) -> dict[int, bool]:
    """Each player on a confirmed podium, hidden or not, and whether they have its title."""
    sql = f"SELECT user_id, titled FROM {_PLACES} WHERE {_ONE} AND confirmed = 1"
    return {row[0]: bool(row[1]) for row in await tx.rows(sql, guild_id, *span)}


async def points_at_close(
    tx: Transaction, guild_id: int, span: Span, user_ids: Collection[int]
) -> list[Leader]:
    """These players' points when the period closed, less any who are barred or had none."""
    if not user_ids:
        return []
    sql = f"""SELECT user_id, name, SUM(points), MAX(reached_at)
              FROM members JOIN results USING (user_id, guild_id)
              WHERE user_id IN ({", ".join("?" * len(user_ids))}) AND guild_id = ? AND barred = 0
              AND leaderboard = '{DAILY}' AND day BETWEEN ? AND ?
              AND reached_at <= (SELECT closed_at FROM podiums WHERE {_ONE})
              GROUP BY user_id, name"""
    rows = await tx.rows(sql, *user_ids, guild_id, *span, guild_id, *span)
    return [Leader(*row) for row in rows]


async def confirm(
    tx: Transaction, guild_id: int, span: Span, places: list[Place], now: Instant
) -> None:
    """Stores a period's podium, and has the post that shows it edited."""
    await tx.run(f"UPDATE podiums SET confirmed = 1, stale = 0 WHERE {_ONE}", guild_id, *span)
    await tx.run(f"DELETE FROM podium_places WHERE {_ONE}", guild_id, *span)
    await tx.run_many(
        """INSERT INTO podium_places (guild_id, first_day, last_day, place, user_id, points, titled)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        [(guild_id, *span, p.place, p.user_id, p.points, p.titled) for p in places],
    )
    sql = f"""SELECT message_id FROM podiums JOIN posts USING (guild_id)
              WHERE {_ONE} AND day = post_day"""
    for message_id in await tx.column(sql, guild_id, *span):
        await jobs.wake(tx, JobKind.POST_EDIT, message_id, now, guild_id)


async def find(tx: Transaction, guild_id: int, span: Span) -> Podium:
    """A period's podium, less anyone who is hidden or barred."""
    sql = f"""SELECT place, user_id, name, points, titled FROM podium_places
              JOIN members USING (user_id, guild_id)
              WHERE {_ONE} AND hidden = 0 AND barred = 0 ORDER BY place, name"""
    rows = await tx.rows(sql, guild_id, *span)
    return Podium(*span, tuple(Place(r[0], r[1], r[2], r[3], bool(r[4])) for r in rows))


async def give_to_post(tx: Transaction, guild_id: int, day: Day) -> None:
    """Assigns to this date's post the recent podiums that no post has shown yet."""
    sql = """UPDATE podiums SET post_day = ?
             WHERE guild_id = ? AND confirmed = 1 AND last_day BETWEEN ? AND ? AND NOT EXISTS (
                 SELECT 1 FROM posts WHERE guild_id = podiums.guild_id AND day = podiums.post_day
             )"""
    await tx.run(sql, day, guild_id, day - NEWS_FOR, day)


async def on_post(tx: Transaction, guild_id: int, day: Day) -> tuple[Podium, ...]:
    """The podiums that this date's post shows."""
    spans = await _spans(tx, guild_id, "last_day >= ? AND post_day = ?", day - NEWS_FOR, day)
    return tuple([await find(tx, guild_id, span) for span in spans])


async def posts_naming(tx: Transaction, guild_id: int, user_id: int) -> list[Day]:
    """The dates of the posts that show a podium with this player on it."""
    sql = f"SELECT post_day FROM {_PLACES} WHERE guild_id = ? AND user_id = ?"
    return await tx.column(sql, guild_id, user_id)


async def titles(tx: Transaction, user_id: int, guild_id: int | None) -> Titles:
    """How many weeks and months a player has won: in one server or, given none, in all."""
    sql = """SELECT first_day, last_day FROM podium_places JOIN members USING (user_id, guild_id)
             WHERE user_id = ? AND titled = 1 AND barred = 0 AND COALESCE(guild_id = ?, TRUE)"""
    rows = await tx.rows(sql, user_id, guild_id)
    weeks = sum(is_a_week(row[0], row[1]) for row in rows)
    return Titles(weeks, len(rows) - weeks)
