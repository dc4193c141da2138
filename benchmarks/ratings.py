"""Simulates rated practice by players of known skill.

A lock's true difficulty is its first rating plus an error that the system cannot see. A player
beats it with the logistic chance that openskill assumes, and results close to the line are draws.
"""

import math
from random import Random
from statistics import correlation, fmean

from benchmarks.ratios import show
from bot.features.leaderboards.rules.ratings import Outcome, Rating
from bot.features.locks.rules.puzzle import Tier
from bot.features.rated.rules import pool
from bot.features.rated.rules.games import rate_both

SKILLS = 700, 1900  # points: each player's is drawn evenly between these
LOCK_ERROR = 150  # points: the standard deviation
POINTS_A_LOGIT = 236  # openskill's, where both ratings are certain
DRAW_WITHIN = 60  # points of performance, either side of the lock's difficulty
LOCKS = 30


class Club:
    """The pool and its players, through the bot's own rules."""

    def __init__(self, seed):
        self.rng = Random(seed)
        self.puzzles, self.ratings = map(list, zip(*pool.shipped(), strict=True))
        self.truths = [self.rng.gauss(rating.points, LOCK_ERROR) for rating in self.ratings]

    def career(self, result_of):
        """Each game of a new player: the lock's number, the outcome, and their rating after it."""
        player, met = Rating(), 0
        while True:
            level = pool.level_for(player)
            gaps = [abs(lock.mu - level) for lock in self.ratings]
            nearest = sorted(range(len(gaps)), key=gaps.__getitem__)[: pool.NEARBY]
            number, met = pool.choose(nearest, met)
            outcome = result_of(number)
            player, self.ratings[number] = rate_both(player, self.ratings[number], outcome)
            yield number, outcome, player

    def with_skill(self, skill):
        def result_of(number):
            luck = self.rng.random()
            margin = skill + POINTS_A_LOGIT * math.log(luck / (1 - luck)) - self.truths[number]
            if abs(margin) <= DRAW_WITHIN:
                return Outcome.DRAW
            return Outcome.WIN if margin > 0 else Outcome.LOSS

        return self.career(result_of)


def simulate(seed, players):
    """The rank correlation after 30 locks, and the share of wins in them and in the next ten."""
    club = Club(seed)
    skills = [club.rng.uniform(*SKILLS) for _ in range(players)]
    careers = [club.with_skill(skill) for skill in skills]
    rounds = [[*map(next, careers)] for _ in range(LOCKS + 10)]  # they take turns
    wins = [fmean(outcome is Outcome.WIN for _, outcome, _ in games) for games in rounds]
    ratings = [player.mu for *_, player in rounds[LOCKS - 1]]
    return correlation(_ranks(skills), _ranks(ratings)), fmean(wins[:LOCKS]), fmean(wins[LOCKS:])


def wins_to_five_digits(club):
    games = enumerate(club.career(lambda _: Outcome.WIN))
    return next(wins for wins, (lock, *_) in games if club.puzzles[lock].tier is Tier.EXPERT)


def _ranks(values):
    order = sorted(values)
    return [order.index(value) for value in values]


if __name__ == "__main__":
    for seed in range(3):
        agreement, early, later = simulate(seed, players=300)
        show(f"Seed {seed}: rank correlation after 30 locks", agreement, digits=3, at_least=0.9)
        show("  Wins in those 30, percent", 100 * early)
        show("  Wins in the next ten, percent", 100 * later)
    show("Straight wins before five digits", wins_to_five_digits(Club(0)), at_most=15)
