"""A match's clocks. They stand still while the bot is down."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.outages import Outage, downtime
from bot.core.time import DAY, MINUTE, SECOND, Duration, Instant
from bot.features.matches.rules.moves import call_off
from bot.features.matches.rules.setup import COMPUTER, Seat
from bot.features.matches.rules.state import Match, Move, MoveKind, Phase

AFTER_AN_OUTAGE = MINUTE  # nothing falls due sooner than this
LATE_THREAD = 10 * SECOND
GIVE_UP_AFTER = 3 * DAY  # on a match whose players cannot even be warned


@dataclass(frozen=True)
class Deadlines:
    match: Match
    outages: Sequence[Outage]
    now: Instant

    def enforced(self) -> Match:
        """The match, after any result, expiry or forfeit that is due."""
        match, now = self.match, self.now
        if not match.at_stake:
            return match
        late = [seat for seat, due_at in self._forfeits().items() if due_at <= now]
        if late and match.setup.mode.is_against_computer:
            return call_off(match, MoveKind.LAPSE, now)
        if late and match.phase is Phase.SETTING:
            return call_off(match, MoveKind.EXPIRE, now, late[0])
        if late and len(late) == len(match.awaited) and not match.made(MoveKind.GUESS):
            return call_off(match, MoveKind.EXPIRE, now)  # nobody turned up, so nothing to rate
        if late:
            return match.then(*(Move(seat, MoveKind.TIME_OUT, now) for seat in late))
        if self.expiry() <= now:
            why = MoveKind.EXPIRE if match.phase is Phase.GATHERING else MoveKind.THREAD_CLOSED
            return call_off(match, why, now)
        return match

    def by_seat(self) -> dict[Seat, Instant]:
        """When each player's time runs out."""
        return self._with_left(0) | self._forfeits()

    def clocks(self) -> dict[int, list[Seat]]:
        """Who is on the clock, grouped by the move that started it."""
        groups: dict[int, list[Seat]] = {}
        for seat in self._timed:
            groups.setdefault(self._clock_of(seat)[0], []).append(seat)
        return groups

    def early_warnings(self) -> dict[Seat, Instant]:
        """For those whose last warning is still to come."""
        early = self.match.setup.pace.early_notice
        first = self._with_left(early) if early else {}
        return {s: first[s] for s, last in self._warnings().items() if first and last > self.now}

    def to_warn(self) -> dict[int, list[Seat]]:
        """Who is due a warning, grouped by the move that started their clock."""
        due = {seat for seat, due_at in self._warnings().items() if due_at <= self.now}
        groups = {clock: [s for s in seats if s in due] for clock, seats in self.clocks().items()}
        return {clock: seats for clock, seats in groups.items() if seats}

    def warned(self, clock: int) -> Match:
        """Notes the warning that went to a group, for those who have not moved meanwhile."""
        seats = self.to_warn().get(clock, [])
        return self.match.then(*(Move(seat, MoveKind.WARNED, self.now) for seat in seats))

    def thread_opened(self) -> Match:
        """Time in which there was nowhere to play counts against nobody."""
        started = self.match.made(MoveKind.START)
        if not self.match.at_stake or not started or self.now - started[0].at < LATE_THREAD:
            return self.match
        return self.match.then(Move(COMPUTER, MoveKind.THREAD_LATE, self.now))

    def next_due(self) -> Instant | None:
        if not self.match.at_stake:
            return None
        return min([self.expiry(), *self._warnings().values(), *self._forfeits().values()])

    def _after(self, start: Instant, allowed: Duration) -> Instant:
        back = (outage.end + AFTER_AN_OUTAGE for outage in self.outages if outage.end > start)
        return max([start + allowed + downtime(self.outages, start, self.now), *back])

    def expiry(self) -> Instant:
        if self.match.phase is Phase.GATHERING:
            return self._after(self.match.moves[0].at, self.match.setup.pace.to_gather)
        patience = max(GIVE_UP_AFTER, 2 * self.match.setup.pace.a_move)
        return self._after(self.match.moves[-1].at, patience)

    @property
    def _timed(self) -> tuple[Seat, ...]:
        return self.match.awaited if self.match.at_stake else ()

    def _clock_of(self, seat: Seat) -> tuple[int, Instant | None]:
        """The move that last started this seat's clock, and when it has been warned since."""
        board = self.match.board_of(seat)
        team = board.crackers if board else ()
        playing = self.match.phase is Phase.PLAYING
        started, warned_at = 0, None
        for place, move in enumerate(self.match.moves):
            if (
                move.action in (MoveKind.START, MoveKind.THREAD_LATE)
                or (move.action is MoveKind.SECRET and playing)
                or (move.action is MoveKind.GUESS and move.seat in team)
            ):
                started, warned_at = place, None
            elif move.action is MoveKind.WARNED and move.seat == seat:
                warned_at = move.at
        return started, warned_at

    def _with_left(self, left: Duration) -> dict[Seat, Instant]:
        """When each clock has this long to run."""
        allowed, moves = self.match.setup.pace.a_move - left, self.match.moves
        return {s: self._after(moves[self._clock_of(s)[0]].at, allowed) for s in self._timed}

    def _warnings(self) -> dict[Seat, Instant]:
        if self.match.setup.mode.is_against_computer:
            return {}
        due = self._with_left(self.match.setup.pace.notice)
        return {seat: at for seat, at in due.items() if self._clock_of(seat)[1] is None}

    def _forfeits(self) -> dict[Seat, Instant]:
        """Counted from the warning, so that one which came late still gives full notice."""
        if self.match.setup.mode.is_against_computer:
            return self._with_left(0)
        return {
            seat: self._after(warned_at, self.match.setup.pace.notice)
            for seat in self._timed
            if (warned_at := self._clock_of(seat)[1]) is not None
        }
