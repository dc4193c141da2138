"""Matches, their seats and their moves."""

import json
from collections import Counter
from collections.abc import AsyncIterator

from msgspec import to_builtins
from msgspec.structs import astuple

from bot.core.jobs import Shards
from bot.core.themes import Theme
from bot.core.time import Instant
from bot.db import outages
from bot.db.database import Row, Transaction
from bot.db.jobs import on_shards
from bot.features.matches.rules.game import Game, Group, Participant, Venue
from bot.features.matches.rules.setup import ROUNDS, Mode, Pace, Score, Setup
from bot.features.matches.rules.state import FORFEITS, Match, Move, MoveKind
from bot.features.pegs.rules.drafts import as_stored, stored_code, stored_draft
from bot.features.pegs.rules.strategies import Level
from bot.features.pegs.rules.variants import Variant

# A seat's `stage`. "For fun" is a match that has its result, and a board still to finish.
_OVER, _FOR_FUN, _OPEN = range(3)
# A thread takes its card's id, so the card finds it even before `thread_id` is stored.
_IN_THREAD = """SELECT match_id FROM matches WHERE (thread_id = ? OR card_id = ?)
                AND guild_id IS NOT NULL ORDER BY number DESC"""
MOST_IN_HAND = 12  # the most that `in_hand` reads at each stage but the open one
_LOOKED_THROUGH = 100  # the same for `recent`, which has to pass over other servers' games


def _setup(text: str) -> Setup:
    s = json.loads(text)
    return Setup(
        Mode(s["mode"]),
        Variant(**s["variant"]),
        Pace(s["pace"]),
        Theme(s["theme"]),
        Level(s["level"]),
        s["coach"],
        Score(*s["earlier"]),
    )


def _participant(row: Row) -> Participant:
    rating = None if row["rating_after"] is None else (row["rating_before"], row["rating_after"])
    return Participant(
        row["user_id"],
        row["name"],
        stored_draft(row["draft"]),
        rating,
        bool(row["hidden"] or row["barred"]),
        row["used_at"],
        row["drafted_on"],
        bool(row["suggested"]),
        None if row["games_won"] is None else (row["games_won"], row["games_drawn"]),
        bool(row["may_invite"]),
        bool(row["mentions"]),
    )


def _stage(match: Match) -> int:
    return _OPEN if match.at_stake else _OVER if match.over else _FOR_FUN


async def find(tx: Transaction, match_id: int) -> Game | None:
    m = await tx.row("SELECT * FROM matches WHERE match_id = ?", match_id)
    if m is None:
        return None
    seats = await tx.rows(
        """SELECT s.*, COALESCE(m.name, g.name) AS name, p.hidden, m.barred, p.mentions
           FROM seats s LEFT JOIN players p ON p.user_id = s.user_id
           LEFT JOIN members m ON m.user_id = s.user_id AND m.guild_id = ?
           LEFT JOIN group_members g ON g.user_id = s.user_id AND g.channel_id = ?
           WHERE match_id = ? ORDER BY seat""",
        m["guild_id"],
        m["channel_id"],
        match_id,
    )
    log = await tx.rows("SELECT * FROM moves WHERE match_id = ? ORDER BY place", match_id)
    moves = (
        Move(r["seat"], MoveKind(r["action"]), r["made_at"], stored_code(r["code"])) for r in log
    )
    venue = Venue(
        guild_id=m["guild_id"],
        channel_id=m["channel_id"],
        thread_id=m["thread_id"],
        number=m["number"],
        card_id=m["card_id"],
        board_id=m["board_id"],
        moves_shown=m["drawn"],
        names_removed=m["unnamed"],
        needs_restore_check=bool(m["in_doubt"]),
        group=m["group_language"] and Group(m["group_language"], m["outer_server_id"]),
    )
    match = Match(_setup(m["setup"]), tuple(moves))
    down = await outages.since(tx, match.moves[0].at) if m["is_open"] else ()
    return Game(match_id, match, tuple(map(_participant, seats)), venue, tuple(down))


async def save(tx: Transaction, game: Game, before: Game | None) -> None:
    """Writes what has changed since `before`, which is None for a new game."""
    match_id, match = game.match_id, game.match
    if before is None or (game.venue, match.at_stake) != (before.venue, before.match.at_stake):
        await _save_match(tx, game)
    stored = dict(enumerate(before.participants)) if before else {}
    for seat, participant in enumerate(game.participants):
        if participant != stored.get(seat):
            await _save_seat(tx, game, seat)
    if before and _stage(match) != _stage(before.match):
        await tx.run("UPDATE seats SET stage = ? WHERE match_id = ?", _stage(match), match_id)
    sql = """INSERT INTO moves (match_id, place, seat, action, made_at, code)
             VALUES (?, ?, ?, ?, ?, ?)"""
    for place in range(len(before.match.moves) if before else 0, len(match.moves)):
        move = match.moves[place]
        await tx.run(sql, match_id, place, move.seat, move.action, move.at, as_stored(move.code))


async def _save_match(tx: Transaction, game: Game) -> None:
    venue = game.venue
    await tx.run(
        """INSERT INTO matches (match_id, guild_id, setup, channel_id, thread_id, number,
           card_id, board_id, drawn, unnamed, in_doubt, is_open, group_language, outer_server_id)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (match_id)
           DO UPDATE SET thread_id = excluded.thread_id, card_id = excluded.card_id,
           board_id = excluded.board_id, drawn = excluded.drawn, unnamed = excluded.unnamed,
           in_doubt = excluded.in_doubt, is_open = excluded.is_open""",
        game.match_id,
        venue.guild_id,
        json.dumps(to_builtins(game.match.setup)),
        venue.channel_id,
        venue.thread_id,
        venue.number,
        venue.card_id,
        venue.board_id,
        venue.moves_shown,
        venue.names_removed,
        venue.needs_restore_check,
        game.match.at_stake,
        *(astuple(venue.group) if venue.group else (None, None)),
    )


async def _save_seat(tx: Transaction, game: Game, seat: int) -> None:
    participant = game.participants[seat]
    await tx.run(
        """INSERT INTO seats (match_id, seat, user_id, draft, rating_before, rating_after,
           used_at, drafted_on, suggested, games_won, games_drawn, may_invite, stage)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (match_id, seat)
           DO UPDATE SET draft = excluded.draft, rating_before = excluded.rating_before,
           rating_after = excluded.rating_after, used_at = excluded.used_at,
           drafted_on = excluded.drafted_on, suggested = excluded.suggested,
           games_won = excluded.games_won, games_drawn = excluded.games_drawn""",
        game.match_id,
        seat,
        participant.user_id,
        as_stored(participant.draft),
        *(participant.rating or (None, None)),
        participant.used_at,
        participant.drafted_on,
        participant.suggested,
        *(participant.record or (None, None)),
        participant.may_invite,
        _stage(game.match),
    )


async def latest_in(tx: Transaction, thread_id: int) -> int | None:
    """The id of a thread's newest match."""
    match_id: int | None = await tx.value(f"{_IN_THREAD} LIMIT 1", thread_id, thread_id)
    return match_id


async def newest_first(tx: Transaction, thread_id: int) -> AsyncIterator[Game]:
    for match_id in await tx.column(_IN_THREAD, thread_id, thread_id):
        if game := await find(tx, match_id):
            yield game


async def wins_in_thread(tx: Transaction, thread_id: int) -> Counter[int]:
    """How many of a thread's races each player has won."""
    sql = """SELECT user_id FROM wins JOIN matches ON match_id = game_id
             WHERE thread_id = ? AND leaderboard = ?"""
    return Counter(await tx.column(sql, thread_id, ROUNDS))


async def last_used(tx: Transaction, thread_id: int, from_number: int) -> dict[int, Instant]:
    """When each player last touched any of a thread's games, from this one on."""
    rows = await tx.rows(
        """SELECT user_id, MAX(used_at) FROM seats JOIN matches USING (match_id)
           WHERE thread_id = ? AND number >= ? AND user_id IS NOT NULL GROUP BY user_id""",
        thread_id,
        from_number,
    )
    return {row[0]: row[1] for row in rows}


async def _find_each(tx: Transaction, ids: list[int]) -> list[Game]:
    return [game for match_id in ids if (game := await find(tx, match_id))]


async def recent(tx: Transaction, user_id: int, guild_id: int | None, most: int) -> list[Game]:
    """A player's finished games, newest first. Given a server, other servers' are left out."""
    used_last = f"""SELECT match_id FROM (
        SELECT match_id FROM seats WHERE user_id = ? AND stage = ?
        ORDER BY used_at DESC LIMIT {_LOOKED_THROUGH}
    ) used"""
    sql = f"""SELECT match_id FROM matches JOIN moves USING (match_id)
              WHERE match_id IN ({used_last} UNION ALL {used_last}) AND action IN (?, ?, ?)
              AND COALESCE(guild_id = ?, TRUE) GROUP BY match_id ORDER BY MAX(made_at) DESC"""
    finished = user_id, _OVER, user_id, _FOR_FUN
    games: list[Game] = []
    for match_id in await tx.column(sql, *finished, MoveKind.GUESS, *FORFEITS, guild_id):
        if len(games) == most:
            break
        # A seat may be only an invitation, or a place in a lobby that they left.
        if (game := await find(tx, match_id)) and game.seat_of(user_id) in game.match.players:
            games.append(game)
    return games


async def games_of(tx: Transaction, user_id: int, *, only_open: bool) -> list[Game]:
    """A player's games, oldest first, counting those that they were invited to or have left."""
    sql = "SELECT match_id FROM seats WHERE user_id = ? AND stage >= ?"
    ids = await tx.column(sql, user_id, _OPEN if only_open else _OVER)
    return sorted(await _find_each(tx, ids), key=lambda game: game.match.moves[0].at)


async def in_hand(
    tx: Transaction, user_id: int, used_since: Instant, ended_since: Instant
) -> list[Game]:
    """The games that a typed code could be for: open, being finished for fun, or just ended."""
    used_last = f"""(SELECT match_id FROM seats WHERE user_id = ? AND stage = ? AND used_at >= ?
                    ORDER BY used_at DESC LIMIT {MOST_IN_HAND}) used"""
    still_open, for_fun = (user_id, _OPEN), (user_id, _FOR_FUN, used_since)
    just_ended = user_id, _OVER, used_since, ended_since
    ids = await tx.column(
        f"""SELECT match_id FROM seats WHERE user_id = ? AND stage = ?
            UNION ALL SELECT match_id FROM {used_last}
            UNION ALL SELECT match_id FROM {used_last}
            WHERE EXISTS (SELECT 1 FROM moves WHERE match_id = used.match_id AND made_at >= ?)""",
        *still_open,
        *for_fun,
        *just_ended,
    )
    return [
        game
        for game in await _find_each(tx, ids)
        if (seat := game.seat_of(user_id)) in game.match.players
        and (
            game.match.at_stake
            or game.match.can_guess(seat)
            or game.match.moves[-1].at >= ended_since
        )
    ]


async def left_for_fun(tx: Transaction, user_id: int, match_ids: list[int]) -> list[Game]:
    """Those of these games of theirs that have a result, and a board still to finish."""
    sql = "SELECT match_id FROM seats WHERE user_id = ? AND stage = ?"
    ids = sorted({*await tx.column(sql, user_id, _FOR_FUN)} & {*match_ids})
    return await _find_each(tx, ids)


async def seated_in(
    tx: Transaction, user_id: int, *, only_closed: bool = False, most: int = 1 << 62
) -> list[tuple[int, int | None]]:
    """The id and server of each match in which they have a seat, the newest messages first."""
    rows = await tx.rows(
        """SELECT match_id, guild_id FROM seats JOIN matches USING (match_id)
           WHERE user_id = ? AND is_open <= ?
           ORDER BY COALESCE(board_id, card_id, 0) DESC LIMIT ?""",
        user_id,
        int(not only_closed),
        most,
    )
    return [(row[0], row[1]) for row in rows]


async def open_threads(tx: Transaction, shards: Shards) -> dict[int, tuple[int, int]]:
    """The server and thread of each open match that has one."""
    rows = await tx.rows(
        f"""SELECT match_id, guild_id, thread_id FROM matches
            WHERE is_open = 1 AND thread_id IS NOT NULL AND guild_id IS NOT NULL
            AND {on_shards(shards)}"""
    )
    return {row["match_id"]: (row["guild_id"], row["thread_id"]) for row in rows}
