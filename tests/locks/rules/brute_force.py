"""Locks checked code by code, sharing no logic with the product."""

from functools import cache
from itertools import permutations, product

import numpy as np


class Codes:
    """Every code of one length. A set of them is an array of booleans."""

    def __init__(self, length, repeats):
        rows = product(range(10), repeat=length) if repeats else permutations(range(10), length)
        self.places = np.array(list(rows), dtype=np.int8).T.copy()
        self.at = np.array([[place == digit for digit in range(10)] for place in self.places])
        self.counts = self.at.sum(axis=0, dtype=np.int8)
        self.everything = np.ones(self.places.shape[1], dtype=bool)

    def obeying(self, rule):
        """Takes a rule as it is printed in JSON."""
        named = [self.places[place - 1] for place in rule.get("places", ())]
        if rule["kind"] == "greater":
            return named[0] > named[1]
        if rule["kind"] == "sum":
            return sum(named) == rule["total"]
        return (self.places % 2 == 0).sum(axis=0) == rule["count"]

    def scoring(self, clue):
        guess = [int(digit) for digit in clue.guess]
        placed = sum(self.at[p, digit].view(np.int8) for p, digit in enumerate(guess))
        shared = sum(np.minimum(self.counts[d], guess.count(d)) for d in set(guess))
        return (placed == clue.placed) & (shared - placed == clue.misplaced)

    def where(self, fact):
        claim, digit, position = fact
        if claim == "twice":
            return self.counts[int(digit)] == 2
        present = self.at[position, int(digit)] if "at" in claim else self.counts[int(digit)] > 0
        return present if claim in ("at", "in") else ~present

    def fitting(self, clues=(), facts=()):
        sets = [self.everything, *map(self.scoring, clues), *map(self.where, facts)]
        return np.logical_and.reduce(sets)

    def spelt(self, chosen):
        return tuple("".join(map(str, code)) for code in self.places[:, chosen].T)

    def fix_a_position(self, chosen):
        return any(len(set(place)) == 1 for place in self.places[:, chosen].tolist())

    def fall_to_one_clue_steps(self, clues):
        scorings = [self.scoring(clue) for clue in clues]
        left, before = self.everything, None
        while before != (before := left.sum()):
            for scoring in scorings:
                chosen = left & scoring
                possible = self.at[:, :, chosen].any(axis=2)
                known_in = self.counts[:, chosen].all(axis=1)
                left = ~self.at[~possible].any(axis=0) & self.counts[known_in].all(axis=0)
        return left.sum() == 1


@cache
def codes_of(length, repeats=False):
    return Codes(length, repeats)


def check_step(step, clues, known, codes):
    """The step rests only on known notes, and follows from only what it cites."""
    assert set(step.cited_notes) <= known
    for fact, row in step.because:
        if row is not None:
            assert codes.where(fact)[codes.scoring(clues[row])].all()
    left = codes.fitting([clues[row] for row in step.cited_clues], step.cited_notes)
    for condition in step.conditions:
        left &= codes.obeying(condition.to_json())
    if not step.facts:
        assert not left.any()
    for fact in step.facts:
        assert codes.where(fact)[left].all()
    if step.chain:
        [conclusion] = step.facts
        imagined = {conclusion.opposite(), *step.cited_notes}
        for link in step.chain:
            assert set(link.cited_clues) <= set(step.clues)
            assert set(link.conditions) <= set(step.conditions)
            check_step(link, clues, imagined, codes)
            imagined |= set(link.facts)
        assert not step.chain[-1].facts


def check_steps(steps, clues, code, codes):
    """The steps are sound, they place the whole code, and the answer uses every one."""
    known = set()
    for step in steps:
        check_step(step, clues, known, codes)
        known |= set(step.facts)
    wanted = {("at", digit, position) for position, digit in enumerate(code)}
    assert wanted <= known
    for step in reversed(steps):
        assert wanted & set(step.facts)
        wanted |= set(step.cited_notes)
