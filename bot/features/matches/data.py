"""How matches, duel results and ratings are exported and erased."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count

from msgspec import to_builtins

from bot.app.context import App
from bot.app.feature import StoredData
from bot.core.days import live_days
from bot.core.jobs import JobKind
from bot.core.time import DAY, Instant
from bot.db import backlogs, exports, jobs
from bot.db.backlogs import ROWS_PER_READ, Backlog, deleting, unlinking
from bot.db.database import Transaction
from bot.db.messages import OLD_EDITS_EVERY
from bot.features.accounts.rules.players import GROUP_MEMORY
from bot.features.leaderboards.data import export_wins
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.moves import walk_out
from bot.features.matches.service.matches import save_change
from bot.features.matches.service.refereeing import finish_restore_check
from bot.features.matches.service.results import pair_digest
from bot.features.matches.store import duels, matches

_GAMES_PER_WRITE = 10
_ROWS_PER_MATCH = 20  # a match is deleted whole, since nothing can read half of one

MatchAndServer = tuple[int, int | None]


async def _export(tx: Transaction, user_id: int) -> dict[str, object]:
    """A player's games, results and ratings. Opponents' ids are left out, as their own data."""
    tables = await exports.of_player(
        tx,
        user_id,
        duel_results="guild_id, match_id, day, outcome, rated",
        ratings="guild_id, mu, sigma, games",
        group_wins="match_id, leaderboard, reached_at",
    )
    games = await matches.games_of(tx, user_id, only_open=False)
    return {
        **tables,
        "round_wins": await export_wins(tx, user_id, "rounds", "match_id"),
        "games": await exports.gradually(_exported(game, user_id) for game in games),
    }


def _exported(game: Game, user_id: int) -> dict[str, object]:
    """One game, with only the player's own moves, so that it gives away no other's secret."""
    seat, setup = game.seat_of(user_id), game.match.setup
    return {
        "match_id": str(game.match_id),
        "guild_id": game.venue.guild_id and str(game.venue.guild_id),
        "channel_id": str(game.venue.channel_id),
        "setup": to_builtins(setup),
        "draft": game.participants[seat].draft,
        "used_at": game.participants[seat].used_at,
        "rating": game.participants[seat].rating,
        "record": game.participants[seat].record,
        "moves": [move._asdict() for move in game.match.moves if move.seat == seat],
    }


async def _resign_open_games(app: App, tx: Transaction, user_id: int) -> None:
    """Resigns the player from each of their open games."""
    now = app.now()
    for game in await matches.games_of(tx, user_id, only_open=True):
        without_them = _resigned(game, user_id, now)
        if app.is_replaying and game.venue.needs_restore_check and not without_them.match.at_stake:
            # It ended before the restore, perhaps by play, so resigning might rate a wrong winner.
            await finish_restore_check(tx, game, now, has_ended=True)
        else:
            await save_change(tx, without_them, game, now)


def _resigned(game: Game, user_id: int, now: Instant) -> Game:
    return game.with_match(walk_out(game.match, game.seat_of(user_id), now))


def _player_rows(app: App, user_id: int) -> list[Backlog]:
    """The bulk of a deleted player's rows, to be erased a batch at a time."""
    redraw_times, live_from = count(app.now(), OLD_EDITS_EVERY), live_days(app.now()).start
    find = partial(matches.seated_in, user_id=user_id, only_closed=True, most=ROWS_PER_READ)

    async def remove(tx: Transaction, games: Sequence[MatchAndServer]) -> None:
        await _remove_from_seats(app, tx, user_id, games, redraw_times)

    return [
        Backlog(find, remove, _GAMES_PER_WRITE),
        deleting("group_wins", "user_id = ?", user_id),
        deleting("duel_results", "user_id = ? AND day < ?", user_id, live_from),
        unlinking("duel_results", "opponent_id", user_id, "day < ?", live_from),
    ]


async def _finish_deletion(app: App, tx: Transaction, user_id: int) -> None:
    """Takes the player out of every match that is left.

    It keeps a count of each pair's recent rated duels under a keyed hash, so that deleting one's
    data does not reset the daily limit.
    """
    now = app.now()
    await _resign_open_games(app, tx, user_id)
    recent = await duels.rated_duels(tx, user_id, live_days(now).start)
    for guild_id, day, opponent_id, games in recent:
        pair = pair_digest(app.secret, guild_id, day, (user_id, opponent_id))
        await duels.keep_erased(tx, pair, guild_id, day, games)
    seated = await matches.seated_in(tx, user_id)
    await _remove_from_seats(app, tx, user_id, seated, count(now, OLD_EDITS_EVERY))


async def _remove_from_seats(
    app: App,
    tx: Transaction,
    user_id: int,
    games: Sequence[MatchAndServer],
    redraw_times: Iterator[Instant],
) -> None:
    """Takes a player out of these matches, and has each drawn again without their name."""
    match_ids = [match_id for match_id, _ in games]
    for game in await matches.left_for_fun(tx, user_id, match_ids):
        if game.match.can_guess(game.seat_of(user_id)):
            await save_change(tx, _resigned(game, user_id, app.now()), game, app.now())
    redraws = [(match_id, next(redraw_times), guild_id) for match_id, guild_id in games]
    await jobs.wake_each(tx, JobKind.MATCH, redraws)
    await tx.run_many(
        """UPDATE seats SET user_id = NULL, draft = '', used_at = 0
           WHERE match_id = ? AND user_id + 0 = ?""",  # "+ 0" avoids the index by player
        [(match_id, user_id) for match_id in match_ids],
    )


def _leaderboard_rows(guild_id: int) -> list[Backlog]:
    tables = ("duel_results", "ratings", "erased_duels")
    return [deleting(table, "guild_id = ?", guild_id) for table in tables]


def _server_rows(guild_id: int) -> list[Backlog]:
    return [deleting("matches", "guild_id = ?", guild_id, weight=_ROWS_PER_MATCH)]


def _expired_rows(now: Instant) -> list[Backlog]:
    # A match whose players are all deleted waits for its job, which takes their names off Discord.
    deserted = """match_id IN (SELECT match_id FROM seats WHERE user_id IS NULL)
        AND NOT EXISTS (
            SELECT 1 FROM seats s WHERE s.match_id = matches.match_id AND user_id IS NOT NULL
        )
        AND NOT EXISTS (SELECT 1 FROM jobs WHERE kind = ? AND subject = matches.match_id)"""
    in_a_group_long_ago = """group_language IS NOT NULL AND is_open = 0 AND NOT EXISTS (
        SELECT 1 FROM moves WHERE moves.match_id = matches.match_id AND made_at > ?
    )"""
    return [
        deleting("matches", in_a_group_long_ago, now - GROUP_MEMORY, weight=_ROWS_PER_MATCH),
        deleting("invitations", "sent_at <= ?", now - DAY),
        deleting("erased_duels", "day < ?", live_days(now).start),
        backlogs.of(
            f"SELECT match_id FROM matches WHERE {deserted}",
            [JobKind.MATCH],
            f"DELETE FROM messages WHERE job = '{JobKind.MATCH}' AND subject = ?",
            "DELETE FROM matches WHERE match_id = ?",
            weight=_ROWS_PER_MATCH,
        ),
    ]


DATA = StoredData[App](
    export=_export,
    begin_deletion=_resign_open_games,
    player_rows=_player_rows,
    finish_deletion=_finish_deletion,
    leaderboard_rows=_leaderboard_rows,
    server_rows=_server_rows,
    expired_rows=_expired_rows,
)
