import pytest

from bot.core.language import ENGLISH
from bot.features.leaderboards.text.scores import rating_words
from tests.matches.table import Table


async def test_a_draw_between_equals_moves_neither_rating(world):
    table = await Table.duel(world)
    await table.guess(world.ann, "GGOP")
    await table.guess(world.bob, "RBRY")
    assert table.last.text.count("rating: 1000 (+0)") == 2


def test_a_rating_is_provisional_until_its_tenth_game():
    assert [rating_words(1000, games, ENGLISH) for games in (9, 10)] == [
        "1000 (provisional)",
        "1000",
    ]


async def test_a_pairs_rated_duels_start_afresh_at_the_servers_midnight(world):
    await world.admin.slash("setup", timezone="Tokyo")
    for when in ("02 23:56", "02 23:57", "02 23:58", "03 00:00"):
        await world.until(f"2026-03-{when}", "Asia/Tokyo")
        table = await Table.duel(world)
        await world.ann.press(await world.ann.press(table.board, "Resign"), "Resign")
        assert "Bob's rating" in table.last


async def test_records_are_kept_by_server_and_rated_duels_counted_by_pair(world):
    for opponent in (world.bob, world.bob, world.bob, world.cat):
        table = await Table.duel(world, second=opponent)
        await opponent.press(await opponent.press(table.board, "Resign"), "Resign")
        assert "Ann's rating" in table.last
    stats = await world.cat.slash("stats", player=world.ann)
    assert "4 won" in stats
    assert "Against you · 1 won" in stats
    guild, channel, _ = world.new_server()
    assert "4 won" not in await world.join(world.ann, guild, channel).slash("stats")


@pytest.mark.parametrize("how", ["hidden", "barred"])
async def test_an_unlisted_player_has_no_rating_record_or_tally_in_public(world, how):
    ann, bob = world.ann, world.bob
    await bob.slash("daily")
    if how == "hidden":
        await bob.slash("settings", hidden=True)
    else:
        await world.admin.slash("admin bar", player=bob)
    duel = await Table.duel(world)
    await ann.press(await ann.press(duel.board, "Resign"), "Resign")
    assert "Ann's rating" in duel.last
    assert ("Bob's rating" in duel.last, "All time" in duel.last) == (False, False)

    race = await Table.round(world, bob)
    for person in (bob, ann):
        await race.guess(person, (await race.peek())[0])
    await ann.press(race.result, "Rematch")
    assert race.card.text.endswith("Game 2")
