import json

import pytest

from bot.core.time import DAY, HOUR, MINUTE
from bot.features.accounts.rules.players import PlayerFault
from bot.features.daily.service import reminders
from bot.features.matches.rules.moves import MatchFault
from bot.features.privacy.service import privacy
from tests.matches.table import Table
from tests.world import Seen, solution


def dms(world, person):
    channel = world.env.backend.dm_channels.get(person.id)
    stored = world.env.backend.messages.get(channel, {}).values()
    seen = (Seen(world, channel, message.id) for message in stored)
    return [message for message in seen if not message.private]


async def everything_stored(app):
    async with app.db.read() as tx:
        return {
            table: [tuple(row) for row in await tx.rows(f"SELECT * FROM {table}")]
            for table in await tx.tables()
        }


async def delete(person):
    asked = await person.use(await person.slash("privacy"), "privacy.delete")
    assert "is deleted" in await person.press(asked, "Delete everything")


async def test_a_zone_changes_once_a_week(world):
    shown = await world.ann.slash("settings")
    moved = await world.ann.submit(await world.ann.press(shown, "Change time zone"), "auckland")
    assert "Pacific/Auckland, where it is 01:00" in moved
    assert "#62" in await world.ann.slash("daily")
    await world.wait(7 * DAY - MINUTE)
    assert PlayerFault.ZONE_CHANGED_LATELY in await world.ann.slash("settings", timezone="Lima")
    await world.wait(MINUTE)
    assert "America/Lima" in await world.ann.slash("settings", timezone="Lima")


async def test_moving_east_cannot_cost_a_streak_unawares(world):
    await world.ann.solve()
    await world.wait(DAY)
    assert PlayerFault.ZONE_SKIPS_A_DAY in await world.ann.slash("settings", timezone="Auckland")
    await world.ann.solve()
    await world.ann.slash("settings", timezone="Auckland")
    assert (await world.ann.solve()).streak == 3


async def test_hiding_covers_boards_recaps_and_stats(world):
    await world.admin.slash("setup")
    await world.ann.solve()
    await world.wait(DAY)
    shown = await world.ann.press(await world.ann.slash("settings"), "Hide me")
    await world.wait(MINUTE)
    assert "Ann" not in world.posts()[-1]
    assert "Ann" not in await world.bob.slash("leaderboard", period="week")
    assert PlayerFault.HIDDEN in await world.bob.slash("stats", player=world.ann)
    await world.ann.press(shown, "Show me")
    assert "Ann" in await world.bob.slash("leaderboard", period="week")


async def test_only_someone_who_asked_and_has_not_solved_is_reminded_and_once(world):
    for person in (world.ann, world.bob):
        await person.choose(await person.slash("settings"), "Reminder", 18)
    await world.ann.solve()
    await world.cat.slash("daily")
    await world.bob.slash("practice")
    await world.until("2026-03-02 18:00")
    await world.restart(down_for=MINUTE)
    await world.wait(HOUR)

    assert dms(world, world.ann) == dms(world, world.cat) == []
    [reminder] = dms(world, world.bob)
    assert reminder.buttons == ["Play", "Stop"]
    bob = world.bob.in_dm
    assert (await bob.solve(await bob.use(reminder, "lock.play"))).streak == 1
    assert "Bob" in await world.ann.slash("leaderboard")
    await bob.press(reminder, "Stop")
    await world.wait(DAY)
    assert (len(dms(world, world.ann)), len(dms(world, world.bob))) == (1, 1)


async def test_an_hour_already_gone_means_tomorrow_but_a_later_one_is_still_today(world):
    await world.ann.slash("settings", reminder="8am")
    await world.wait(HOUR)
    assert dms(world, world.ann) == []
    await world.ann.slash("settings", reminder="8pm")
    await world.until("2026-03-02 20:00")
    assert len(dms(world, world.ann)) == 1


async def test_closed_dms_are_not_tried_again(world):
    await world.ann.slash("settings", reminder="13")
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50007, times=None)
    for _ in range(9):
        await world.wait(8 * HOUR)
    assert sum(r.path.endswith("/messages") for r in world.env.http_requests) == 1
    assert (await world.ann.slash("settings")).chosen("Reminder") == ["None"]


async def test_an_export_holds_their_moves_and_no_answer_or_opponent(world):
    table = await Table.duel(world)
    await table.guess(world.ann, "RRRR")
    board = await world.ann.slash("daily")
    exported = await world.ann.use(await world.ann.slash("privacy"), "privacy.export")
    assert exported.private
    text = (await exported.handle.attachments[0].read()).decode()
    data = json.loads(text)
    assert data["members"][0]["name"] == "Ann"
    assert [m["code"] for m in data["games"][0]["moves"] if m["code"]] == [[0, 4, 0, 2], [0] * 4]
    assert f'"{solution(board.text)}"' not in text
    assert str(world.bob.id) not in text


async def test_deletion_removes_the_id_and_name_and_leaves_opponents_their_results(world):
    await world.ann.slash("settings", reminder="13")
    await world.wait(HOUR)
    await world.ann.solve()
    await world.ann.slash("practice")
    await world.ann.slash("play")
    await world.cat.slash("duel", opponent=world.ann)
    race = await Table.round(world, world.bob)
    secret, _ = await race.peek()
    await race.guess(world.ann, secret)
    duel = await Table.duel(world)

    await delete(world.ann)

    stored = repr(await everything_stored(world.app))
    assert str(world.ann.id) not in stored
    assert "Ann" not in stored
    assert duel.last.winner == "Bob"
    assert "1 won" in await world.bob.slash("stats")
    await race.guess(world.bob, secret)
    assert "Former player wins" in race.last


@pytest.mark.sql
async def test_deletion_gives_no_second_ranked_try_and_lifts_no_bar(world):
    await world.ann.slash("daily")
    await world.admin.slash("admin bar", player=world.ann)
    await delete(world.ann)
    assert "does not count" in await world.ann.solve()
    await world.wait(3 * DAY)
    assert not (await everything_stored(world.app))["erased_attempts"]
    assert (await world.ann.solve()).streak == 1
    assert "Ann" not in await world.bob.slash("leaderboard")


async def test_a_servers_data_goes_thirty_days_after_the_bot_does(world):
    await world.admin.slash("setup")
    await world.ann.solve()
    await Table.duel(world)
    await world.env.bot.get_guild(world.guild.id).leave()
    await world.wait(30 * DAY - HOUR)
    assert (await everything_stored(world.app))["results"]
    await world.wait(HOUR)
    stored = await everything_stored(world.app)
    assert str(world.guild.id) not in repr(stored)
    assert stored["attempts"]


async def test_settings_browsing_and_declining_are_not_playing_in_a_server(world):
    guild, channel, admin = world.new_server()
    visitor = world.join(world.ann, guild, channel)
    await visitor.slash("settings")
    await visitor.slash("archive")
    await visitor.use(await admin.slash("duel", opponent=visitor), "match.leave")
    await world.ann.solve()
    assert "Ann" not in await admin.slash("leaderboard")


async def test_a_game_that_was_theirs_alone_goes_after_them(world):
    await world.ann.slash("play")
    await delete(world.ann)
    await world.wait(HOUR)
    assert not (await everything_stored(world.app))["moves"]


async def test_share_in_a_dm_gives_a_line_to_copy_and_is_not_used_up(world):
    solved = await world.ann.in_dm.solve()
    line = await world.ann.in_dm.use(solved, "lock.share")
    assert "Ann solved Crack the Code #61 in 0:05" in line
    assert "Copy this" in line
    assert await world.ann.share(await world.ann.slash("daily"))


async def test_there_is_no_rematch_with_someone_who_is_deleted(world):
    table = await Table.duel(world)
    await delete(world.ann)
    world.env.backend.get_channel(table.card.id).thread_metadata.archived = False
    assert MatchFault.OPPONENT_GONE in await world.bob.use(table.last, "match.rematch")


async def test_a_reminder_comes_at_the_players_own_hour_even_with_the_board_open(world):
    await world.ann.slash("settings", timezone="New York", reminder="6pm")
    await world.ann.slash("daily")
    await world.until("2026-03-02 17:59", "America/New_York")
    assert dms(world, world.ann) == []
    await world.wait(MINUTE)
    assert len(dms(world, world.ann)) == 1


async def test_someone_hidden_still_sees_their_own_stats(world):
    await world.ann.solve()
    await world.ann.press(await world.ann.slash("settings"), "Hide me")
    assert "1 solved" in await world.ann.slash("stats")


async def test_deletion_takes_the_name_out_of_the_recap(world):
    await world.admin.slash("setup")
    await world.ann.solve()
    await world.wait(DAY)
    assert "Ann" in world.posts()[-1]
    await delete(world.ann)
    await world.wait(MINUTE)
    assert "Ann" not in world.posts()[-1]


@pytest.mark.sql
async def test_deletion_leaves_no_practice_lock_or_half_picked_guess(world):
    await world.ann.slash("practice")
    table = await Table.duel(world)
    await world.ann.press(await world.ann.use(table.board, "match.picker"), "Red")
    await delete(world.ann)
    async with world.app.db.read() as tx:
        assert await tx.column("SELECT puzzle_id FROM puzzles WHERE kind <> 'hard'") == []
        assert await tx.column("SELECT draft FROM seats") == ["", ""]


async def test_cancelling_a_deletion_keeps_everything(world):
    await world.ann.solve()
    asked = await world.ann.use(await world.ann.slash("privacy"), "privacy.delete")
    await world.ann.press(asked, "Cancel")
    assert "1 solved" in await world.ann.slash("stats")


async def test_settings_change_only_what_they_are_given(world):
    await world.ann.slash("settings", hidden=True, reminder="7pm")
    shown = await world.ann.slash("settings", theme="neon")
    assert "Show me" in shown.buttons
    assert shown.chosen("Reminder") == ["19"]


async def test_a_reminders_play_opens_its_own_date(world):
    await world.ann.slash("settings", reminder="13")
    await world.wait(HOUR)
    await world.until("2026-03-03 00:10")
    [reminder] = dms(world, world.ann)
    assert "#61" in await world.ann.in_dm.use(reminder, "lock.play")


async def test_deleting_as_a_reminder_falls_due_stops_it_quietly(world, monkeypatch):
    async def deleted_meanwhile(app, user_id):
        upcoming = await reminder(app, user_id)
        if upcoming and not upcoming.wait_until:
            await privacy.delete_data(app, user_id)
        return upcoming

    reminder = reminders.upcoming
    await world.ann.slash("settings", reminder="13")
    monkeypatch.setattr(reminders, "upcoming", deleted_meanwhile)
    await world.wait(HOUR)
    assert dms(world, world.ann) == []
    assert str(world.ann.id) not in repr(await everything_stored(world.app))


@pytest.mark.parametrize("slip", [{"timezone": "Narnia"}, {"reminder": "7.30pm"}])
async def test_one_refused_setting_holds_back_no_other(world, slip):
    shown = await world.ann.slash("settings", hidden=True, theme="neon", **slip)
    assert shown.text.startswith("⚠️")
    assert "Leaderboards hidden" in await world.ann.slash("settings")
    assert shown.chosen("Theme") == ["neon"]


async def test_nothing_short_of_playing_stores_a_deleted_id_again(world):
    await world.admin.slash("setup")
    shown = await world.ann.slash("settings", reminder="13")
    await world.wait(HOUR)
    solved, [reminder] = await world.ann.solve(), dms(world, world.ann)
    await delete(world.ann)
    assert "Reminders are off" in await world.ann.in_dm.press(reminder, "Stop")
    await world.ann.choose(shown, "Reminder", None)
    await world.ann.press(solved, "Yes")
    for command in ("settings", "archive", "stats", "leaderboard", "games", "help"):
        await world.ann.slash(command)
    assert str(world.ann.id) not in repr(await everything_stored(world.app))


@pytest.mark.sql
async def test_deletion_gives_a_pair_no_more_rated_duels_that_day(world):
    async def result():
        table = await Table.duel(world)
        await table.guess(world.ann, "GGOP")
        await table.guess(world.bob, "RRRR", "RBRY")
        return table.last

    for _ in range(3):
        assert "Ann's rating" in await result()
        await delete(world.bob)
    assert "Ratings are unchanged" in await result()
    await world.wait(DAY)
    assert "Ann's rating" in await result()
    await world.wait(2 * DAY)
    assert not (await everything_stored(world.app))["erased_duels"]


async def test_a_hidden_players_rating_is_in_no_result(world):
    await world.ann.slash("settings", hidden=True)
    table = await Table.duel(world)
    await table.guess(world.ann, "GGOP")
    await table.guess(world.bob, "RBRY")
    assert "Bob's rating" in table.last
    assert "Ann's rating" not in table.last
    assert "unchanged" not in table.last


async def test_an_export_has_every_column_that_is_stored_about_a_player(world):
    await world.admin.slash("setup")
    await world.ann.solve()
    await world.admin.slash("setup", timezone="Auckland")
    data = await privacy.export_data(world.app, world.ann.id)
    async with world.app.db.read() as tx:
        tables = await tx.tables()
    theirs = {table for table, columns in tables.items() if "user_id" in columns}
    assert theirs - data.keys() == {
        "attempts",
        "peg_attempts",
        "seats",
        "wins",
    }  # under other names
    assert {"round_wins", "rush_wins"} <= data.keys()
    for table in ("players", "members", "excused_days"):
        assert {"user_id", *data[table][0]} == {*tables[table]}
