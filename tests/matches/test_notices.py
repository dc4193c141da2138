"""A game tells a player who is not watching what they need to know, and no more."""

import pytest

from bot.core.time import DAY, HOUR, MINUTE, SECOND
from tests.matches.table import Table


def stamp(world, ahead):
    return f"<t:{(world.clock.now + ahead) // SECOND}:R>"


async def test_two_friends_in_different_zones_each_hear_of_each_step_once(world):
    ann, bob = world.ann, world.bob
    table = Table(world, await ann.slash("duel", opponent=bob))
    await world.wait(HOUR)
    await bob.use(table.card, "match.join")
    await table.slash(bob, "secret", "GGOP")
    await world.restart()
    accepted = f"<@{ann.id}>, **Bob** accepted your challenge. Set your secret."
    assert table.notices_shown == [(accepted, ["Set secret", "Random"])]

    await world.wait(8 * HOUR)
    await ann.use(table.last, "match.random")
    await table.guess(ann, "GGOP")
    await world.restart()
    begun = f"<@{bob.id}>, both secrets are set. Make your first guess."
    assert table.notices_shown == [(begun, ["Guess"])]

    await world.wait(8 * HOUR)
    await bob.press(await bob.press(table.board, "Resign"), "Resign")
    await world.restart()
    await world.wait(HOUR)
    assert table.notices_shown == [
        (f"<@{ann.id}>, your game is over. 🏆 **Ann** wins.", ["Rematch"])
    ]
    assert world.pings() == [bob.id, ann.id, bob.id, ann.id]


@pytest.mark.parametrize("comes_back", [True, False])
async def test_someone_who_has_only_just_left_hears_if_they_stay_away(world, comes_back):
    table = await Table.duel(world, secrets=["RBRY"])
    await world.wait(MINUTE)
    await table.slash(world.bob, "secret", "GGOP")
    await world.wait(2 * MINUTE - SECOND)
    assert not table.notices
    if comes_back:
        await world.ann.use(table.board, "match.picker")
    await world.wait(SECOND)
    assert world.pings() == [world.bob.id] + [world.ann.id] * (not comes_back)


@pytest.mark.parametrize(
    ("pace", "reviews", "told"), [("slow", 0, 1), ("slow", 1, 0), ("live", 0, 0)]
)
async def test_a_result_that_they_have_seen_is_no_news(world, pace, reviews, told):
    table = await Table.duel(world, pace=pace)
    await table.guess(world.ann, "GGOP")
    await world.wait(MINUTE)
    await table.guess(world.bob, "RBRY")
    if reviews:
        await world.ann.use(table.result, "match.review")
    await world.wait(2 * MINUTE)
    assert world.pings().count(world.ann.id) == told


async def test_a_decline_is_told_in_the_channel_and_leads_to_the_computer(world):
    card = await world.ann.slash("duel", opponent=world.bob, variant="super")
    await world.wait(HOUR)
    await world.bob.use(card, "match.leave")
    assert f"<@{world.bob.id}> declined" in card  # he has never played, so no name is stored
    told = world.public()[-1]
    assert told.handle.content.startswith(f"<@{world.ann.id}>")
    assert world.pings() == [world.bob.id, world.ann.id]
    board = await world.ann.use(told, "match.instead")
    assert board.private
    assert "Super" in board


async def test_a_round_calls_those_who_joined_and_left_in_one_message(world):
    table = Table(world, await world.ann.slash("round"))
    for guest in (world.bob, world.cat):
        await guest.use(table.card, "match.join")
    await world.wait(5 * MINUTE)
    await world.ann.use(table.board, "match.start")
    [told] = table.notices
    assert ("the round has begun" in told, told.main) == (True, ["Guess"])
    assert world.pings() == [world.bob.id, world.cat.id]


@pytest.mark.parametrize("by", ["option", "select"])
async def test_settings_switch_off_the_news_but_not_the_warnings(world, by):
    if by == "option":
        await world.ann.slash("settings", mentions=False)
    else:
        await world.ann.choose(await world.ann.slash("settings"), "Games", False)
    table = Table(world, await world.ann.slash("duel"))
    await world.wait(HOUR)
    await world.bob.use(table.card, "match.join")
    await table.slash(world.bob, "secret", "GGOP")
    await world.wait(HOUR)
    assert not world.pings()
    await world.wait(11 * HOUR)
    assert world.pings() == [world.ann.id]


@pytest.mark.parametrize(
    ("pace", "first", "last", "end"), [("relaxed", 12, 20, 24), ("slow", 48, 60, 72)]
)
async def test_a_long_pace_warns_twice_and_shows_only_the_latest(world, pace, first, last, end):
    table = await Table.duel(world, pace=pace)
    await table.guess(world.ann, "GGOP")
    deadline = stamp(world, end * HOUR)
    assert f"Bob's guess is due {deadline}" in table.board
    assert f"Your move · due {deadline}" in await world.bob.slash("games")
    assert f"Waiting for Bob · due {deadline}" in await world.ann.slash("games")
    assert deadline in await world.bob.use(table.board, "match.picker")
    for pings, hours in enumerate((first, last - first), 1):
        await world.wait(hours * HOUR - SECOND)
        assert len(world.pings()) == pings
        await world.wait(SECOND)
        await world.restart()
        assert len(world.pings()) == pings + 1
        assert table.notices_shown == [
            (f"⏳ <@{world.bob.id}>, make a guess or you forfeit {deadline}.", ["Guess"])
        ]
    await world.wait((end - last) * HOUR)
    assert "Bob · ran out of time" in table.result
    assert not any("forfeit" in seen for seen in table.messages)


async def test_a_warning_goes_once_everyone_on_it_has_moved(world):
    table = await Table.duel(world)
    await world.wait(12 * HOUR)
    await table.guess(world.ann, "RRRR")
    assert len(table.notices) == 1
    await table.guess(world.bob, "RRRR")
    assert not table.notices


async def test_a_warning_that_discord_would_not_remove_goes_at_the_next_move(world):
    table = await Table.duel(world)
    await world.wait(12 * HOUR)
    world.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=50001)
    await table.guess(world.ann, "RRRR")
    await table.guess(world.bob, "RRRR")
    assert len(table.notices) == 1
    await table.guess(world.ann, "GGGG")
    assert not table.notices


async def test_a_game_against_the_computer_pings_nobody_and_lapses_quietly(world):
    table = Table(world, await world.ann.slash("play"))
    await table.slash(world.ann, "secret", "RBRY")
    await table.guess(world.ann, (await table.peek())[1][0])
    for _ in range(24):
        assert "expires" in table.board
        await world.wait(HOUR)
    [board] = table.messages
    assert "lapsed" in board
    assert "lapsed" in table.card
    assert not world.pings()
    assert "no open games" in await world.ann.slash("games")


@pytest.mark.sql
async def test_a_challenger_has_three_unanswered_pings_a_day(world):
    async def pester(times):
        before = len(world.pings())
        for _ in range(times):
            card = await world.ann.slash("duel", opponent=world.bob)
            await world.ann.use(card, "match.withdraw")
        return len(world.pings()) - before

    assert await pester(5) == 3
    await world.ann.delete_data()
    assert await pester(1) == 0
    await world.wait(DAY)
    assert await pester(4) == 3
    assert "No ping" not in await world.ann.slash("duel", opponent=world.cat)
    card = await world.ann.slash("duel", opponent=world.bob)
    assert "No ping" in card
    await world.bob.use(card, "match.join")
    assert await pester(4) == 3


async def test_news_that_names_someone_goes_when_they_delete_their_data(world):
    table = await Table.duel(world)
    await table.guess(world.bob, "RRRR")
    await world.wait(HOUR)
    await table.guess(world.ann, "GGOP")
    assert ("Ann" in table.last, table.last.buttons) == (True, ["Finish"])
    await world.ann.delete_data()
    await world.wait(HOUR)
    assert not any("Ann" in seen for seen in (table.card, *table.messages))
    assert "Cracked in" in await table.guess(world.bob, "RBRY")
    assert world.pings() == [world.bob.id] * 2


async def test_a_team_mates_guess_does_not_take_back_the_call_to_the_rest(world):
    table = Table(world, await world.ann.slash("round", mode="coop", pace="relaxed"))
    await world.bob.use(table.card, "match.join")
    await world.wait(HOUR)
    await world.cat.use(table.card, "match.join")
    await world.wait(MINUTE)
    await world.ann.use(table.board, "match.start")
    _, wrong = await table.peek()
    await table.guess(world.ann, wrong[0])
    await world.wait(2 * MINUTE)
    assert world.pings() == [world.bob.id, world.cat.id]
    assert len(table.notices) == 2
    await table.guess(world.bob, wrong[1])
    await table.guess(world.cat, wrong[2])
    assert not table.notices


async def test_a_challenger_who_has_a_secret_already_is_not_asked_for_one(world):
    table = await Table.duel(world)
    await table.guess(world.ann, "GGOP")
    await table.guess(world.bob, "RBRY")
    offer = await world.ann.use(table.result, "match.rematch")
    await table.slash(world.ann, "secret", "RBRY")
    await world.wait(HOUR)
    await world.bob.use(offer, "match.join")
    assert table.last.text == f"<@{world.ann.id}>, **Bob** accepted your challenge."


@pytest.mark.parametrize("comes_back", [True, False])
async def test_a_result_is_told_though_its_thread_has_another_game(world, comes_back):
    ann, bob = world.ann, world.bob
    table = await Table.duel(world)
    await table.guess(ann, "GGOP")
    await world.wait(MINUTE)
    await table.guess(bob, "RBRY")
    lobby = await bob.inside(table.thread).slash("round", pace="relaxed")
    if comes_back:
        await ann.use(lobby, "match.join")
    await world.wait(2 * MINUTE)
    told = [seen.text for seen in table.notices if str(ann.id) in seen]
    assert told == [f"<@{ann.id}>, your game is over. 🤝 It is a draw."] * (not comes_back)
