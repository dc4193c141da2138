"""A solve's own rank is the leaderboard's, and a runner's place the card's, whoever is unlisted."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from bot.core.days import Span
from bot.core.time import DAY, MINUTE
from bot.features.accounts.rules.players import Member, Player
from bot.features.accounts.store import players, servers
from bot.features.leaderboards.leaderboard import leaderboard_named
from bot.features.leaderboards.rules.leaderboards import Result
from bot.features.leaderboards.store import results
from bot.features.leaderboards.store.rankings import Ranking
from bot.features.rush.rules.event import Rush
from bot.features.rush.rules.run import Run
from bot.features.rush.store import runs, rushes

GUILDS, DAY_SOLVED, USERS = (1, 2), 7, range(1, 25)


async def join(tx, user, played_at=0, *, hidden=False, barred=False):
    await players.save(tx, Player(user, hidden=hidden))
    for guild in GUILDS:
        await servers.ensure(tx, guild)
        await players.save_member(tx, user, guild, Member("A", played_at, barred))


@pytest.mark.parametrize("leaderboard", ["daily", "hard"])
async def test_a_rank_follows_every_change_to_who_is_listed(app, leaderboard):
    rng, solves, changes = Random(3), {}, ["hide", "bar", "leave"] * 8 + ["remove", "erase"] * 3
    async with app.db.write() as tx:
        for user in USERS:
            await join(tx, user, hidden=user % 7 == 0)
            time = 1000 * rng.randrange(5, 9)
            solves[user] = Result(DAY_SOLVED, rng.randrange(3), -time, 100, time, 1, 0)
            await results.add(tx, leaderboard, GUILDS, user, solves[user])

        for change in rng.sample(changes, len(changes)):
            user, guild = rng.choice([*solves][:8]), rng.choice(GUILDS)
            player, member = await players.find(tx, user, guild)
            if change == "hide":
                await players.save(tx, replace(player, hidden=not player.hidden))
            elif change == "bar":
                await players.save_member(
                    tx, user, guild, replace(member, barred=not member.barred)
                )
            elif change == "leave":
                member = replace(member, left_at=None if member.left_at else 1)
                await players.save_member(tx, user, guild, member)
            elif change == "remove":
                await results.remove(tx, leaderboard, guild, user, DAY_SOLVED)
            else:
                await tx.run("DELETE FROM players WHERE user_id = ?", user)
                del solves[user]

            ranking = Ranking(
                tx, guild, leaderboard_named(app, leaderboard), Span(DAY_SOLVED, DAY_SOLVED), 0
            )
            lines = await ranking.lines(0, len(USERS))
            ranks = {line.user_id: (line.rank, len(lines)) for line in lines}
            for user in solves:
                size, line = await ranking.size_and_line(user)
                assert (line and (line.rank, size)) == ranks.get(user)
            for score, count in Counter(line.entry.score for line in lines).items():
                assert await ranking.count_with(score) == count


async def test_a_runners_place_passes_over_the_hidden_and_barred(app):
    rng, opened_at = Random(3), 9 * DAY
    rush = Rush(5, GUILDS[0], 9, None, 5, opened_at, opened_at + MINUTE)
    field = {
        user: Run(5, user, None, 1, user, rng.randrange(1, 4), rng.randrange(3)) for user in USERS
    }
    async with app.db.write() as tx:
        for user in USERS:
            await join(tx, user, opened_at - MINUTE, hidden=user % 5 == 0, barred=user % 7 == 0)
        await rushes.save(tx, rush)
        for run in field.values():
            await runs.save(tx, run)
        leaders = await runs.leaders(tx, rush, len(USERS))
        assert len(leaders) == 17
        for rival in leaders:
            assert await runs.place_of(tx, rush, field[rival.user_id]) == (rival.place, len(USERS))
