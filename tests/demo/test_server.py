import logging
from contextlib import asynccontextmanager
from datetime import UTC

import pytest

from bot.app import jobs
from bot.assembly import LEADERBOARD_NAMES
from bot.core.days import today
from bot.core.time import SECOND
from bot.db import outages
from bot.demo.history import DAYS
from bot.demo.server import open_server
from bot.features.accounts.store import players
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.service.streaks import streak_of
from bot.features.daily.store import history
from bot.features.leaderboards.rules.leaderboards import Period
from bot.features.leaderboards.service import leaderboards
from bot.features.locks.store import attempts
from bot.features.matches.store import duels
from bot.features.rush.service import hosting, timekeeping
from tests.clock import Clock, at
from tests.loopback import walk
from tests.recount import assert_summaries_match_moves


@asynccontextmanager
async def opened(when, caplog):
    async with open_server(lambda: at(when)) as server:
        yield server
        await assert_summaries_match_moves(server.bot.app)
        server.env.raise_errors()
    assert not [r.getMessage() for r in caplog.records if r.levelno >= logging.ERROR]


def texts(server, channel):
    messages = server.env.backend.messages[channel.id].values()
    return ["\n".join(part.get("content", "") for part in walk(m.components)) for m in messages]


@pytest.mark.parametrize("when", ["2026-01-01 00:00", "2026-01-03 00:21", "2040-02-29 23:59:59"])
async def test_it_opens_on_todays_post_at_any_date_and_hour(when, caplog, monkeypatch):
    monkeypatch.setattr("bot.demo.history.DAYS", 3)
    async with opened(when, caplog) as server:
        app, day = server.bot.app, today(at(when), UTC)
        puzzles, general, *_ = server.channels
        [post], [welcome] = texts(server, puzzles), texts(server, general)
        assert f"#{day}\n" in post
        assert "/setup" in welcome
        [in_forum] = server.rooms()[len(server.channels) :]
        assert in_forum.name == f"Crack the Code #{day}"
        assert abs(server.env.now().timestamp() - at(when) / SECOND) < 5

        await jobs.heartbeat(app, server.bot.served, returning=False)
        async with app.db.read() as tx:
            assert await outages.since(tx, 0) == []
            assert await attempts.find(tx, server.players[0].id, day) is None
            for player in server.players:
                solved, _ = await history.on_time(tx, player.id, at(when))
                assert all(instant <= at(when) for instant in solved.values())


async def test_the_history_fills_the_boards_and_the_visitors_stats(caplog):
    async with opened("2026-06-17 15:00", caplog) as server:
        app, visitor = server.bot.app, server.players[0]
        guild_id = visitor.guild.id
        for board in LEADERBOARD_NAMES:
            for period in Period:
                page = await leaderboards.page(app, guild_id, visitor.id, board, period, 0)
                assert len(page.lines) >= 1, (board, period)

        async with app.db.read() as tx:
            streak = await streak_of(tx, await players.load(tx, visitor.id), app.now())
            solves = await history.solves(tx, visitor.id, DatedLock.DAILY)
            played = [await attempts.find(tx, visitor.id, solve.day) for solve in solves]
            assert (await duels.record(tx, visitor.id, guild_id)).total() >= 10
        assert 14 < streak.current < DAYS
        assert streak.frozen
        assert len({solve.duration for solve in solves}) > 20
        assert any(len(attempt.tries) > 1 for attempt in played)
        assert any(attempt.hints for attempt in played)

        async with app.db.read() as tx:
            assert not list(await attempts.each(tx, server.players[-1].id))


async def test_only_the_first_player_is_an_admin_and_anyone_can_install_it(caplog):
    async with opened("2026-01-01 12:00", caplog) as server:
        admins = [p for p in server.players if "setup" in p.available_commands(server.channels[0])]
        assert admins == server.players[:1]
        shown = (await server.players[-1].slash(server.channels[0], "help")).response
        message = server.env.backend.get_message(shown.channel_id, shown.id)
        assert "integration_type=1" in str(message.components)


async def test_simulated_rivals_race_in_a_rush_and_are_named_as_such():
    clock = Clock()
    async with open_server(clock) as server:
        app, channel = server.bot.app, server.channels[1]
        await server.players[0].slash(channel, "rush")
        for _ in range(5):
            clock.now += 29 * SECOND
            await server.rivals.play()
            with server.env.time_context():
                server.bot.sweeper.sweep()
                await server.bot.sweeper.idle()
        rush = await hosting.next_in(app, channel.id)
        leaders = (await timekeeping.overview(app, rush.rush_id)).leaders
        assert leaders
        assert all(rival.name.endswith("(simulated)") for rival in leaders)
