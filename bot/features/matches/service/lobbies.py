"""Opening a match, and gathering its players."""

from dataclasses import replace

from bot.app.context import App
from bot.core.jobs import JobKind
from bot.core.refusal import Refusal
from bot.core.themes import Theme
from bot.core.time import SECOND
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
from bot.features.matches.service.matches import commit, require
from bot.features.matches.store import matches

TIME_TO_ANNOUNCE = 10 * SECOND  # the command's own reply does it; after this, the match's job will


async def theme_of(app: App, user_id: int) -> Theme:
    async with app.db.read() as tx:
        return (await players.load(tx, user_id)).theme


async def open_game(
    app: App, who: Caller, setup: Setup, venue: Venue, opponent_id: int | None = None
) -> Game:
    """In a venue with a thread, it is that thread's next game, or else goes beside it."""
    async with app.db.write() as tx:
        await arrive(app, tx, who)
        guests = [Participant(opponent_id)] if opponent_id else []
        if last := await _latest_in(tx, who, venue):
            setup = _carrying_on(last, who, setup, guests)
            venue = _after(last)
        return await _open(app, tx, who, setup, venue, guests)


async def join(app: App, who: Caller, match_id: int) -> Game:
    async with app.db.write() as tx:
        await arrive(app, tx, who)
        return await _join(app, tx, who, await require(tx, who, match_id))


async def rematch(app: App, who: Caller, match_id: int) -> tuple[Game, bool]:
    """Offers the next game of a series, or joins it if it is on offer. True if it is new."""
    async with app.db.write() as tx:
        await arrive(app, tx, who)
        pressed = await require(tx, who, match_id)
        latest = await _latest_in(tx, who, pressed.venue) or pressed
        last = latest if _line_up(latest) == _line_up(pressed) else pressed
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
        setup = _carrying_on(last, who, setup, guests)
        return await _open(app, tx, who, setup, _after(latest), guests), True


async def private_rematch(app: App, who: Caller, match_id: int) -> Game:
    """The computer, on an ended game's terms. A game has one sequel, however often it is asked."""
    sequel_id = int(app.digest("sequel", match_id)[:15], 16)
    async with app.db.write() as tx:
        await arrive(app, tx, who)
        last, now = await require(tx, who, match_id), app.now()
        if sequel := await matches.find(tx, sequel_id):
            return await commit(tx, sequel.touched(who.user_id, now), sequel, now)
        if last.match.at_stake:
            raise Refusal(MatchFault.REMATCH_UNDER_WAY)
        if last.venue.is_private:
            setup, venue = _carrying_on(last, who, last.match.setup, []), _after(last)
        else:
            setup = replace(last.match.setup, mode=Mode.VERSUS, earlier=Score())
            venue = Venue.private(who.place.channel_id)
        return await _open(app, tx, who, setup, venue, [], sequel_id)


async def _latest_in(tx: Transaction, who: Caller, venue: Venue) -> Game | None:
    match_id = await matches.latest_in(tx, venue.thread_id) if venue.thread_id else None
    return await require(tx, who, match_id) if match_id else None


def _after(last: Game) -> Venue:
    """A thread has one game at stake at a time."""
    was = last.venue
    if last.match.at_stake:
        return Venue(was.guild_id, was.channel_id)
    thread_id = was.thread_id or was.card_id  # anyone can make one on a declined challenge
    return Venue(was.guild_id, was.channel_id, thread_id, was.number + 1)


def _line_up(game: Game) -> tuple[Mode, set[int | None]]:
    """Games with the same one make a series. Anyone can join a round's."""
    mode = game.match.setup.mode
    return mode, set() if mode.is_round else {
        participant.user_id for participant in game.participants
    }


def _carrying_on(last: Game, who: Caller, setup: Setup, guests: list[Participant]) -> Setup:
    """With the score of the series that it continues, if any."""
    participants = (Participant(who.user_id), *guests)
    coming = replace(last, match=replace(last.match, setup=setup), participants=participants)
    if last.match.at_stake or _line_up(coming) != _line_up(last):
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
    seat, now = game.seat_of(who.user_id), app.now()
    joined = game.at(moves.join(game.match, seat, now))
    if game.invited not in (None, who.user_id):
        raise Refusal(MatchFault.NOT_YOUR_CHALLENGE)
    await _require_room(tx, who)
    await invitations.note_answer(app, tx, game, who)
    participant = Participant(who.user_id, who.name, used_at=now)
    participants = (*game.participants[:seat], participant, *game.participants[seat + 1 :])
    return await commit(tx, replace(joined, participants=participants), game, now)


async def _require_room(tx: Transaction, who: Caller) -> None:
    games = await matches.games_of(tx, who.user_id, only_open=True)
    if sum(game.holds(who.user_id) for game in games) >= MOST_OPEN_GAMES:
        raise Refusal(MatchFault.TOO_MANY_GAMES, most=MOST_OPEN_GAMES)
