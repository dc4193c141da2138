"""Games that follow one another: their score, their card, and the list of them."""

import json

import discord
import pytest

from bot.core.jobs import JobKind
from bot.core.time import HOUR, MINUTE
from bot.features.accounts.rules.players import Caller
from bot.features.matches.service import finding, lobbies
from bot.gateway import delivery
from bot.gateway.delivery import redraw
from tests.matches.table import Table


async def win(table, winner, loser):
    for person, secret in ((winner, "RBRY"), (loser, "GGOP")):
        await table.slash(person, "secret", secret)
    await table.guess(winner, "GGOP")
    await table.guess(loser, "RRRR", "RBRY")


async def test_a_pairs_score_runs_on_through_new_duels_and_the_card_follows_its_thread(world):
    ann, bob = world.ann, world.bob
    await win(await Table.duel(world, secrets=()), ann, bob)
    table = await Table.duel(world, bob, ann, secrets=())
    await win(table, ann, bob)
    earlier = table.result
    assert "All time: Bob 0–2 Ann" in earlier

    offer = await ann.inside(table.thread).slash("duel", opponent=bob, guesses=10)
    assert table.card.winner == "Ann"
    await bob.press(offer, "Accept")
    assert "Game 2 · Ann 1–0 Bob" in table.card
    assert table.card.links[0].endswith(f"/{table.card.id}/{offer.id}")
    await win(table, bob, ann)
    assert "Bob wins.\n-# Game 2 · Ann 1–1 Bob" in table.card
    assert "All time: Ann 2–1 Bob" in table.result
    assert "All time: Bob 0–2 Ann" in earlier
    await ann.press(await bob.press(table.result, "Rematch"), "Decline")
    assert "Game 2" in table.card
    assert len(world.channel.threads) == 2

    exported = await bob.press(await bob.slash("privacy"), "Export")
    games = json.loads(await exported.handle.attachments[0].read())["games"]
    assert sorted(game["record"] for game in games if game["record"]) == [[0, 0], [0, 0], [1, 0]]


async def test_hiding_or_a_reset_keeps_old_games_out_of_the_score(world):
    async def score():
        table = await Table.duel(world, secrets=())
        await win(table, world.ann, world.bob)
        return table.result

    await score()
    await world.bob.slash("settings", hidden=True)
    assert "Score: Ann 1–0 Bob" in await score()
    await world.bob.slash("settings", hidden=False)
    await world.admin.press(await world.admin.slash("admin reset"), "Reset")
    assert "All time: Ann 1–0 Bob" in await score()


async def test_a_game_asked_for_in_a_busy_thread_opens_beside_it(world):
    table = await Table.duel(world)
    told = await world.cat.inside(table.thread).slash("round")
    await world.sweep()
    assert told.private
    beside = Table(world, world.public()[-1])
    assert "Cat (host)" in beside.board
    assert len(table.messages) == 1
    assert "Ann vs Bob" in table.card


async def test_nobody_posts_in_a_channel_by_way_of_its_thread(world):
    muted = {world.cat.member: discord.PermissionOverwrite(send_messages=False)}
    channel = world.guild.create_text_channel("quiet", overwrites=muted)
    card = await world.ann.inside(channel).slash("round")
    [thread] = channel.threads
    assert "cannot write" in await world.cat.inside(thread).slash("duel")
    assert [seen.id for seen in world.public(channel)] == [card.id]


async def test_other_players_in_a_thread_start_their_own_series(world):
    table = await Table.duel(world, secrets=())
    await win(table, world.ann, world.bob)
    theirs = table.result
    offer = await world.cat.inside(table.thread).slash("duel", opponent=world.bob)
    assert "rematch" not in offer
    assert "Another game has this thread" in await world.ann.press(theirs, "Rematch")
    await world.bob.press(offer, "Accept")
    await win(table, world.cat, world.bob)
    assert "Duel: Cat vs Bob" in table.card
    await world.bob.press(await world.ann.press(theirs, "Rematch"), "Accept")
    assert "Game 2 · Ann 1–0 Bob" in table.card


async def test_a_rounds_rematch_invites_its_players_back_and_keeps_a_tally(world):
    ann, bob, cat = world.ann, world.bob, world.cat
    table = await Table.round(world, bob, cat)
    for game, order in enumerate([(bob, ann, cat), (cat, bob, ann), (bob, cat, ann)]):
        if game:
            await world.wait(HOUR)
            lobby = await ann.press(table.result, "Rematch")
            [invitation] = table.notices
            assert "Ann invites you to a rematch" in invitation
            assert "You are invited" in await bob.slash("games")
            await bob.press(invitation, "Join")
            await cat.press(table.card, "Join")
            assert not table.notices
            await ann.press(lobby, "Start")
        for person in order:
            await table.guess(person, (await table.peek())[0])
    assert "Wins: Bob 2, Cat 1" in table.result
    assert "Game 3 · Wins: Bob 2, Cat 1" in table.card
    assert world.pings() == [bob.id, cat.id] * 2


async def test_inviting_players_back_again_and_again_pings_three_times(world):
    table = await Table.round(world, world.bob, mode="coop")
    await table.guess(world.ann, (await table.peek())[0])
    result = table.result
    for _ in range(5):
        await world.wait(5 * MINUTE)
        await world.ann.press(await world.ann.press(result, "Rematch"), "Leave")
    assert world.pings() == [world.bob.id] * 3
    assert "The team cracked it" in table.card


async def test_games_tells_each_from_the_rest_and_offers_the_latest_for_review(world):
    ann, bob = world.ann, world.bob
    await win(await Table.duel(world, secrets=()), ann, bob)
    await Table.duel(world, secrets=["RBRY"])
    for _ in range(2):
        await Table.duel(world)
        await world.wait(MINUTE)
    lobby = Table(world, await ann.slash("round"))
    assert "Waiting for players" in await ann.slash("games")
    await world.cat.press(lobby.card, "Join")
    assert "Waiting for Ann to start" in await world.cat.slash("games")

    listing = await ann.slash("games")
    entries = listing.text.split("**")[1:]
    states = [rest.split("\n")[1].split(" · ")[0] for rest in entries[1::2]]
    assert entries[::2] == [*["Duel with Bob"] * 2, "Race with Cat", *["Duel with Bob"] * 2]
    assert states == [*["Your move"] * 2, "Ready for you to start", "Waiting for Bob", "You won"]
    assert len(set(entries[1::2])) == 5
    assert "Review: Ann" in await ann.press(listing, "Review")
    guild, channel, _ = world.new_server()
    assert "Review" not in (await world.join(ann, guild, channel).slash("games")).buttons


async def test_the_fullest_list_of_games_fits_discord(world):
    rivals = [world.join(f"{n}" + "*_" * 15) for n in range(8)]
    for rival in rivals[:3]:
        await win(await Table.duel(world, second=rival, secrets=()), world.ann, rival)
    for _ in range(10):
        await world.ann.slash("play", private=True, variant="bulls and cows")
    for rival in rivals:
        await rival.slash("duel", opponent=world.ann, variant="bulls and cows")
    assert (await world.ann.slash("games")).buttons == ["Open"] * 10 + ["Review"] * 2


async def test_invitations_passed_over_push_no_game_out_of_the_recent_ones(world):
    for _ in range(3):
        table = await Table.round(world, world.bob, mode="coop")
        await table.guess(world.ann, (await table.peek())[0])
        await world.wait(MINUTE)
        await world.ann.press(await world.ann.press(table.result, "Rematch"), "Start")
        await table.guess(world.ann, (await table.peek())[0])
    assert (await world.bob.slash("games")).buttons == ["Review"] * 3


async def test_a_thread_that_someone_made_on_a_declined_card_takes_the_next_game(world):
    ann, bob = world.ann, world.bob
    table = Table(world, await ann.slash("duel", opponent=bob))
    await bob.press(table.card, "Decline")
    card = world.env.bot.get_channel(world.channel.id).get_partial_message(table.card.id)
    await card.create_thread(name="Why not?")
    offer = await bob.inside(table.thread).slash("duel", opponent=ann)
    await world.wait(MINUTE)
    assert world.pings() == [bob.id, ann.id]
    await ann.press(offer, "Accept")
    assert "Bob vs Ann" in table.card
    assert (len(world.public()), len(world.channel.threads)) == (1, 1)


async def test_an_earlier_games_slow_edit_does_not_leave_the_card_behind(world, monkeypatch):
    table = await Table.duel(world)
    await table.guess(world.ann, "GGOP")
    await table.guess(world.bob, "RRRR")
    await world.ann.press(table.result, "Rematch")
    [offer] = await finding.open_games(world.app, world.ann.id)

    async def overtaken(*edit, **options):
        monkeypatch.setattr(delivery, "redraw", redraw)
        bob = Caller(world.bob.id, "Bob", world.guild.id)
        await lobbies.join(world.app, bob, offer.match_id)
        await world.env.bot.sweeper.handlers[JobKind.MATCH](offer.match_id)
        await redraw(*edit, **options)

    monkeypatch.setattr(delivery, "redraw", overtaken)
    await table.guess(world.bob, "RBRY")
    await world.sweep()
    assert "Game 2" in table.card


@pytest.mark.parametrize("steps", range(5))
async def test_a_deleted_name_leaves_every_game_of_a_thread(world, steps):
    ann, bob, cat = world.ann, world.bob, world.cat
    table = await Table.duel(world, secrets=())
    await win(table, ann, bob)
    lobby = await cat.inside(table.thread).slash("round", pace="relaxed")
    for person in (ann, bob):
        await person.press(lobby, "Join")
    await cat.press(lobby, "Start")
    for person in (ann, bob, cat):
        await world.wait(5 * MINUTE)
        await table.guess(person, (await table.peek())[0])
    lobby = await cat.press(table.result, "Rematch")
    for person, label in [(ann, "Join"), (bob, "Join"), (cat, "Start"), (ann, "Guess")][:steps]:
        await world.wait(5 * MINUTE)
        await person.press(lobby, label)
    await ann.delete_data()
    await world.wait(HOUR)
    for seen in (table.card, *table.messages):
        assert "Ann" not in seen
        assert str(ann.id) not in seen
    assert table.thread.name == "Duel"


async def test_a_races_card_keeps_each_racers_wins_while_the_next_is_on(world):
    ann, bob = world.ann, world.bob
    table = await Table.round(world, bob)
    for person in (bob, ann):
        await table.guess(person, (await table.peek())[0])
    lobby = await ann.press(table.result, "Rematch")
    assert "Game 2 · Wins: Bob 1" in table.card
    await bob.press(lobby, "Join")
    await ann.press(lobby, "Start")
    assert "Game 2 · Wins: Bob 1" in table.card


async def test_a_race_whose_winners_are_not_in_it_has_no_tally(world):
    table = await Table.round(world, world.bob)
    for person in (world.bob, world.ann):
        await table.guess(person, (await table.peek())[0])
    await world.cat.inside(table.thread).slash("round")
    assert table.card.text.endswith("Game 2")


async def test_a_duel_won_before_any_guess_is_among_the_recent(world):
    table = await Table.duel(world)
    await world.bob.press(await world.bob.press(table.board, "Resign"), "Resign")
    listing = await world.ann.slash("games")
    assert "Duel with Bob\nYou won" in listing
    assert listing.links[0].endswith(f"/{table.card.id}/{table.board.id}")
    assert "Ann won" in await world.bob.slash("games")
