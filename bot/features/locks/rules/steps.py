"""One step of reasoning about a lock, as data."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from bot.features.locks.rules.conditions import Condition
from bot.features.locks.rules.notes import Fact, Premise, trusted


class Rule(StrEnum):
    """Ways to reason, simplest first. The values are stored with hints, so they never change.

    Most rules count digits. In a LEFT rule, so many are ruled out that the rest are all needed. In
    a FOUND rule, enough are known that the rest are ruled out.
    """

    MISTAKE = "mistake"  # one of the player's notes is wrong
    MISS = "miss"  # nothing in a clue is correct, so its digits are out
    PLACED_LEFT = "placed left"  # the digits of a clue that has only well-placed ones
    PLACED_FOUND = "placed found"
    CORRECT_LEFT = "correct left"  # a clue's correct digits, wherever they go
    CORRECT_FOUND = "correct found"
    OWN_PLACE = "own place"  # a digit of a well-placed clue is right there, or out
    PLACES = "places"  # a digit has one place left, or none
    CLASH = "clash"  # two clues disagree on where a digit could be
    STAYING_LEFT = "staying left"  # the well-placed digits of any other clue
    STAYING_FOUND = "staying found"
    ONLY_DIGIT = "only digit"  # a place has one digit left
    OUTSIDE_FOUND = "outside found"  # the code's digits that a clue lacks; with no clue, all
    OUTSIDE_LEFT = "outside left"
    OVERLAP = "overlap"  # two clues account for the whole code
    DIFFERENCE = "difference"  # the digits that two clues do not share explain their counts
    SUPPOSE = "suppose"  # assuming the opposite leads to a contradiction
    TRIAL = "trial"  # no short argument was found, so every fitting code was tried

    # These read one clue at a time. They come last, as the order above decides what a seed makes.
    BARRED = "barred"  # the places that a clue, by itself, forbids its digits
    CROWDED = "crowded"  # some of a clue's digits compete for places, so the rest are needed
    RESERVED = "reserved"  # a clue's digits need some places, so no other digit is there

    # Only twists have these. A count of even digits is an OUTSIDE rule that cites its condition.
    SUM = "sum"  # few ways are left to make a sum
    PARTNER = "partner"  # the digit that would complete a sum of two cannot be there
    GREATER = "greater"  # the digits left for one place bound those of another
    CONFLICT = "conflict"  # two clues cannot both be true, so the others are
    LIAR = "liar"  # one of those two leads to a contradiction, so the other is true


class Step(Struct, frozen=True):
    """One inference: `facts` follow from `clues` (by index), `conditions` and `because` alone.

    A SUPPOSE step assumes the opposite of its one fact and follows its `chain`, whose last link
    has no facts: it is the contradiction. CONFLICT and LIAR do so too, but assume clues to be true.
    """

    rule: Rule
    clues: tuple[int, ...]
    because: tuple[Premise, ...]
    facts: tuple[Fact, ...]
    chain: tuple["Step", ...] = ()
    conditions: tuple[Condition, ...] = ()

    @property
    def judges_clues(self) -> bool:
        """Whether its facts say which clues are true, and nothing about digits."""
        return any(not fact.digit for fact in self.facts)

    @property
    def cited_clues(self) -> tuple[int, ...]:
        others = (premise.clue for premise in self.because if premise.clue is not None)
        return tuple(dict.fromkeys((*self.clues, *others)))

    @property
    def cited_notes(self) -> tuple[Fact, ...]:
        return tuple(premise.fact for premise in self.because if premise.clue is None)

    @property
    def rests_on(self) -> tuple[Fact, ...]:
        """The notes that it cites, and that its clues are true, which a liar lock must prove."""
        return (*self.cited_notes, *map(trusted, self.cited_clues))


def by_contradiction(
    rule: Rule, supposed: Sequence[Fact], chain: tuple[Step, ...], facts: tuple[Fact, ...]
) -> Step:
    """The step whose `facts` hold because what was `supposed` leads along this chain."""
    imagined = {*supposed, *(fact for link in chain for fact in link.facts)}
    notes = (fact for link in chain for fact in link.cited_notes if fact not in imagined)
    clues = dict.fromkeys(row for link in chain for row in link.cited_clues)
    conditions = dict.fromkeys(each for link in chain for each in link.conditions)
    because = tuple(map(Premise, dict.fromkeys(notes)))
    return Step(rule, tuple(clues), because, facts, chain, tuple(conditions))
