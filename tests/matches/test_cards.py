"""Games on one card, in a place that the bot is not in."""

import pytest

from bot.core.time import DAY, HOUR, MINUTE
from bot.features.matches.rules.moves import MatchFault
from bot.features.privacy.service.privacy import export_data


async def duel(host, guest, **options):
    card = await host.slash("duel", opponent=guest, **options)
    await guest.use(card, "match.join")
    await host.slash("secret", code="RBRY")
    await guest.slash("secret", code="GGOP")
    return card


async def the_secret(world):
    [secret] = await world.column("SELECT code FROM moves WHERE action = 'secret'")
    return "".join("ROYGBP"[int(peg)] for peg in secret)


@pytest.mark.parametrize("as_group_dm", [True, False])
@pytest.mark.sql
async def test_a_series_of_duels_shows_no_secret_early_and_moves_no_rating(world, as_group_dm):
    group, ann, bob, cat = world.new_group(world.ann, world.bob, world.cat, as_group_dm=as_group_dm)
    card = await duel(ann, bob)
    assert world.pings() == [bob.id]
    await ann.slash("guess", code="RRRR")
    assert MatchFault.SPECTATOR in await cat.use(card, "match.picker")
    assert "R R R R" in card.words
    assert not [code for code in ("R B R Y", "G G O P") if code in card.words]

    await ann.slash("guess", code="GGOP")
    await bob.slash("guess", code="RRRR")
    await bob.slash("guess", code="BBBB")
    assert (card.winner, card.buttons) == ("Ann", ["Rematch", "Review", "Finish"])
    assert "R B R Y" not in card.words, "Bob can still finish"
    assert "ating" not in card.text
    assert [seen.id for seen in world.public(group)] == [card.id]

    await bob.use(card, "match.rematch")
    assert MatchFault.SPECTATOR not in await ann.use(card, "match.rematch")
    _, second = world.public(group)
    for player in (ann, bob):
        await player.use(second, "match.random")
    await bob.press(await bob.use(second, "match.resign"), "Resign")
    assert "Bob 0–2 Ann" in second
    assert "Ann 🥇 · 2 wins" in await cat.slash("leaderboard", board="duels")
    assert "Ann" not in await world.cat.slash("leaderboard", board="duels")
    assert not await world.column("SELECT user_id FROM members")
    assert len((await export_data(world.app, ann.id))["group_wins"]) == 2

    await world.wait(30 * DAY + HOUR)
    for table in ("matches", "group_members", "group_wins"):
        assert not await world.column(f"SELECT 1 FROM {table}")
    await cat.use(card, "match.review")
    assert (MatchFault.NO_SUCH_GAME in card, card.buttons) == (True, [])


async def test_any_press_mends_a_stale_card_and_games_finds_it(world):
    group, ann, bob, cat = world.new_group(world.ann, world.bob, world.cat)
    card = await duel(ann, bob)
    for code, control in (("RRRR", "match.board"), ("OOOO", "match.resign")):
        await world.restart()
        await ann.slash("guess", code=code)
        assert " ".join(code) not in card.words
        await cat.use(card, control)
        assert " ".join(code) in card.words

    copy = await bob.in_dm.use(await bob.in_dm.slash("games"), "match.board")
    assert copy.private
    assert copy.links == [f"https://discord.com/channels/@me/{group.id}/{card.id}"]
    await bob.in_dm.use(copy, "match.picker")

    await bob.delete_data()
    assert ("Bob" in card.words, card.winner) == (False, "Ann")


async def test_a_game_that_runs_out_lapses_and_any_move_puts_that_off(world):
    _, ann, bob = world.new_group(world.ann, world.bob)
    card = await duel(ann, bob, pace="live")
    await world.wait(4 * MINUTE)
    await ann.slash("guess", code="GGOO")
    assert f"<t:{(world.clock.now + 5 * MINUTE) // 1000}:R>" in card.text
    await world.wait(4 * MINUTE)
    assert "match.picker" in card.controls
    await world.wait(2 * MINUTE)
    assert ("no result" in card, card.winner) == (True, None)
    assert world.pings() == [bob.id]


@pytest.mark.parametrize("mode", ["race", "coop", "hosted"])
@pytest.mark.sql
async def test_a_round_is_played_on_its_card(world, mode):
    group, ann, bob, cat = world.new_group(world.ann, world.bob, world.cat)
    world.locales[bob.id] = "de"  # the card keeps its first language
    card = await ann.slash("round", mode=mode)
    for player in (bob, cat):
        await player.use(card, "match.join")
    await ann.use(card, "match.start")
    if mode == "hosted":
        await ann.use(card, "match.random")
    secret = await the_secret(world)
    for player in {"race": (bob, cat, ann), "coop": (bob,), "hosted": (bob, cat)}[mode]:
        assert " ".join(secret) not in card.words
        await player.slash("guess", code=secret)
    assert card.winner == (None if mode == "coop" else "Bob")
    await cat.use(card, "match.rematch")
    assert world.public(group)[-1].buttons == ["Join", "Leave", "Start"]
    assert ("Bob" in await ann.slash("leaderboard", board="rounds")) == (mode != "coop")


async def test_a_guess_typed_beside_a_card_goes_to_no_game_shown_elsewhere(world):
    _, ann, bob = world.new_group(world.ann, world.bob)
    _, ann_elsewhere, cat = world.new_group(world.ann, world.cat)
    card = await duel(ann, bob)
    await world.wait(MINUTE)
    other = await duel(ann_elsewhere, cat)
    await ann.slash("guess", code="RRRR")
    assert ("R R R R" in card.words, "R R R R" in other.words) == (True, False)


async def test_a_race_that_one_absent_racer_lapses_shows_how_the_others_did(world):
    _, ann, bob, cat = world.new_group(world.ann, world.bob, world.cat)
    card = await ann.slash("round")
    for player in (bob, cat):
        await player.use(card, "match.join")
    await ann.use(card, "match.start")
    secret = await the_secret(world)
    for player, code in (
        (ann, "RRRR" if secret != "RRRR" else "OOOO"),
        (ann, secret),
        (bob, secret),
    ):
        await player.slash("guess", code=code)
    await world.wait(20 * MINUTE)  # by when only a press can redraw it
    await ann.use(card, "match.board")
    assert "Bob · cracked it in 1\nAnn · cracked it in 2\nCat · had 8 guesses left" in card
    assert ("no result" in card, card.winner, "The secret" in card) == (True, None, True)
    assert "Review: Ann" in await ann.use(card, "match.review")
    assert not await world.column("SELECT 1 FROM group_wins")
