"""Gathering players: who hears of a lobby, and what becomes of an invitation."""

from bot.core.time import DAY, HOUR, MINUTE
from tests.matches.table import Table


async def left_by_its_host(world, *guests, **options):
    table = Table(world, await world.ann.slash("round", pace="relaxed", **options))
    await world.wait(HOUR)
    for guest in guests:
        await guest.use(table.card, "match.join")
    return table


async def test_a_host_who_is_away_hears_once_that_the_round_can_start(world):
    table = await left_by_its_host(world, world.bob, world.cat)
    await world.restart()
    told = f"<@{world.ann.id}>, your round has players. Start it when you are ready."
    assert table.notices_shown == [(told, ["Start"])]
    assert world.pings() == [world.ann.id]
    assert "The game is on" in await world.ann.use(table.last, "match.start")
    assert not table.notices


async def test_a_host_is_not_called_to_a_lobby_that_has_emptied(world):
    table = await left_by_its_host(world, world.bob)
    await world.bob.use(table.board, "match.leave")
    assert not table.notices
    await world.cat.use(table.card, "match.join")
    assert (len(table.notices), world.pings()) == (1, [world.ann.id] * 2)


async def test_each_new_host_is_told(world):
    table = await left_by_its_host(world, world.bob, world.cat)
    for old, new in ((world.ann, world.bob), (world.bob, world.cat)):
        await world.wait(HOUR)
        await old.use(table.board, "match.leave")
        told = f"<@{new.id}>, you are now the host. Start the round when you are ready."
        assert table.notices_shown == [(told, ["Start"])]
    assert world.pings() == [world.ann.id, world.bob.id, world.cat.id]


async def test_those_in_a_lobby_hear_that_it_expired_and_can_open_another(world):
    ann, bob, cat = world.ann, world.bob, world.cat
    table = await left_by_its_host(world, bob, cat)
    await world.wait(DAY)
    told = f"<@{ann.id}> <@{bob.id}> <@{cat.id}>, the round is off."
    assert table.notices_shown == [(f"{told} It expired before anyone played.", ["New round"])]
    assert table.archived
    table.reopen()
    assert "Bob (host)" in await bob.press(table.last, "New round")
    assert "Bob invites you to a round" in table.last


async def test_those_who_joined_hear_that_the_host_called_it_off(world):
    table = await left_by_its_host(world, world.bob, mode="hosted")
    await world.wait(MINUTE)
    await world.ann.use(table.board, "match.leave")
    await world.wait(2 * MINUTE)
    assert table.last.text == f"<@{world.bob.id}>, the round is off. Ann called it off."
    assert table.archived


async def test_a_lobby_that_nobody_joined_expires_without_a_ping(world):
    table = await left_by_its_host(world)
    await world.wait(DAY)
    assert ("expired" in table.card, world.pings()) == (True, [])


async def test_leave_declines_an_invitation_back(world):
    table = await Table.round(world, world.bob, world.cat, mode="coop")
    await table.guess(world.ann, (await table.peek())[0])
    await world.wait(HOUR)
    lobby = await world.ann.use(table.result, "match.rematch")
    for guest in (world.bob, world.cat):
        assert len(table.notices) == 1
        assert "You have declined" in await guest.use(lobby, "match.leave")
        assert "invited" not in await guest.slash("games")
    assert not table.notices
    assert "(1 of 25): Ann (host)" in lobby
    assert "You are in" in await world.bob.use(lobby, "match.join")
    assert "You have left" in await world.bob.use(lobby, "match.leave")


async def test_play_the_computer_and_its_rematch_each_start_one_game(world):
    ann = world.ann
    card = await ann.slash("duel", opponent=world.bob)
    await world.wait(HOUR)
    await world.bob.use(card, "match.leave")
    told = world.public()[-1]
    boards = [await ann.use(told, "match.instead") for _ in range(2)]
    assert (await ann.slash("games")).buttons == ["Open"]

    await ann.slash("secret", code="RBRY")
    result = await ann.press(await ann.press(boards[0], "Resign"), "Resign")
    for each in (result, await ann.use(told, "match.instead")):
        assert "Set secret" in (await ann.use(each, "match.again")).buttons
    assert (await ann.slash("games")).text.count("Set your secret") == 1
