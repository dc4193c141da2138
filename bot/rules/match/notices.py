"""Whom a match should mention, when, and for how long the message still applies."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from bot.rules.match.deadlines import Deadlines
from bot.rules.match.game import Game
from bot.rules.match.setup import HOST, Mode, Pace, Seat
from bot.rules.match.state import Action, Phase
from bot.rules.time import DAY, MINUTE, Instant

AWAY_AFTER = 2 * MINUTE
OLD_NEWS = DAY
UNANSWERED_PINGS = 3  # from one person to another, in a day


class Occasion(StrEnum):
    INVITED = "invited"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    BEGUN = "begun"
    RESULT = "result"
    EARLY_WARNING = "early_warning"
    WARNING = "warning"


WARNINGS = (Occasion.EARLY_WARNING, Occasion.WARNING)
ENDINGS = (Occasion.DECLINED, Occasion.RESULT)


class Topic(NamedTuple):
    """A match sends at most one message on each."""

    occasion: Occasion
    number: int  # for a warning, the move that started the clock; for news, its wave


class Notice(NamedTuple):
    seats: list[Seat]  # it may be for nobody
    due_at: Instant | None  # None if it is not to be sent now, but stays if it has been


class Sent(NamedTuple):
    message_id: int | None = None  # None until Discord has answered
    removed: bool = False


def notices(game: Game, deadlines: Deadlines) -> dict[Topic, Notice]:
    """All that apply. A topic that has left never returns, and its message is removed."""
    if game.match.setup.mode.is_against_computer or game.match.made(Action.LOST):
        return {}
    return dict([*_waves(game, deadlines.now), *_warnings(deadlines)])


def _warnings(deadlines: Deadlines) -> Iterator[tuple[Topic, Notice]]:
    early = deadlines.early_warnings()
    for clock, seats in deadlines.clocks().items():
        yield Topic(Occasion.WARNING, clock), Notice(seats, None)  # a move, so `to_warn` times it
        if seats[0] in early:
            yield Topic(Occasion.EARLY_WARNING, clock), Notice(seats, early[seats[0]])


def _waves(game: Game, now: Instant) -> Iterator[tuple[Topic, Notice]]:
    """Those who are away hear at once. Those who had only just left hear if they stay away."""
    if (news := _news(game)) is None:
        return
    occasion, at, concerned = news
    is_ending, sitters = occasion in ENDINGS, game.sitters
    seen = {s: _last_seen(game, s) for s in concerned if sitters[s].user_id and sitters[s].mentions}
    away = [seat for seat in seen if seen[seat] <= at - AWAY_AFTER]
    just_left = [seat for seat in seen if at - AWAY_AFTER < seen[seat] < at]
    if is_ending and game.match.setup.pace is Pace.LIVE:
        just_left = []  # they are watching, with nothing to press that would show it
    for wave, seats in enumerate((away, just_left)):
        is_wanted = seats and now < at + OLD_NEWS
        yield Topic(occasion, wave), Notice(seats, at + wave * AWAY_AFTER if is_wanted else None)


def _news(game: Game) -> tuple[Occasion, Instant, list[Seat]] | None:
    """The latest that anyone needs, with its time and whom it concerns."""
    match, started = game.match, game.match.made(Action.START)
    if match.called_off and match.called_off.action is Action.DECLINE:
        return Occasion.DECLINED, match.called_off.at, [HOST]
    if not match.at_stake:
        ended_at = (match.made(Action.DECIDED) or match.moves)[-1].at
        stayed = [seat for seat in match.players if match.forfeits.get(seat) is not Action.RESIGN]
        return (Occasion.RESULT, ended_at, stayed) if started and game.venue.thread_id else None

    if match.phase is Phase.PLAYING:
        occasion, at = Occasion.BEGUN, match.made(Action.START, Action.SECRET)[-1].at
        guessed = {move.seat for move in match.made(Action.GUESS)}
        seats = [seat for seat in match.awaited if seat not in guessed]
    elif match.phase is Phase.SETTING and match.setup.mode is Mode.DUEL:
        occasion, at = Occasion.ACCEPTED, started[0].at
        has_answered = any(m.seat == HOST and m.at >= at for m in match.made(Action.SECRET))
        seats = [] if has_answered else [HOST]
    else:  # a challenge is its own invitation
        occasion, at = Occasion.INVITED, match.moves[0].at
        seats = [s for s in game.invitees if game.sitters[s].may_invite and not game.is_challenge]
    return (occasion, at, seats) if seats else None


def _last_seen(game: Game, seat: Seat) -> Instant:
    """Format 1 noted no touches, but it has their moves."""
    own = game.match.made(Action.JOIN, Action.SECRET, Action.GUESS)
    return max([game.sitters[seat].used_at, *(move.at for move in own if move.seat == seat)])
