"""Opening a match, and gathering its players."""

from msgspec.structs import replace

from bot.app.context import App
from bot.core.jobs import JobKind
from bot.core.messages import TIME_TO_ANNOUNCE
from bot.core.refusal import Refusal
from bot.core.themes import Theme
from bot.db import jobs
from bot.db.database import Transaction
from bot.features.accounts.rules.players import Caller, Player
from bot.features.accounts.service.arrival import arrive
from bot.features.accounts.store import players
from bot.features.matches.rules import moves
from bot.features.matches.rules.game import Game, Participant, Venue
from bot.features.matches.rules.moves import MatchFault
from bot.features.matches.rules.setup import HOST, MOST_OPEN_GAMES, Mode, Score, Setup
from bot.features.matches.rules.state import MoveKind, Phase
from bot.features.matches.service import invitations
from bot.features.matches.service.matches import require, save_change
from bot.features.matches.store import groups, matches


async def theme_of(app: App, user_id: int) -> Theme:
    async with app.db.read() as tx:
        return (await players.load(tx, user_id)).theme


async def open_game(
    app: App, who: Caller, setup: Setup, venue: Venue, opponent_id: int | None = None
) -> Game:
    """Opens a game. In a game's thread it comes next, or gets a new thread if that one is busy."""
    async with app.db.write() as tx:
        await arrive(app, tx, who)
        guests = [Participant(opponent_id)] if opponent_id else []
        if last := await _latest_in(tx, who, venue):
            setup = _with_series_score(last, who, setup, guests)
            venue = _next_venue(last)
        return await _open(app, tx, who, setup, venue, guests)


async def join(app: App, who: Caller, match_id: int) -> Game:
    async with app.db.write() as tx:
        await arrive(app, tx, who)
        return await _join(app, tx, who, await require(tx, who, match_id))


async def rematch(app: App, who: Caller, match_id: int) -> tuple[Game, bool]:
    """Opens the next game of a series, or joins it if it is open. The flag is True if it is new."""
    async with app.db.write() as tx:
        await arrive(app, tx, who)
        pressed = await require(tx, who, match_id)
        _require_there(who, pressed)
        latest = await _latest_in(tx, who, pressed.venue) or pressed
        last = latest if _series_key(latest) == _series_key(pressed) else pressed
        if last.match.phase is Phase.GATHERING:
            return await _join(app, tx, who, last), False
        if last.match.at_stake:
            raise Refusal(MatchFault.REMATCH_UNDER_WAY)
        if latest.match.at_stake:
            raise Refusal(MatchFault.THREAD_IN_USE)
        setup, seat = last.match.setup, last.seat_of(who.user_id)
        if not setup.mode.is_round and seat == len(last.participants):
            raise Refusal(MatchFault.SPECTATOR)
        played = last if last.match.made(MoveKind.START) else pressed
        others = (played.participants[player] for player in played.match.players)
        guests = [
            Participant(other.user_id, used_at=other.used_at)
            for other in others
            if other.user_id not in (None, who.user_id)
        ]
        if setup.mode is Mode.DUEL and not guests:
            raise Refusal(MatchFault.OPPONENT_GONE)
        setup = _with_series_score(last, who, setup, guests)
        return await _open(app, tx, who, setup, _next_venue(latest), guests), True


async def private_rematch(app: App, who: Caller, match_id: int) -> Game:
    """Opens a private game against the computer, with the options of a game that has ended.

    Its id is made from the earlier game's, so pressing twice opens only one.
    """
    sequel_id = app.derived_id("sequel", match_id)
    async with app.db.write() as tx:
        await arrive(app, tx, who)
        last, now = await require(tx, who, match_id), app.now()
        if sequel := await matches.find(tx, sequel_id):
            return await save_change(tx, sequel.used_by(who.user_id, now), sequel, now)
        if last.match.at_stake:
            raise Refusal(MatchFault.REMATCH_UNDER_WAY)
        if last.venue.is_private:
            setup, venue = _with_series_score(last, who, last.match.setup, []), _next_venue(last)
        else:
            setup = replace(last.match.setup, mode=Mode.VERSUS, earlier=Score())
            venue = Venue.private(who.place.channel_id)
        return await _open(app, tx, who, setup, venue, [], sequel_id)


async def _latest_in(tx: Transaction, who: Caller, venue: Venue) -> Game | None:
    latest_in = groups.latest_in_series if venue.group else matches.latest_in
    match_id = await latest_in(tx, venue.thread_id) if venue.thread_id else None
    return await require(tx, who, match_id) if match_id else None


def _next_venue(last: Game) -> Venue:
    """Where the game after this one goes: the same thread, or a new one if it is still going."""
    was = last.venue
    if last.match.at_stake:
        return Venue(was.guild_id, was.channel_id)
    thread_id = was.thread_id or was.card_id  # a member may have made a thread on the card
    return Venue(was.guild_id, was.channel_id, thread_id, was.number + 1, group=was.group)


def _series_key(game: Game) -> tuple[Mode, set[int | None]]:
    """What games must share to be one series: the mode and, except in a round, the players."""
    mode = game.match.setup.mode
    return mode, set() if mode.is_round else {
        participant.user_id for participant in game.participants
    }


def _with_series_score(last: Game, who: Caller, setup: Setup, guests: list[Participant]) -> Setup:
    """The setup, with the score so far if the new game continues the last one's series."""
    participants = (Participant(who.user_id), *guests)
    coming = replace(last, match=replace(last.match, setup=setup), participants=participants)
    if last.match.at_stake or _series_key(coming) != _series_key(last):
        return setup
    host, other, draws = last.match.score
    swaps = setup.mode.is_two_sided and last.seat_of(who.user_id) != HOST
    return replace(setup, earlier=Score(other, host, draws) if swaps else last.match.score)


async def _open(
    app: App,
    tx: Transaction,
    who: Caller,
    setup: Setup,
    venue: Venue,
    guests: list[Participant],
    match_id: int | None = None,
) -> Game:
    await _require_room(tx, who)
    match_id, now = match_id or app.new_id(), app.now()
    app.starts.take(who.user_id, now)
    participants = [Participant(who.user_id, who.name, used_at=now)]
    for guest in guests:
        assert guest.user_id
        if guest.user_id == who.user_id:
            raise Refusal(MatchFault.DUEL_WITH_SELF)
        known, member = await players.find(tx, guest.user_id, who.guild_id)
        if known is None:
            await players.save(tx, Player(guest.user_id))
        may_invite = await invitations.take_ping(app, tx, match_id, who.user_id, guest.user_id)
        participants.append(
            replace(guest, name=member.name if member else None, may_invite=may_invite)
        )
    game = Game(match_id, moves.open_match(setup, app.rng, now), tuple(participants), venue)
    await matches.save(tx, game, None)
    await jobs.wake(tx, JobKind.MATCH, match_id, now + TIME_TO_ANNOUNCE, venue.guild_id)
    return game


async def _join(app: App, tx: Transaction, who: Caller, game: Game) -> Game:
    _require_there(who, game)
    seat, now = game.seat_of(who.user_id), app.now()
    joined = game.with_match(moves.join(game.match, seat, now))
    if game.invited not in (None, who.user_id):
        raise Refusal(MatchFault.NOT_YOUR_CHALLENGE)
    await _require_room(tx, who)
    await invitations.note_answer(app, tx, game, who)
    participant = Participant(who.user_id, who.name, used_at=now)
    participants = (*game.participants[:seat], participant, *game.participants[seat + 1 :])
    return await save_change(tx, replace(joined, participants=participants), game, now)


def _require_there(who: Caller, game: Game) -> None:
    """Refuses to seat someone who is not where the game is shown. Only moves work from afar."""
    if not game.venue.has_in_it(who):
        raise Refusal(MatchFault.ELSEWHERE)


async def _require_room(tx: Transaction, who: Caller) -> None:
    """Refuses a player who has too many open games."""
    games = await matches.games_of(tx, who.user_id, only_open=True)
    if sum(game.counts_towards_limit(who.user_id) for game in games) >= MOST_OPEN_GAMES:
        raise Refusal(MatchFault.TOO_MANY_GAMES, most=MOST_OPEN_GAMES)
