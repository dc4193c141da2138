"""Which notices a match sends: the messages that ping its players, and when each is due."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from bot.core.time import DAY, MINUTE, Instant
from bot.features.matches.rules.deadlines import Deadlines
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.setup import HOST, Mode, Pace, Seat
from bot.features.matches.rules.state import Match, MoveKind, Phase

AWAY_AFTER = 2 * MINUTE  # a player who has not used their board for this long needs a ping
TOO_LATE_AFTER = DAY  # news this old is not sent
UNANSWERED_PINGS = 3  # the most invitations a day that ping one person from another


class Occasion(StrEnum):
    INVITED = "invited"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    JOINED = "joined"
    NEW_HOST = "new_host"
    CALLED_OFF = "called_off"
    BEGUN = "begun"
    RESULT = "result"
    EARLY_WARNING = "early_warning"
    WARNING = "warning"


WARNINGS = (Occasion.EARLY_WARNING, Occasion.WARNING)
ENDINGS = (Occasion.DECLINED, Occasion.RESULT)


class Topic(NamedTuple):
    """Identifies a notice within its match. Each is sent at most once."""

    occasion: Occasion
    number: int  # tells apart the notices of one occasion: a warning's clock, or see `_waves`


class Notice(NamedTuple):
    seats: list[Seat]  # whom it pings, which may be nobody
    due_at: Instant | None  # None means: do not send it, but leave it up if it has been sent


class _News(NamedTuple):
    """Something that has happened, and the seats that should hear of it."""

    occasion: Occasion
    at: Instant
    seats: list[Seat]
    place: int = 0  # the index of the move that caused it, for an occasion that can come again


def notices(game: Game, deadlines: Deadlines) -> dict[Topic, Notice]:
    """The notices that apply now. Any other that was sent is stale, and is to be removed.

    A topic that has stopped applying never applies again.
    """
    if game.match.setup.mode.is_against_computer or game.match.made(MoveKind.LOST):
        return {}
    waves = (_waves(game, news, deadlines.now) for news in _news(game) if news.seats)
    return dict(chain(*waves, _warnings(deadlines)))


def _warnings(deadlines: Deadlines) -> Iterator[tuple[Topic, Notice]]:
    early = deadlines.early_warnings()
    for clock, seats in deadlines.by_clock().items():
        # The last warning is logged as a move, so `Deadlines.to_warn` says when to send it.
        yield Topic(Occasion.WARNING, clock), Notice(seats, None)
        if seats[0] in early:
            yield Topic(Occasion.EARLY_WARNING, clock), Notice(seats, early[seats[0]])


def _waves(game: Game, news: _News, now: Instant) -> Iterator[tuple[Topic, Notice]]:
    """Splits news into two notices, so that nobody is pinged while they are watching.

    The first goes at once, to those who are away. The second goes later, to those who had only just
    used their board, unless they come back first.
    """
    occasion, at, concerned, place = news
    participants = game.participants
    seen = {
        s: participants[s].used_at
        for s in concerned
        if participants[s].user_id and participants[s].mentions
    }
    away = [seat for seat in seen if seen[seat] <= at - AWAY_AFTER]
    just_left = [seat for seat in seen if at - AWAY_AFTER < seen[seat] < at]
    if occasion in ENDINGS and game.match.setup.pace is Pace.LIVE:
        just_left = []  # they are watching, with nothing to press that would show it
    waves = away, just_left
    for wave, seats in enumerate(waves):
        due_at = at + wave * AWAY_AFTER if seats and now < at + TOO_LATE_AFTER else None
        yield Topic(occasion, place * len(waves) + wave), Notice(seats, due_at)


def _news(game: Game) -> Iterator[_News]:
    """The latest news, for the phase that the match is in."""
    match, started = game.match, game.match.made(MoveKind.START)
    if not match.at_stake:
        yield from _ending(game)
    elif match.phase is Phase.PLAYING:
        guessed = {move.seat for move in match.made(MoveKind.GUESS)}
        seats = [seat for seat in match.awaited if seat not in guessed]
        yield _News(Occasion.BEGUN, match.made(MoveKind.START, MoveKind.SECRET)[-1].at, seats)
    elif match.phase is Phase.SETTING and match.setup.mode is Mode.DUEL:
        at = started[0].at
        if not any(m.seat == HOST and m.at >= at for m in match.made(MoveKind.SECRET)):
            yield _News(Occasion.ACCEPTED, at, [HOST])
    elif match.phase is Phase.GATHERING and not game.is_challenge:  # a challenge itself pings
        seats = [seat for seat in game.invitees if game.participants[seat].may_invite]
        yield _News(Occasion.INVITED, match.moves[0].at, seats)
        if for_the_host := _news_for_host(match):
            yield for_the_host


def _ending(game: Game) -> Iterator[_News]:
    """The news of a match that has been decided or called off."""
    match, off = game.match, game.match.called_off
    if match.made(MoveKind.START):
        stayed = [seat for seat in match.players if match.forfeits.get(seat) is not MoveKind.RESIGN]
        if game.venue.thread_id:
            yield _News(
                Occasion.RESULT, (match.made(MoveKind.DECIDED) or match.moves)[-1].at, stayed
            )
    elif off and off.action is MoveKind.DECLINE:
        yield _News(Occasion.DECLINED, off.at, [HOST])
    elif off and match.players != (HOST,):  # a lobby that someone had joined
        yield _News(Occasion.CALLED_OFF, off.at, [s for s in match.players if s != off.seat])


def _news_for_host(lobby: Match) -> _News | None:
    """That they have become the host, or that someone has joined, whichever came last."""
    news: _News | None = None
    present: list[Seat] = []
    for place, move in enumerate(lobby.moves):
        if move.action is MoveKind.JOIN:
            present.append(move.seat)
            if len(present) == 2:
                news = _News(Occasion.JOINED, move.at, present[:1], place)
        elif move.action is MoveKind.LEAVE and move.seat in present:
            if move.seat == present[0]:
                news = _News(Occasion.NEW_HOST, move.at, present[1:2], place)
            present.remove(move.seat)
    is_alone_again = news and news.occasion is Occasion.JOINED and len(present) == 1
    return None if is_alone_again else news
