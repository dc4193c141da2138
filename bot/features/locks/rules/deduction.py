"""Reasoning from clues to the code, always by the simplest step there is."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from bot.features.locks.rules.condition_techniques import condition_techniques
from bot.features.locks.rules.conditions import Condition
from bot.features.locks.rules.liar_steps import towards_the_liar
from bot.features.locks.rules.notes import (
    AT,
    IN,
    NOT_AT,
    OUT,
    Fact,
    Notes,
    Premise,
    exposed,
    forbidden,
)
from bot.features.locks.rules.puzzle import DIGITS, Clue, Digits
from bot.features.locks.rules.space import fitting, notes_on, space_of
from bot.features.locks.rules.steps import Rule, Step, by_contradiction
from bot.features.locks.rules.techniques import (
    Technique,
    comparing_techniques,
    crowding_techniques,
    simple_techniques,
)

T = TypeVar("T")

_RANKS = {rule: rank for rank, rule in enumerate(Rule)}
_EXTRA_CLUE_EFFORT = 5  # having to read another clue is as hard as a rule this many ranks later
_SHORT_CHAIN = 3  # up to this many links, a supposition is chosen by how much follows from it
_LONGEST_CHAIN = 8
_MOST_SUPPOSITIONS = 10  # keeps the largest pasted locks quick
# Rules that prove many facts at once, of which a person would note only those that matter.
_TRIMMED = (Rule.PLACED_LEFT, Rule.OVERLAP, Rule.RESERVED, Rule.SUM, Rule.GREATER)


class Deduction:
    """The reasoning for one lock, whose clues and conditions must allow `code` and no other.

    If `code` breaks a clue, the player is taken to know that exactly one is false, but not which.
    """

    def __init__(
        self,
        clues: Sequence[Clue],
        code: Digits,
        repeats: bool = False,
        conditions: Sequence[Condition] = (),
    ) -> None:
        self._clues = clues
        self._repeats = repeats
        self._conditions = conditions
        self._liar = next((row for row, clue in enumerate(clues) if not clue.allows(code)), None)
        self._true = {row: clue for row, clue in enumerate(clues) if row != self._liar}
        self._answer = {Fact(AT, digit, position) for position, digit in enumerate(code)}
        self._simple = simple_techniques(clues, repeats)
        self._simple += () if repeats else condition_techniques(conditions, len(code))
        self._comparing = list(comparing_techniques(clues, repeats))
        self._crowding = list(crowding_techniques(clues, repeats))

    def steps(self, known: Iterable[Fact] = ()) -> tuple[Step, ...]:
        """The steps that lead from what is known to the code, and no others.

        Each reads one clue, if the whole lock can be solved that way.
        """
        known = tuple(known)
        steps = self._one_clue_steps(known)
        if steps is None or (known and self._one_clue_steps(()) is None):
            return self.steps_across_clues(known)
        return steps

    def steps_across_clues(self, known: Iterable[Fact] = ()) -> tuple[Step, ...]:
        """Like `steps`, but a step may read several clues.

        The generator grades locks by these, so any change here changes which lock a seed makes.
        """
        notes = self._notes(known)
        taken = self._advance(notes, self._comparing)
        while not self._answer <= notes.known:
            may_suppose = sum(step.rule is Rule.SUPPOSE for step in taken) < _MOST_SUPPOSITIONS
            if self._liar is not None and exposed(self._liar) not in notes.known:
                step = towards_the_liar(self._liar, notes, self._contradiction)
            else:
                step = (self._supposition(notes) if may_suppose else None) or self._trial(notes)
            notes.add(step.facts)
            taken += [step, *self._advance(notes, self._comparing)]
        return _needed(taken, self._answer, keep_sets=True)

    def disproof(self, supposed: Fact) -> Step | None:
        """A short argument from the clues alone against `supposed`. Other codes may fit them."""
        return self._refute(supposed, self._notes(()))

    def _one_clue_steps(self, known: Iterable[Fact]) -> tuple[Step, ...] | None:
        notes = self._notes(known)
        taken = self._advance(notes, self._crowding)
        if not self._answer <= notes.known:
            return None
        needed = _needed(taken, self._answer, keep_sets=True)
        return tuple(_one_clue_each(needed, self._clues, self._repeats))

    def _notes(self, known: Iterable[Fact]) -> Notes:
        notes = Notes.blank(self._clues, self._repeats)
        if self._liar is not None:
            notes = replace(notes, known=set(), sources={}, doubted=self._clues)
        notes.add(known)
        return notes

    def _advance(self, notes: Notes, harder: list[Technique]) -> list[Step]:
        """Takes the easiest step again and again, until solved or stuck. It adds to `notes`."""
        taken = []
        while not self._answer <= notes.known and (offers := self._offers(notes, harder)):
            taken.append(min(offers, key=_effort))
            notes.add(taken[-1].facts)
        return taken

    def _offers(self, notes: Notes, harder: list[Technique]) -> list[Step]:
        """Every simple step that can be taken now or, if there is none, every harder one."""
        for techniques in (self._simple, harder):
            steps = (technique(notes) for technique in techniques)
            if offers := [step for step in steps if step and notes.may_read(step.clues)]:
                return offers
        return []

    def _supposition(self, notes: Notes) -> Step | None:
        """Proves a fact by contradiction: of the shortest proofs, the one that helps most."""
        truth = self._notes(self._answer)
        truth.add(Fact(OUT, d) for d in DIGITS if Fact(IN, d) not in truth.known)
        # For a digit of a well-placed clue, being in and being in its place are one question.
        tied = {digit for clue in self._true.values() if not clue.misplaced for digit in clue.guess}
        # So they are for a digit with one place left. Plain locks' seeds depend on ignoring that.
        if self._repeats or self._liar is not None:
            tied |= {digit for digit in DIGITS if len(notes.places(digit)) == 1}
        unknown = sorted(
            fact
            for fact in truth.known - notes.known
            if fact.claim in (IN, OUT) or (fact.claim is NOT_AT and fact.digit not in tied)
        )
        steps = [step for fact in unknown if (step := self._refute(fact.opposite(), notes))]
        if not steps:
            return None

        def length(step: Step) -> int:
            # Ruling out one place seldom helps as much as settling a digit.
            return max(_SHORT_CHAIN, len(step.chain) + (step.facts[0].claim is NOT_AT))

        def progress_after(step: Step) -> tuple[int, int]:
            after = notes.copy()
            after.add(step.facts)
            self._advance(after, self._comparing)
            solved = self._answer <= after.known
            return len(truth.known if solved else after.known), -len(step.chain)

        shortest = min(map(length, steps))
        return max((step for step in steps if length(step) == shortest), key=progress_after)

    def _refute(self, supposed: Fact, notes: Notes) -> Step | None:
        """The step that disproves `supposed`, if a short chain leads to a contradiction."""
        if chain := self._contradiction([supposed], notes):
            return by_contradiction(Rule.SUPPOSE, [supposed], chain, (supposed.opposite(),))
        return None

    def _contradiction(self, supposed: Sequence[Fact], notes: Notes) -> tuple[Step, ...] | None:
        """Follows consequences breadth first, so that the first contradiction is a near one."""
        imagined = notes.copy()
        imagined.add(supposed, supposed=True)
        links: list[Step] = []
        for _ in range(_LONGEST_CHAIN):
            offers = self._offers(imagined, self._comparing)
            if ends := [step for step in offers if not step.facts]:
                chains = ((*_needed(links, end.cited_notes, keep_sets=False), end) for end in ends)
                chain = min(chains, key=lambda chain: (len(chain), sum(map(_effort, chain))))
                return chain if len(chain) <= _LONGEST_CHAIN else None
            if not offers:
                break
            for step in sorted(offers, key=_effort):
                facts = tuple(fact for fact in step.facts if fact not in imagined.known)
                if facts and not imagined.contradict(facts):
                    imagined.add(facts, supposed=True)
                    links.append(replace(step, facts=facts))
        return None

    def _trial(self, notes: Notes) -> Step:
        """The last resort: finds facts by trying every code, citing as few clues as will do."""
        space = space_of(notes.length, self._repeats)
        met = space.solutions(self._conditions)
        allowed = {row: space.allowed(clue) for row, clue in self._true.items()}
        noted = sorted({fact for fact, clue in notes.sources.values() if clue is None})
        fitting_notes = met & fitting(space, noted)

        def new_facts(rows: Iterable[int]) -> list[Fact]:
            facts = notes_on(space, fitting_notes & space.common(allowed[row] for row in rows))
            return [f for f in facts if f.claim is not NOT_AT and f not in notes.known]

        rows = fewest(list(allowed), new_facts)
        found = new_facts(rows)
        facts = tuple(fact for fact in found if fact.claim is AT) or tuple(found)
        exceptions = met & space.common(allowed[row] for row in rows) & ~fitting(space, facts)
        because = fewest(noted, lambda kept: not exceptions & fitting(space, kept))
        premises = tuple(map(Premise, because))
        return Step(Rule.TRIAL, tuple(rows), premises, facts, conditions=tuple(self._conditions))


def fewest(items: list[T], suffice: Callable[[list[T]], object]) -> list[T]:
    """Drops items one by one, for as long as those that are left still `suffice`."""
    for item in reversed(items):
        if suffice(rest := [other for other in items if other != item]):
            items = rest
    return items


def _effort(step: Step) -> int:
    extra_clues = 0 if step.rule is Rule.CLASH else len(step.cited_clues) - len(step.clues)
    return _RANKS[step.rule] + _EXTRA_CLUE_EFFORT * extra_clues


def _needed(steps: list[Step], goals: Iterable[Fact], *, keep_sets: bool) -> tuple[Step, ...]:
    """The steps that the goals rest on, each trimmed to the facts that are used.

    With `keep_sets`, facts that a person would note together are not trimmed.
    """
    wanted, kept = set(goals), []
    for step in reversed(steps):
        if not wanted.isdisjoint(step.facts):
            named = (IN, AT) if step.rule is Rule.SUM else ()  # the digits that make the sum
            used = tuple(fact for fact in step.facts if fact in wanted or fact.claim in named)
            as_set = keep_sets and step.rule not in _TRIMMED
            kept.append(step if as_set else replace(step, facts=used))
            wanted.update(step.rests_on)
    return tuple(reversed(kept))


def _one_clue_each(steps: Sequence[Step], clues: Sequence[Clue], repeats: bool) -> Iterator[Step]:
    """Rewrites steps so that none reads more than one clue.

    What steps read from a second clue becomes a step of its own, just before it is first used.
    """
    noted: dict[Fact, int] = {}
    rewritten = []
    for step in steps:
        own = step.cited_clues[:1]
        in_view = {fact: row for row in own for fact in forbidden(clues[row], repeats)}
        because = []
        for fact, row in step.because:
            if row is not None and fact not in in_view:
                noted.setdefault(fact, row)
            because.append(Premise(fact, None if row is None else in_view.get(fact)))
        rule = Rule.OWN_PLACE if step.rule is Rule.CLASH else step.rule
        rewritten.append(replace(step, rule=rule, because=tuple(because)))

    unread = set(noted.values())
    for step in rewritten:
        for row in sorted(unread & {noted.get(fact) for fact in step.cited_notes}):
            unread.remove(row)
            yield Step(Rule.BARRED, (row,), (), tuple(f for f in noted if noted[f] == row))
        yield step
