"""Reading a server's leaderboards, and its players' records."""

from collections import Counter
from dataclasses import replace

from bot.app.context import App
from bot.core.days import Day, today
from bot.core.refusal import Refusal
from bot.core.spans import ALL_TIME, Span
from bot.core.time import HOUR
from bot.features.accounts.rules.players import Caller, Player, PlayerFault
from bot.features.accounts.store import players, servers
from bot.features.daily.service import streaks
from bot.features.leaderboards.rules.leaderboards import (
    PAGE_SIZE,
    Absence,
    Leaderboard,
    Page,
    Period,
    Why,
)
from bot.features.leaderboards.service import membership, podiums
from bot.features.leaderboards.store import standings
from bot.features.leaderboards.store.podiums import titles
from bot.features.leaderboards.store.rankings import Ranking
from bot.features.locks.rules.kinds import RANKED_ON, LockKind
from bot.features.locks.store import attempts
from bot.features.matches.rules.ratings import Rating
from bot.features.matches.store import duels
from bot.features.rush.store import runs
from bot.features.stats.rules import Stats


async def page(
    app: App,
    guild_id: int,
    viewer_id: int,
    board: Leaderboard,
    period: Period,
    number: int,
    day: Day = 0,
) -> Page:
    """A `day` takes the place of the period."""
    now = app.now()
    async with app.db.read() as tx:
        viewer, member = await players.find(tx, viewer_id, guild_id)
    if member and member.left_at:  # they are asking from there, so they are back
        await membership.note_answer(app, guild_id, viewer_id, present=True, asked_at=now)
    async with app.db.read() as tx:
        zone = (await servers.load(tx, guild_id)).zone
        if viewer and viewer.zone_name and not board.counts_wins:
            zone = viewer.zone
        theirs = today(now, zone)
        if day in (theirs, theirs - 1):
            period, day = Period.TODAY if day == theirs else Period.YESTERDAY, 0
        span = Span(day, day) if day else period.span(theirs) if board.has_periods else ALL_TIME
        ranking = Ranking(tx, guild_id, board, span, now)
        size, own = await ranking.size_and_line(viewer_id)
        number = max(0, min(number, (size - 1) // PAGE_SIZE))
        lines = await ranking.lines(number * PAGE_SIZE, PAGE_SIZE)
        ended = None
        if board is Leaderboard.STREAKS and own is None:
            best = Ranking(tx, guild_id, Leaderboard.BEST_STREAKS, span, now)
            _, ended = await best.size_and_line(viewer_id)
        is_past = period.is_past or 0 < day < theirs
        why = None if own or ended else await absence(ranking, viewer_id, is_past=is_past)
        shown = Page(board, period, span, number, size, lines, own, ended, why, day)
        shown = replace(shown, open_clues=await ranking.has_open_clues())
        if board is not Leaderboard.DAILY or span.first == span.last or span == ALL_TIME:
            return shown
        is_open, podium = await podiums.state_of(tx, guild_id, span, now)
        return replace(shown, is_open=is_open, podium=podium)


async def absence(ranking: Ranking, user_id: int, *, is_past: bool = False) -> Absence | None:
    """For someone who is not on it. None if they simply have not played."""
    tx, span, now = ranking.tx, ranking.span, ranking.now
    player, member = await players.find(tx, user_id, ranking.guild_id)
    if member and member.barred:
        return Absence(Why.BARRED)
    if player and player.hidden:
        return Absence(Why.HIDDEN)
    if ranking.board.counts_wins or ranking.board is Leaderboard.DUELS:
        return None
    kind = RANKED_ON.get(ranking.board, LockKind.DAILY)
    solve = await attempts.last_solved(tx, user_id, *span, kind)
    if solve is None and not is_past:
        solve = await attempts.last_solved(tx, user_id, *ALL_TIME, kind)
        is_recent = solve and ((solve.day or 0) > span.last or now - (solve.solved_at or 0) < HOUR)
        solve = solve if is_recent else None
    if solve is None or (day := solve.day) is None:
        return None
    if solve.result is None:
        return Absence(Why.LATE, day)
    server = await servers.load(tx, ranking.guild_id)
    if server.removed_at is not None:
        return Absence(Why.NO_BOT)
    if member is None:
        return Absence(Why.NOT_PLAYED_HERE, day) if solve.on_time_at(now) else None
    if solve.result.reached_at <= (server.reset_at or 0):
        return Absence(Why.RESET, day)
    if span.first <= day <= span.last:
        return Absence(Why.NOT_COUNTED, day)
    return Absence(Why.EARLIER_DAY if day < span.first else Why.LATER_DAY, day)


async def stats(app: App, viewer: Caller, user_id: int, name: str) -> Stats:
    now, guild_id = app.now(), viewer.guild_id
    async with app.db.read() as tx:
        stored, member = await players.find(tx, user_id, guild_id)
        player = stored or Player(user_id)
        if user_id != viewer.user_id and guild_id is None:
            raise Refusal(PlayerFault.ASKED_IN_A_DM)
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
            await attempts.solves(tx, user_id, LockKind.HARD),
            await titles(tx, user_id, guild_id),
            await standings.count_wins(tx, Leaderboard.RUSHES, user_id, guild_id),
            await runs.solo_bests(tx, user_id),
            await standings.count_wins(tx, Leaderboard.ROUNDS, user_id, guild_id),
        )
