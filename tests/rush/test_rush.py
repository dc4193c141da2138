"""A whole server races through locks, with one card and one result."""

import json
from itertools import combinations

import discord
import pytest

from bot.core.time import DAY, HOUR, MINUTE, SECOND
from tests.clock import at
from tests.locks.test_solve_questions import by_answers
from tests.world import clues_in, solution, wrong_codes


async def running(world, **options):
    card = await world.ann.slash("rush", minutes=3, **options)
    await world.wait(MINUTE)
    return card


async def crack(person, board, times=1):
    """On the one message."""
    for _ in range(times):
        await person.world.wait(SECOND, sweep=False)
        await person.submit(await person.press(board, "Type a code"), solution(board.text))
    return board


async def race(world, card, *solves):
    for person, times in zip((world.ann, world.bob, world.cat), solves, strict=False):
        await crack(person, await person.press(card, "Play"), times)


def stamp(when, style="R"):
    return f"<t:{when // SECOND}:{style}>"


def card_edits(world, card):
    return sum(
        r.method == "PATCH" and r.path.endswith(f"/{card.id}") for r in world.env.http_requests
    )


@pytest.mark.sql
async def test_a_whole_rush(world):
    ann, bob, cat = world.ann, world.bob, world.cat
    card = await ann.slash("rush", minutes=3)
    assert f"Starts {stamp(world.clock.now + MINUTE)}" in card
    assert "will mention you" in await bob.press(card, "Join")
    await cat.press(await cat.press(card, "Join"), "Leave")
    await world.wait(MINUTE)
    ends_at = world.clock.now + 3 * MINUTE
    assert (card.buttons, world.pings()) == (["Play", "Cancel"], [ann.id, bob.id])

    boards = [await person.press(card, "Play") for person in (ann, bob, cat)]
    assert len({solution(board.text) for board in boards}) == 3
    assert "Hint" not in boards[0].buttons
    await crack(bob, boards[1], 3)
    assert (
        "Lock 4\n✅ Solved. 4 points · rank 1 of 3\n"
        f"-# Medium, worth 2 points · ends {stamp(ends_at)}" in boards[1]
    )
    await crack(ann, boards[0], 2)
    assert "4 points · rank 2 of 3" in await ann.solve(boards[0])  # by /guess, and later than Bob
    await world.wait(5 * SECOND)
    assert "1 Bob · 4 points\n2 Ann · 4 points" in card
    assert "Lock 4" in await bob.press(card, "Play")

    await world.wait(ends_at - world.clock.now)
    _, result = world.public()
    assert (
        "Bob wins the rush\n🥇 Bob · 4 points · got there first\n🥈 Ann · 4 points\n-# 3 played"
        in result
    )
    assert not card.buttons
    assert "Bob 🥇 · 1 win" in await cat.slash("leaderboard", board="rushes", private=True)
    assert "Rushes · 1 win" in await bob.slash("stats")
    run = await bob.press(result, "My run")
    assert (
        "1 Easy · 0:01 · +1\n2 Easy · 0:01 · +1\n3 Medium · 0:01 · +2\n4 Medium · unfinished" in run
    )
    assert "The code is" in await bob.choose(run, "See a walkthrough", 4)
    assert "Your run" in await bob.press(run, "Back")
    assert "did not play" in await world.admin.press(result, "My run")

    again = await cat.press(result, "Again")
    assert "will mention you" in await bob.press(result, "Again")
    await world.wait(5 * SECOND)
    assert "3 minutes" in again
    assert "2 joined" in again


async def test_a_wrong_try_and_a_skip_each_cost_ten_seconds(world):
    board = await world.ann.press(await running(world), "Play")
    code = solution(board.text)
    assert "Your next try is" in await world.ann.slash("guess", code=next(wrong_codes(board.text)))
    await world.wait(10 * SECOND - 1)
    assert "Lock 1" in await world.ann.press(board, "Skip")
    early = await world.ann.slash("guess", code=code)
    assert ("Too early" in early, early.dial) == (True, code)
    await world.wait(1)
    assert "Lock 2\n✅ Solved. 1 point" in await world.ann.press(early, "Unlock")

    assert "Lock 2" in await world.ann.press(board, "Skip")  # which was for the first lock
    assert "Lock 3\n⏭️ Skipped. 1 point" in await world.ann.press(board, "Skip")
    assert "Too early" in await crack(world.ann, board)
    await world.wait(9 * SECOND)
    assert "3 points" in await world.ann.press(board, "Unlock")


@pytest.mark.parametrize("noticed", [False, True])
@pytest.mark.parametrize("by", ["/guess", "form"])
async def test_a_solve_after_the_end_does_not_count_and_says_so(world, noticed, by):
    board = await world.ann.press(await running(world), "Play")
    await world.wait(3 * MINUTE, sweep=noticed)
    late = await (world.ann.solve(board, seconds=0) if by == "/guess" else crack(world.ann, board))
    assert "came after the end, so it does not count.\n0 points" in late
    await world.sweep()
    assert "The rush is over\n-# 1 played" in world.public()[-1]


async def test_the_card_is_edited_at_most_every_five_seconds(world):
    card = await running(world)
    before = card_edits(world, card)
    for number in range(20):
        player = world.join(f"Player {number}")
        await crack(player, await player.press(card, "Play"))
        await world.sweep()
    assert 3 <= card_edits(world, card) - before <= 4
    await world.wait(5 * SECOND)
    assert ("20 playing" in card, card.text.count("1 point")) == (True, 10)


async def test_solve_refuses_a_lock_in_play_even_under_other_digits(world):
    async def paste(person, clues):
        text = "\n".join(f"{guess} {placed} {misplaced}" for guess, (placed, misplaced) in clues)
        return await person.submit(await person.slash("solve"), text)

    clues = clues_in((await world.ann.press(await running(world), "Play")).text)
    swapped = [
        (guess.translate(str.maketrans("0123456789", "1234567890"))[::-1], f) for guess, f in clues
    ]
    for pasted in (clues, *combinations(clues, 2)):
        assert "in a rush" in await paste(world.bob, pasted)
    assert "in a rush" in await paste(world.ann, swapped[::-1])
    assert "🔓" in await paste(world.bob, swapped)
    await world.wait(3 * MINUTE)
    assert "🔓" in await paste(world.bob, clues)


async def test_its_clock_stands_still_while_the_bot_is_down(world):
    card = await running(world)
    board = await world.ann.press(card, "Play")
    await world.wait(2 * MINUTE)
    world.clock.now += HOUR  # an outage that the sweeper has yet to note
    await world.ann.submit(await world.ann.press(board, "Type a code"), solution(board.text))
    assert "1 point" in board
    await world.restart(down_for=HOUR)
    await world.wait(50 * SECOND)
    assert "2 points" in await crack(world.ann, board)
    await world.wait(10 * SECOND)
    await world.restart()
    [result] = (seen for seen in world.public() if "Again" in seen.buttons)
    assert "2 Easy · 0:51" in await world.ann.press(result, "My run")
    assert "Nobody is here" in await world.ann.slash("leaderboard", board="rushes")  # a race of one


@pytest.mark.parametrize("gone", ["card", "channel"])
@pytest.mark.sql
async def test_a_deleted_card_or_channel_ends_it(world, gone):
    card = await running(world)
    await race(world, card, 1, 2)
    doomed = card.handle.message if gone == "card" else world.env.bot.get_channel(world.channel.id)
    await doomed.delete()
    await world.wait(5 * SECOND)
    assert f"its {gone}" in await world.ann.in_dm.slash("guess", code=await current_code(world))
    await world.wait(HOUR)
    async with world.app.db.read() as tx:
        assert not await tx.rows("SELECT 1 FROM wins UNION SELECT 1 FROM jobs WHERE kind = 'rush'")


async def current_code(world):
    async with world.app.db.read() as tx:
        return await tx.value(
            "SELECT code FROM runs JOIN puzzles USING (puzzle_id) WHERE user_id = ?", world.ann.id
        )


async def test_what_is_refused_is_named_and_opens_nothing(world):
    muted = {world.env.bot.user: discord.PermissionOverwrite(read_message_history=False)}
    elsewhere = world.ann.inside(world.guild.create_text_channel("strict", overwrites=muted))
    for person, options, words in (
        (world.ann, {"minutes": 2}, "3 to 30"),
        (world.ann, {"minutes": 31, "solo": True}, "3 to 30"),
        (world.ann, {"starts": "8pm"}, "Manage Server"),
        (world.admin, {"weekly": True}, "Say when"),
        (world.admin, {"starts": "@everyone"}, "could not read"),
        (world.admin, {"starts": "8pm", "solo": True}, "starts at once"),
        (elsewhere, {}, "Read Message History"),
    ):
        assert words in await person.slash("rush", **options)
    assert not world.public()
    card = await world.ann.slash("rush")
    assert "has a rush then" in await world.bob.slash("rush")
    assert "Only its host" in await world.bob.press(card, "Cancel")
    await world.ann.press(await world.ann.press(card, "Cancel"), "Cancel it")
    assert "cancelled" in card
    assert not (await world.bob.slash("rush")).private


async def test_a_weekly_rush_keeps_its_hour_through_a_clock_change_and_an_outage(world):
    def evening(day):
        return at(f"2026-03-{day} 20:00", "America/New_York")

    def cards():
        return [seen for seen in world.public() if "Rush ·" in seen]

    await world.admin.slash("setup", timezone="New York")
    await world.admin.press(await world.admin.slash("setup"), "Pause")
    first = await world.admin.slash("rush", starts="friday 8pm", weekly=True, minutes=3)
    assert stamp(evening("06"), "F") in first
    assert not (await world.ann.slash("rush", minutes=3)).private  # the channel is free until then
    for when in ("02 07:01", "02 07:04", "06 20:00", "06 20:03"):
        await world.until(f"2026-03-{when}", "America/New_York")
    assert f"Nobody played.\n-# The next is on {stamp(evening('13'), 'F')}" in first
    assert not any("Again" in seen.buttons for seen in world.public())
    assert f"{stamp(evening('13'), 'f')}, weekly" in await world.admin.slash("setup")

    await world.until("2026-03-12 20:00", "America/New_York")
    second = cards()[-1]
    await world.bob.press(second, "Join")
    await world.restart(down_for=2 * DAY)
    assert ("skipped" in second, world.bob.id in world.pings()) == (True, False)

    await world.until("2026-03-19 20:00", "America/New_York")
    setup = await world.admin.slash("setup")
    [option] = setup.selects["Cancel a rush"]["options"]
    await world.admin.press(
        await world.admin.choose(setup, "Cancel a rush", option["value"]), "Cancel it"
    )
    await world.wait(14 * DAY)
    assert (len(cards()), "cancelled" in cards()[-1]) == (4, True)
    assert "Cancel a rush" not in (await world.admin.slash("setup")).selects


async def test_a_weekly_card_stops_promising_the_next_once_that_is_cancelled(world):
    card = await world.admin.slash("rush", starts="in 2 hours", weekly=True, minutes=3)
    await world.wait(2 * HOUR)
    await world.wait(3 * MINUTE)
    await world.wait(DAY)
    assert "The next is on" in card
    await world.admin.slash("setup", timezone="UTC")
    setup = await world.admin.slash("setup")
    [option] = setup.selects["Cancel a rush"]["options"]
    asked = await world.admin.choose(setup, "Cancel a rush", option["value"])
    await world.admin.press(asked, "Cancel it")
    await world.wait(5 * SECOND)
    assert ("Nobody played" in card, "The next" in card) == (True, False)


@pytest.mark.parametrize("ending", ["finished", "card deleted"])
async def test_the_start_message_goes_with_its_mentions_once_it_is_over(world, ending):
    card = await running(world)
    assert f"<@{world.ann.id}>" in world.public()[-1]
    await world.restart()
    if ending == "card deleted":
        await world.env.bot.get_channel(world.channel.id).get_partial_message(card.id).delete()
    await world.wait(3 * MINUTE)
    await world.wait(5 * SECOND)
    assert not any("<@" in seen or "Play" in seen.buttons for seen in world.public())


async def test_a_server_schedules_five_at_most_and_none_on_top_of_another(world):
    for hour in range(13, 17):
        await world.admin.slash("rush", starts=f"{hour}:00")
    assert "has a rush then" in await world.admin.slash("rush", starts="13:04")
    await world.admin.slash("rush", starts="13:06")
    assert "5 scheduled" in await world.admin.slash("rush", starts="19:00")


async def test_solo_starts_at_once_in_a_dm_and_keeps_a_best(world):
    ann = world.ann.in_dm
    board = await ann.slash("rush", minutes=3)
    for solves, words in (
        (2, "2 points\n🏅"),
        (1, "1 point · best 2"),
        (3, "4 points · old best 2\n🏅"),
    ):
        await crack(ann, board, solves)
        assert clues_in((await world.ann.slash("rush", solo=True)).text) == clues_in(board.text)
        await world.wait(3 * MINUTE)
        assert words in await ann.press(board, "Notes")
        await ann.press(board, "Again")
    assert "4 solo in 3 min" in await ann.slash("stats")
    assert not world.public()


async def test_whoever_clears_every_lock_waits_for_the_end(world):
    board = await crack(world.ann, await world.ann.press(await running(world), "Play"), 12)
    assert ("the last lock" in board, "62 points" in board, board.buttons) == (
        True,
        True,
        ["Refresh"],
    )
    await world.wait(3 * MINUTE)
    assert "Time is up" in await world.ann.press(board, "Refresh")


@pytest.mark.parametrize("when", ["before", "after"])
@pytest.mark.parametrize("how", ["hidden", "barred", "deleted"])
async def test_a_name_comes_off_the_card_and_the_result(world, how, when):
    async def vanish():
        if how == "hidden":
            await world.bob.slash("settings", hidden=True)
        elif how == "barred":
            await world.admin.slash("admin bar", player=world.bob)
        else:
            await world.bob.delete_data()
        await world.wait(5 * SECOND)

    card = await running(world)
    await race(world, card, 1, 2, 0)
    await world.wait(5 * SECOND)
    assert "Bob" in card
    if when == "before":
        await vanish()
        assert "Bob" not in card
        assert "rank 1" in await world.ann.press(card, "Play")
    await world.wait(3 * MINUTE)
    if when == "after":
        await vanish()
    assert not any("Bob" in seen for seen in world.public())
    has_a_rival = how == "hidden"
    assert ("Ann wins" in world.public()[-1]) == (when == "before" and has_a_rival)
    assert "Bob" not in await world.cat.slash("leaderboard", board="rushes")


@pytest.mark.sql
async def test_it_is_exported_reset_and_its_locks_are_erased_in_time(world):
    await race(world, await running(world), 2, 1)
    await world.wait(3 * MINUTE)
    result = world.public()[-1]
    exported = await world.ann.press(await world.ann.slash("privacy"), "Export")
    data = json.loads(await exported.handle.attachments[0].read())
    assert [lock["kind"] for lock in data["locks"]] == ["rush"] * 3
    assert (data["runs"][0]["score"], len(data["rush_wins"]), len(data["rushes_started"])) == (
        2,
        1,
        1,
    )
    await world.admin.press(await world.admin.slash("admin reset"), "Reset")
    assert "Nobody is here" in await world.ann.slash("leaderboard", board="rushes")
    await world.wait(31 * DAY)
    assert "kept for 30 days" in await world.ann.press(result, "My run")
    async with world.app.db.read() as tx:
        assert not await tx.rows(
            "SELECT 1 FROM puzzles WHERE kind = 'rush' UNION SELECT 1 FROM rush_locks"
        )


async def test_a_lone_players_name_comes_off_the_result_with_their_data(world):
    await race(world, await running(world), 1)
    await world.wait(3 * MINUTE)
    await world.ann.delete_data()
    await world.wait(5 * SECOND)
    assert not any("Ann" in seen for seen in world.public())


async def test_a_name_comes_off_a_result_in_an_archived_thread(world):
    thread = await world.env.bot.get_channel(world.channel.id).create_thread(
        name="Races", type=discord.ChannelType.public_thread
    )
    await world.env.settle()
    [inside] = world.channel.threads
    card = await world.ann.inside(inside).slash("rush", minutes=3)
    await world.wait(MINUTE)
    await race(world, card, 1, 2)
    await world.wait(3 * MINUTE)
    await thread.edit(archived=True)
    await world.wait(DAY)
    result = world.public(inside)[-1]
    assert result.winner == "Bob"
    world.env.inject_error("PATCH", f"/channels/*/messages/{result.id}", status=400, code=50083)
    await world.bob.delete_data()
    await world.wait(5 * SECOND)
    assert "Bob" not in result


async def test_a_result_that_may_not_be_sent_goes_on_the_card(world):
    card = await running(world)
    await race(world, card, 1, 2)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await world.wait(3 * MINUTE)
    await world.wait(5 * SECOND)
    assert ("Bob wins" in card, card.buttons) == (True, ["Again", "My run"])
    await world.bob.slash("settings", hidden=True)
    await world.wait(5 * SECOND)
    assert ("Bob" in card, "Ann" in card, len(world.public())) == (False, True, 1)


@pytest.mark.parametrize("moved_on", [False, True])
async def test_a_late_guess_after_long_thought_is_not_spent_on_the_daily(world, moved_on):
    card = await world.ann.slash("rush", minutes=11)
    await world.wait(MINUTE)
    board = await world.ann.press(card, "Play")
    if moved_on:
        await world.wait(MINUTE)
        board = await world.ann.slash("daily")
    await world.wait(11 * MINUTE)
    assert ("came after the end" in await world.ann.solve(board)) != moved_on


async def test_guess_follows_the_lock_that_an_old_board_was_redrawn_with(world):
    board = await world.ann.press(await running(world), "Play")
    await world.ann.solve(board)
    await world.wait(SECOND)
    await world.ann.slash("practice", tier="easy")
    await world.wait(SECOND)
    assert "Lock 2" in await world.ann.press(board, "Notes")
    assert "2 points" in await world.ann.solve(board)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"starts": "6 march 8pm", "weekly": True}, {"starts": "13 march 8pm", "weekly": True}),
        ({"starts": "6 march 8pm", "weekly": True}, {"starts": "20 march 8:03pm"}),
        ({"starts": "20 march 8pm"}, {"starts": "6 march 8:03pm", "weekly": True}),
    ],
)
async def test_no_rush_is_scheduled_on_top_of_a_later_repeat(world, first, second):
    await world.admin.slash("setup", timezone="New York")
    assert not (await world.admin.slash("rush", **first)).private
    assert "has a rush then" in await world.admin.slash("rush", **second)
    assert not (await world.admin.slash("rush", starts="13 march 7pm", weekly=True)).private


async def test_wheels_and_notes_work_and_start_afresh_on_each_lock(world):
    ann = world.ann
    await ann.choose(await ann.slash("settings"), "Locks", True)
    board = await ann.press(await running(world), "Play")
    code = solution(board.text)
    await ann.press(await ann.press(await ann.press(board, "Notes"), "7"), "Done")
    for wheel, digit in zip([*board.selects], code, strict=True):
        await ann.choose(board, wheel, digit)
    assert "Lock 2\n✅ Solved" in await ann.press(board, "Unlock")
    assert [board.chosen(wheel) for wheel in board.selects] == [[], [], []]
    assert ("Skip" in board.buttons, "Hint" in board.buttons) == (True, False)


async def test_an_admin_can_stop_a_members_rush_once_it_has_begun(world):
    card = await running(world)
    board = await crack(world.ann, await world.ann.press(card, "Play"))
    assert "Only its host" in await world.ann.press(card, "Cancel")
    await world.admin.press(await world.admin.press(card, "Cancel"), "Cancel it")
    await world.wait(5 * SECOND)
    assert ("cancelled" in card, len(world.public())) == (True, 1)
    assert "The rush is off" in await world.ann.press(board, "Skip")


async def test_a_repeat_keeps_the_zone_that_was_typed(world):
    await world.until("2026-03-27 12:00")
    card = await world.admin.slash("rush", starts="every friday 8pm London", minutes=3)
    await world.admin.slash("setup", timezone="Tokyo")
    await world.until("2026-03-27 20:00")
    await world.restart()
    await world.wait(3 * MINUTE)
    await world.wait(5 * SECOND)
    assert f"The next is on {stamp(at('2026-04-03 19:00'), 'F')}" in card


@pytest.mark.parametrize(
    ("second", "clash"),
    [("20 march 8pm", "03-20 20:00"), ("every friday 7pm UTC", "04-03 19:00")],
)
async def test_a_clash_with_a_repeat_gives_the_date_of_the_clash(world, second, clash):
    await world.admin.slash("rush", starts="friday 8pm London", weekly=True)
    assert stamp(at(f"2026-{clash}"), "F") in await world.admin.slash("rush", starts=second)


async def test_solve_refuses_a_lock_in_play_once_its_verdicts_are_chosen(world):
    clues = clues_in((await world.ann.press(await running(world), "Play")).text)
    assert "in a rush" in await by_answers(world.bob, clues)
