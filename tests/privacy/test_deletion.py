"""A player who has done everything is deleted from every table, including any added later."""

import pytest

from bot.assembly import open_app
from bot.core.config import Settings
from bot.core.time import HOUR, MINUTE
from tests.daily_pegs.playing import crack
from tests.lessons.learning import answer, first_drill
from tests.matches.table import Table


async def columns_for_players(folder):
    """Each table and column that can hold a player's id, from a new database's schema."""
    async with open_app(Settings(database=str(folder / "schema.db"))) as app, app.db.read() as tx:
        rows = await tx.rows(
            """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND c.name = 'user_id'
               UNION SELECT t.name, k."from" FROM sqlite_master t, pragma_foreign_key_list(t.name) k
               WHERE t.type = 'table' AND k."table" = 'players'"""
        )
    return {tuple(row) for row in rows}


async def columns_holding(app, text):
    """Each table and column in which this is a value, or part of one."""
    async with app.db.read() as tx:
        return {
            (table, column)
            for table, columns in (await tx.tables()).items()
            for row in await tx.rows(f"SELECT * FROM {table}")
            for column in columns
            if text in str(row[column])
        }


async def all_rows(app):
    """Each row, as its table and its primary key."""
    async with app.db.read() as tx:
        return {
            (table, *row)
            for table in await tx.tables()
            for row in await tx.rows(
                f"SELECT {', '.join(await tx.primary_key(table))} FROM {table}"
            )
        }


async def play_in_company(world, player):
    """Wins at every game, and becomes the week's champion."""
    await player.slash("settings", reminder="13")
    await world.wait(HOUR)
    await player.share(await player.solve())
    await player.solve(await player.slash("daily", lock="hard"))
    await player.solve(await player.slash("practice", tier="easy"))
    await crack(player)
    await player.slash("leaderboard")
    await world.until("2026-03-03 11:00")
    await player.slash("setup", timezone="Auckland")  # which skips a day of their streak
    await world.until("2026-03-09 11:00")

    await player.solve()
    duel = await Table.duel(world, player, world.bob, secrets=("RBRY", "GGOP"))
    await duel.guess(player, "GGOP")
    await duel.guess(world.bob, "RRRR")
    race = await Table.round(world, player)
    secret, wrong = await race.peek()
    await race.guess(player, secret)
    await race.guess(world.ann, wrong[0], secret)
    card = await player.slash("rush", minutes=3)
    await world.wait(MINUTE)
    await world.bob.press(card, "Play")
    await player.solve(await player.press(card, "Play"))
    await world.wait(3 * MINUTE)

    _, host, guest = world.new_group(player, world.bob)
    await guest.use(await host.slash("duel"), "match.join")
    await host.slash("secret", code="RBRY")
    await guest.slash("secret", code="GGOP")
    await host.slash("guess", code="GGOP")
    await guest.slash("guess", code="RBYY")
    await player.press(await player.slash("make", code="123"), "Post")
    card = await world.bob.press(await world.bob.slash("make", code="456"), "Post")
    await player.solve(await player.press(card, "Play"))

    await Table.duel(world, player, world.cat)  # these two are left unfinished
    card = await player.slash("rush", minutes=30)
    await world.wait(MINUTE)
    await player.press(card, "Play")


async def play_alone(world, player):
    """Finishes one of each game for one, and leaves another under way."""
    await player.solve(await player.slash("practice"))
    await player.solve(await player.slash("rush", minutes=3))
    await world.wait(3 * MINUTE)
    await player.slash("rush", minutes=3)
    await player.slash("practice")
    await player.slash("play")
    await answer(player, await first_drill(player))


@pytest.mark.sql
async def test_a_deleted_player_survives_in_no_table(world, crown, tmp_path):
    app, player = world.app, world.boss
    await play_in_company(world, player)
    await world.sweep()
    await world.ann.slash("practice")  # which stores the pool, for everyone
    shared = await all_rows(app)
    await play_alone(world, player.in_dm)
    # Some of these lose the player's id by a foreign key, so looking for the id would miss them.
    theirs_alone = await all_rows(app) - shared
    assert {"rushes", "runs", "puzzles", "matches"} <= {table for table, *_ in theirs_alone}
    unused = await columns_for_players(tmp_path) - await columns_holding(app, str(player.id))
    assert not unused, "the player must do something that fills these"

    await player.delete_data()
    await world.wait(MINUTE)  # Discord has to take the champion's role back first
    assert not await columns_holding(app, str(player.id))
    assert not await columns_holding(app, "Boss")
    await world.wait(HOUR)  # a match with no player left goes at the next tidying
    assert not {table for table, *_ in theirs_alone & await all_rows(app)}
