"""Pages, ranks and sizes equal a plain sort, whoever is hidden, barred or tied."""

from random import Random

import pytest

from bot.core.days import ALL_TIME
from bot.features.accounts.rules.players import Member, Player
from bot.features.accounts.store import players, servers
from bot.features.leaderboards.leaderboard import leaderboard_named
from bot.features.leaderboards.rules.leaderboards import Standing
from bot.features.leaderboards.store import standings
from bot.features.leaderboards.store.rankings import UNLISTED, Ranking

HERE, ELSEWHERE, NOW = 1, 2, 100


@pytest.mark.parametrize(
    ("leaderboard", "unlisted"),
    [
        ("streaks", 0.2),
        ("duels", 0.5),
        ("duels", 0.01),
        ("duels", 0),
    ],
)
async def test_a_board_is_its_listed_lines_in_order(app, leaderboard, unlisted):
    rng, places, users = Random(1), [], range(1, 61)
    async with app.db.write() as tx:
        for guild in (HERE, ELSEWHERE):
            await servers.ensure(tx, guild)
        for user in users:
            hidden, barred = rng.random() < unlisted, rng.random() < unlisted
            score, at, ends = (
                rng.randrange(5),
                rng.randrange(3),
                rng.choice([NOW, NOW + 1, NOW + 2]),
            )
            await players.save(tx, Player(user, hidden=hidden))
            await players.save_member(tx, user, HERE, Member("A", 0, barred))
            await players.save_member(tx, user, ELSEWHERE, Member("B", 0, not barred))
            line = Standing(leaderboard, ALL_TIME, score, at, 0, ends)
            await standings.put(tx, user, [HERE, ELSEWHERE], [line])
            lapsed = leaderboard == "streaks" and (score == 0 or ends <= NOW)
            if not (hidden or barred or lapsed):
                places.append((-score, at, user))
    expected = [(rank, user) for rank, (_, _, user) in enumerate(sorted(places), 1)]
    assert len(expected) > 10

    async with app.db.read() as tx:
        ranking = Ranking(tx, HERE, leaderboard_named(app, leaderboard), ALL_TIME, NOW)
        for skip in range(len(users) + 1):
            lines = await ranking.lines(skip, 4)
            assert [(line.rank, line.user_id) for line in lines] == expected[skip : skip + 4]
        sizes, own = zip(*[await ranking.size_and_line(user) for user in users], strict=True)
        assert set(sizes) == {len(expected)}
        assert sorted((line.rank, line.user_id) for line in own if line) == expected


async def test_a_server_looks_only_at_its_own_unlisted_whenever_they_hid(app):
    async with app.db.write() as tx:
        for guild in (HERE, ELSEWHERE):
            await servers.ensure(tx, guild)
        for user, guild, at_first, in_the_end in (
            (1, HERE, True, True),
            (2, HERE, False, True),
            (3, HERE, True, False),
            (4, ELSEWHERE, True, True),
        ):
            await players.save(tx, Player(user, hidden=at_first))
            await players.save_member(tx, user, guild, Member("A", 0, False))
            await players.save(tx, Player(user, hidden=in_the_end))
        assert sorted(await tx.column(UNLISTED, HERE)) == [1, 2]
        if tx.dialect == "sqlite":
            [step] = await tx.rows(f"EXPLAIN QUERY PLAN {UNLISTED}", HERE)
            assert "COVERING INDEX members_unlisted (guild_id=?)" in step["detail"]
