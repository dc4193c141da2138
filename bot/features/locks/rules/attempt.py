"""One player's attempt at one lock. Each move gives the next attempt, or raises a refusal."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from bot.core.days import Day, deadline, is_on_time, live_days
from bot.core.refusal import Refusal
from bot.core.time import SECOND, Duration, Instant
from bot.features.leaderboards.rules.leaderboards import Result
from bot.features.locks.rules.hints import next_hint
from bot.features.locks.rules.notes import AT, IN, NOT_AT, OUT, Fact, implied
from bot.features.locks.rules.puzzle import DIGITS, Digits, Puzzle
from bot.features.locks.rules.scoring import is_too_fast, score_solve
from bot.features.locks.rules.steps import Rule, Step
from bot.features.locks.rules.typed_code import read_code

# A mode that has one lock for each date reserves a block of ids, and a lock's id is the start of
# that block plus its day. Every other lock has a random id, above all the blocks.
IDS_PER_MODE = 1 << 24
FIRST_UNDATED_ID = 1 << 32
PRACTICE = "practice"  # the name of the practice mode
QUICK_TRIES = 5  # after this many, each try must wait for the cooldown
COOLDOWN = 5 * SECOND
UNSET = "?"  # a place with no digit yet


class LockFault(Enum):
    NO_BOARD = auto()
    WHEELS_UNSET = auto()
    TRIED_ALREADY = auto()
    TOO_FAST = auto()
    NO_MORE_HINTS = auto()
    STILL_LIVE = auto()
    NOT_SOLVED = auto()
    OWN_LOCK_PASTED = auto()
    TIER_AND_TWIST = auto()


class Note(StrEnum):
    """What a player has jotted down about a digit. Each press of its key gives the next."""

    NONE = "none"
    OUT = "out"
    IN = "in"

    @property
    def next(self) -> "Note":
        return {Note.NONE: Note.OUT, Note.OUT: Note.IN, Note.IN: Note.NONE}[self]


def fresh(puzzle_id: int, puzzle: Puzzle, mode: str, now: Instant) -> "Attempt":
    """An attempt that has just been opened."""
    return Attempt(puzzle_id, puzzle, mode, now, viewed_at=now, dial=UNSET * puzzle.length)


class Try(NamedTuple):
    code: Digits
    at: Instant


class Hint(NamedTuple):
    step: Step
    explained: bool  # at first a hint only says where to look
    after_tries: int = 0  # how many tries came before it


class Attempt(Struct, frozen=True):
    puzzle_id: int
    puzzle: Puzzle
    mode: str  # the name of its `LockMode`
    opened_at: Instant
    viewed_at: Instant
    dial: str  # the digits keyed in so far, with UNSET for each empty place
    due_at: Instant | None = None  # the last moment at which a solve is on time, if one can be
    timed: bool = True  # False if the clues were public before the board was opened
    replay: bool = False  # the player deleted an earlier attempt at this date
    crossed_off: frozenset[str] = frozenset()  # digits noted as not in the code
    tries: tuple[Try, ...] = ()
    hints: tuple[Hint, ...] = ()
    gave_up: bool = False
    shared: bool = False
    marked: frozenset[str] = frozenset()  # digits noted as in the code
    not_at: frozenset[Fact] = frozenset()  # digits noted as not in some place

    @property
    def day(self) -> Day | None:
        """The date that this lock belongs to, if its mode has one lock for each date."""
        return self.puzzle_id % IDS_PER_MODE if self.puzzle_id < FIRST_UNDATED_ID else None

    @property
    def solved_at(self) -> Instant | None:
        tries = self.tries
        return tries[-1].at if tries and tries[-1].code == self.puzzle.code else None

    @property
    def over(self) -> bool:
        return self.gave_up or self.solved_at is not None

    @property
    def too_fast(self) -> bool:
        at, digits = self.solved_at, self.puzzle.length
        return self.timed and at is not None and is_too_fast(at - self.opened_at, digits)

    @property
    def duration(self) -> Duration | None:
        if self.solved_at is None or not self.timed or self.too_fast:
            return None
        return self.solved_at - self.opened_at

    @property
    def result(self) -> Result | None:
        """What goes on the leaderboards: only a dated lock that was solved on time."""
        return self.scored if self.day and self.on_time_at(self.solved_at or 0) else None

    @property
    def scored(self) -> Result | None:
        """The figures by which it ranks, once it is solved."""
        if self.solved_at is None:
            return None
        return score_solve(
            self.day or 0,
            self.puzzle.tier,
            self.solved_at,
            self.duration,
            len(self.tries),
            len(self.hints),
            too_fast=self.too_fast,
        )

    def on_time_at(self, now: Instant) -> bool:
        return is_on_time(now, self.due_at)

    def with_deadline(self, midnight: Instant) -> Self:
        """Sets the deadline for a date that ends at this `midnight`. A replay gets none."""
        if self.replay or self.solved_at is not None:
            return self
        return replace(self, due_at=deadline(self.opened_at, midnight, self.due_at))

    def can_give_up(self, now: Instant) -> bool:
        """Whether the code may be shown: not while anyone could still solve it on time."""
        return self.day is None or self.day < live_days(now).start

    def viewed(self, now: Instant) -> Self:
        return replace(self, viewed_at=now)

    def guess(self, text: str, now: Instant) -> Self:
        code = read_code(text, self.puzzle.length, self.puzzle.repeats)
        if any(code == earlier.code for earlier in self.tries):
            raise Refusal(LockFault.TRIED_ALREADY, code=code)
        if len(self.tries) >= QUICK_TRIES and now < (ready := self.tries[-1].at + COOLDOWN):
            raise Refusal(LockFault.TOO_FAST, seconds=-((now - ready) // SECOND))
        return replace(self, tries=(*self.tries, Try(code, now)), dial=code, viewed_at=now)

    def unlock(self, now: Instant) -> Self:
        """Tries the code that is on the dial."""
        if UNSET in self.dial:
            raise Refusal(LockFault.WHEELS_UNSET, length=self.puzzle.length)
        return self.guess(self.dial, now)

    def turn(self, wheel: int, digit: str) -> Self:
        """Sets one place on the dial."""
        wheels = (digit if place == wheel else shown for place, shown in enumerate(self.dial))
        return replace(self, dial="".join(wheels))

    def key(self, digit: str, place: int | None = None) -> Self:
        """Keys a digit into the first empty place, or swaps it into the `place` chosen."""
        if place is not None:
            if place not in range(len(self.dial)):
                return self
            return self._moved(digit, place, leaving=self.dial[place])
        attempt = self._cleared() if self.dial_was_tried else self
        if (digit in attempt.dial and not self.puzzle.repeats) or UNSET not in attempt.dial:
            return attempt
        return attempt.turn(attempt.dial.index(UNSET), digit)

    def erase(self, place: int | None = None) -> Self:
        """Empties this place, or else the last that is filled."""
        return self.turn(len(self.dial.rstrip(UNSET)) - 1 if place is None else place, UNSET)

    def note_on(self, digit: str) -> Note:
        if digit in self.crossed_off:
            return Note.OUT
        return Note.IN if digit in self.marked else Note.NONE

    def note(self, digit: str, note: Note) -> Self:
        return replace(
            self,
            crossed_off=self.crossed_off - {digit} | ({digit} if note is Note.OUT else set()),
            marked=self.marked - {digit} | ({digit} if note is Note.IN else set()),
        )

    def note_place(self, digit: str, place: int, *, is_out: bool) -> Self:
        """Notes that a digit is not in a place, or takes that note back."""
        note = {Fact(NOT_AT, digit, place)} if place in range(self.puzzle.length) else set()
        return replace(self, not_at=self.not_at | note if is_out else self.not_at - note)

    @property
    def notes(self) -> list[Fact]:
        """All that the player has noted, rightly or not."""
        out = (Fact(OUT, digit) for digit in sorted(self.crossed_off))
        return [*out, *(Fact(IN, digit) for digit in sorted(self.marked)), *sorted(self.not_at)]

    def settled_out(self, place: int) -> set[str]:
        """The digits that are out of a place whatever its notes: crossed off, or by a hint."""
        shape = self.puzzle.length, self.puzzle.repeats
        facts = (each for fact in self.proven for each in implied(fact, *shape))
        proven = (digit for claim, digit, at in facts if claim is NOT_AT and at == place)
        return {*self.crossed_off, *proven}

    @property
    def possible_digits(self) -> list[set[str]]:
        """For each place, the digits that the notes and the hints leave possible there."""
        return [
            {digit for digit in DIGITS if Fact(NOT_AT, digit, place) not in self.not_at}
            - self.settled_out(place)
            for place in range(self.puzzle.length)
        ]

    def give_up(self, now: Instant) -> Self:
        if not self.can_give_up(now):
            raise Refusal(LockFault.STILL_LIVE)
        return replace(self, gave_up=True)

    def retry(self) -> Self:
        """Reopens a dated lock that was given up, with no clock, since they have seen the code."""
        return replace(self, gave_up=False, timed=False) if self.gave_up and self.day else self

    @property
    def dial_was_tried(self) -> bool:
        return any(self.dial == made.code for made in self.tries)

    @property
    def hint_presses(self) -> int:
        """How often Hint has been pressed: once to point to each step, and once to explain it."""
        return 2 * len(self.hints) - (self.pending_hint is not None)

    @property
    def pending_hint(self) -> Step | None:
        """The last hint's step, if it has only said where to look and is yet to be explained.

        A hint about a wrong note needs no explaining once the note is corrected.
        """
        if not self.hints or self.hints[-1].explained:
            return None
        step = self.hints[-1].step
        is_mended = step.rule is Rule.MISTAKE and step.facts[0].opposite() not in self.notes
        return None if is_mended else step

    def next_step(self) -> Step | None:
        """The step that the next hint would give. This may search for a while."""
        given = [hint.step for hint in self.hints]
        return self.pending_hint or next_hint(self.puzzle, self.notes, given)

    def take_hint(self, step: Step | None) -> Self:
        """Points to a new step. Given the same step again, explains it and marks the board."""
        told = tuple(hint._replace(explained=True) for hint in self.hints)
        if step and step != self.pending_hint:
            return replace(self, hints=(*told, Hint(step, False, len(self.tries))))
        if step is None and self.dial == self.puzzle.code:
            raise Refusal(LockFault.NO_MORE_HINTS)
        attempt = replace(self, hints=told)
        for fact in attempt.proven:
            attempt = attempt.with_fact(fact)
        return attempt

    @property
    def proven(self) -> list[Fact]:
        """The facts that the explained hints have established."""
        return [fact for hint in self.hints if hint.explained for fact in hint.step.facts]

    def with_fact(self, fact: Fact) -> Self:
        """Writes a fact into the notes and the dial."""
        claim, digit, place = fact
        if claim is OUT:
            return replace(self, dial=self.dial.replace(digit, UNSET)).note(digit, Note.OUT)
        if claim is IN:
            return self.note(digit, Note.IN)
        if claim is AT:
            placed = self._moved(digit, place, leaving=UNSET)
            return placed.note_place(digit, place, is_out=False).note(digit, Note.IN)
        return self.erase(place) if claim is NOT_AT and self.dial[place] == digit else self

    def _moved(self, digit: str, place: int, leaving: str) -> Self:
        """Puts a digit in a place. Unless digits may repeat, `leaving` takes its old one."""
        dial = self.dial if self.puzzle.repeats else self.dial.replace(digit, leaving)
        return replace(self, dial=dial).turn(place, digit)

    def _cleared(self) -> Self:
        """Empties the dial, but for the digits that hints have placed."""
        placed = {fact.position: fact.digit for fact in self.proven if fact.claim is AT}
        return replace(self, dial="".join(placed.get(p, UNSET) for p in range(len(self.dial))))
