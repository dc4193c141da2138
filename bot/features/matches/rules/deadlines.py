"""When a match expires, warns a player or forfeits them. Time while the bot is down is free."""

from collections.abc import Sequence

from msgspec import Struct

from bot.core.outages import Outage, downtime
from bot.core.time import DAY, MINUTE, SECOND, Duration, Instant
from bot.features.matches.rules.moves import call_off
from bot.features.matches.rules.setup import COMPUTER, Seat
from bot.features.matches.rules.state import Match, Move, MoveKind, Phase

GRACE_AFTER_OUTAGE = MINUTE  # nothing falls due sooner than this
THREAD_IS_LATE_AFTER = 10 * SECOND
GIVE_UP_AFTER = 3 * DAY  # on a match whose players cannot even be warned


class Deadlines(Struct, frozen=True):
    """A match's deadlines as they stand at `now`.

    A clock is named by the index of the move that started it, so players who wait on the same move
    share one clock and one warning.
    """

    match: Match
    outages: Sequence[Outage]
    now: Instant
    can_warn: bool = True

    @property
    def lapses(self) -> bool:
        """Whether running out of time ends it with no result, since nobody forfeits unwarned.

        All its players then share one clock, which any move restarts.
        """
        return self.match.setup.mode.is_against_computer or not self.can_warn

    def enforced(self) -> Match:
        """The match, after any expiry or forfeit that is due."""
        match, now = self.match, self.now
        if not match.at_stake:
            return match
        late = [seat for seat, due_at in self._forfeits().items() if due_at <= now]
        if late and self.lapses:
            return call_off(match, MoveKind.LAPSE, now)
        if late and match.phase is Phase.SETTING:
            return call_off(match, MoveKind.EXPIRE, now, late[0])
        if late and len(late) == len(match.awaited) and not match.made(MoveKind.GUESS):
            return call_off(match, MoveKind.EXPIRE, now)  # nobody turned up, so nothing to rate
        if late:
            return match.then(*(Move(seat, MoveKind.TIME_OUT, now) for seat in late))
        if self.expiry() <= now:
            # Once begun, a match lasts this long only if no warning could be posted in its thread.
            why = MoveKind.EXPIRE if match.phase is Phase.GATHERING else MoveKind.THREAD_CLOSED
            return call_off(match, why, now)
        return match

    def by_seat(self) -> dict[Seat, Instant]:
        """When each player's time runs out."""
        return self._when_left(0) | self._forfeits()

    def by_clock(self) -> dict[int, list[Seat]]:
        """The seats whose time is running, grouped by clock."""
        groups: dict[int, list[Seat]] = {}
        for seat in self._on_the_clock:
            groups.setdefault(self._clock_of(seat)[0], []).append(seat)
        return groups

    def early_warnings(self) -> dict[Seat, Instant]:
        """When each seat's first warning is due, unless it is time for the last already."""
        early = self.match.setup.pace.first_warning
        first = self._when_left(early) if early else {}
        return {s: first[s] for s, last in self._warnings().items() if first and last > self.now}

    def to_warn(self) -> dict[int, list[Seat]]:
        """The seats that are due their last warning, grouped by clock."""
        due = {seat for seat, due_at in self._warnings().items() if due_at <= self.now}
        groups = {clock: [s for s in seats if s in due] for clock, seats in self.by_clock().items()}
        return {clock: seats for clock, seats in groups.items() if seats}

    def warned(self, clock: int) -> Match:
        """The match with this clock's warning logged, for those who have still not moved."""
        seats = self.to_warn().get(clock, [])
        return self.match.then(*(Move(seat, MoveKind.WARNED, self.now) for seat in seats))

    def thread_opened(self) -> Match:
        """The match with its clocks restarted, if players had to wait for its thread."""
        started = self.match.made(MoveKind.START)
        if (
            not self.match.at_stake
            or not started
            or self.now - started[0].at < THREAD_IS_LATE_AFTER
        ):
            return self.match
        return self.match.then(Move(COMPUTER, MoveKind.THREAD_LATE, self.now))

    def next_due(self) -> Instant | None:
        """The time of the next warning, forfeit or expiry."""
        if not self.match.at_stake:
            return None
        return min([self.expiry(), *self._warnings().values(), *self._forfeits().values()])

    def _after(self, start: Instant, allowed: Duration) -> Instant:
        """When `allowed` has passed since `start`, not counting outages."""
        back = (outage.end + GRACE_AFTER_OUTAGE for outage in self.outages if outage.end > start)
        return max([start + allowed + downtime(self.outages, start, self.now), *back])

    def expiry(self) -> Instant:
        """When the match is called off, if nothing else happens."""
        if self.match.phase is Phase.GATHERING:
            return self._after(self.match.moves[0].at, self.match.setup.pace.joining_time)
        patience = max(GIVE_UP_AFTER, 2 * self.match.setup.pace.move_time)
        return self._after(self.match.moves[-1].at, patience)

    @property
    def _on_the_clock(self) -> tuple[Seat, ...]:
        return self.match.awaited if self.match.at_stake else ()

    def _clock_of(self, seat: Seat) -> tuple[int, Instant | None]:
        """The index of the move that started this seat's clock, and the time of any warning."""
        board = self.match.board_of(seat)
        team = self.match.players if self.lapses else board.crackers if board else ()
        secrets_count = self.lapses or self.match.phase is Phase.PLAYING
        started, warned_at = 0, None
        for place, move in enumerate(self.match.moves):
            if (
                move.action in (MoveKind.START, MoveKind.THREAD_LATE)
                or (move.action is MoveKind.SECRET and secrets_count)
                or (move.action is MoveKind.GUESS and move.seat in team)
            ):
                started, warned_at = place, None
            elif move.action is MoveKind.WARNED and move.seat == seat:
                warned_at = move.at
        return started, warned_at

    def _when_left(self, left: Duration) -> dict[Seat, Instant]:
        """When each running clock will have this much time left."""
        allowed, moves = self.match.setup.pace.move_time - left, self.match.moves
        return {s: self._after(moves[self._clock_of(s)[0]].at, allowed) for s in self._on_the_clock}

    def _warnings(self) -> dict[Seat, Instant]:
        """When each seat's last warning is due, for those who have not had it."""
        if self.lapses:
            return {}
        due = self._when_left(self.match.setup.pace.last_warning)
        return {seat: at for seat, at in due.items() if self._clock_of(seat)[1] is None}

    def _forfeits(self) -> dict[Seat, Instant]:
        """When each warned seat forfeits.

        It counts from the warning, so that a late warning still gives the full time. A game that
        lapses has no warnings.
        """
        if self.lapses:
            return self._when_left(0)
        return {
            seat: self._after(warned_at, self.match.setup.pace.last_warning)
            for seat in self._on_the_clock
            if (warned_at := self._clock_of(seat)[1]) is not None
        }
