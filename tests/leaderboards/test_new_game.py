"""A game adds a leaderboard and a line of `/stats`, with no edit to either feature."""

import pytest
from msgspec.structs import replace

from bot.app.feature import Feature
from bot.assembly import LEADERBOARD_NAMES
from bot.core.refusal import Refusal
from bot.features.leaderboards.leaderboard import Basis, Leaderboard, leaderboard_named
from bot.features.leaderboards.store import wins
from bot.features.stats.parts import Section, StatsPart, stats_line

DARTS = Leaderboard(
    name="darts",
    basis=Basis.WINS,
    title="Darts",
    how_to_join="Throw a dart.",
    scoring=lambda *_: "Most legs first.",
    standing_words=lambda standing, _: f"{standing.score} legs",
)


async def read_stats(tx, request):
    legs = await wins.count(tx, DARTS.name, request.guild_id, request.player.user_id)
    return Section(stats_line("Darts", f"{legs} legs"))


@pytest.fixture
def app(app):
    darts = Feature(extensions=[DARTS, StatsPart(paragraph=3, place=1, read=read_stats)])
    return replace(app, features=[*app.features, darts])


async def test_its_wins_are_ranked_shown_in_stats_and_hidden_with_their_player(world):
    async def darts():
        return await world.bob.choose(await world.bob.slash("leaderboard"), "Leaderboard", "darts")

    assert "Throw a dart." in await darts()
    await world.ann.solve()
    async with world.app.db.write() as tx:
        [(user_id, guild_id)] = await tx.rows("SELECT user_id, guild_id FROM members")
        for game_id in (1, 2):
            await wins.add(tx, DARTS.name, guild_id, user_id, game_id, world.app.now())
    assert "Ann 🥇 · 2 legs" in await darts()
    assert "Darts · 2 legs" in await world.ann.slash("stats")
    await world.ann.slash("settings", hidden=True)
    assert "Ann" not in await darts()


async def test_a_name_finds_one_leaderboard_or_is_refused(app):
    assert len({*LEADERBOARD_NAMES}) == len(LEADERBOARD_NAMES)
    with pytest.raises(Refusal):
        leaderboard_named(app, "skittles")
