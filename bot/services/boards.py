"""Reading a server's leaderboards, and its players' records."""

from collections import Counter

from bot.rules.boards import ALL_TIME, PAGE_SIZE, Leaderboard, Page, Period
from bot.rules.days import today
from bot.rules.players import Caller, Player, PlayerFault
from bot.rules.ratings import Rating
from bot.rules.refusal import Refusal
from bot.rules.stats import Stats
from bot.services import streaks
from bot.services.install import Install
from bot.storage import attempts, duels, players, servers
from bot.storage.boards import Ranking


async def page(
    install: Install, guild_id: int, viewer_id: int, board: Leaderboard, period: Period, number: int
) -> Page:
    now = install.now()
    async with install.db.read() as tx:
        zone = (await servers.load(tx, guild_id)).zone
        span = period.span(today(now, zone)) if board.has_periods else ALL_TIME
        ranking = Ranking(tx, guild_id, board, span, now)
        size, own = await ranking.size_and_line(viewer_id)
        number = max(0, min(number, (size - 1) // PAGE_SIZE))
        lines = await ranking.lines(number * PAGE_SIZE, PAGE_SIZE)
        ended = None
        if board is Leaderboard.STREAKS and own is None:
            best = Ranking(tx, guild_id, Leaderboard.BEST_STREAKS, span, now)
            _, ended = await best.size_and_line(viewer_id)
        return Page(board, period, span, number, size, lines, own, ended)


async def stats(install: Install, viewer: Caller, user_id: int, name: str) -> Stats:
    now, guild_id = install.now(), viewer.guild_id
    async with install.db.read() as tx:
        stored, member = await players.find(tx, user_id, guild_id)
        player = stored or Player(user_id)
        if user_id != viewer.user_id and (member is None or player.hidden):
            raise Refusal(PlayerFault.HIDDEN if member else PlayerFault.STRANGER, name=name)
        return Stats(
            name,
            today(now, player.zone),
            (await players.load(tx, viewer.user_id)).theme,
            await attempts.solves(tx, user_id),
            await streaks.streak_of(tx, player, now),
            await attempts.practice_bests(tx, user_id),
            await duels.record(tx, user_id, guild_id) if guild_id else Counter(),
            await duels.rating(tx, user_id, guild_id) if guild_id else Rating(),
            await duels.record(tx, user_id, guild_id, viewer.user_id) if guild_id else Counter(),
        )
