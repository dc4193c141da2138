from itertools import islice
from random import Random

import pytest

from benchmarks.ratings import Club, simulate, wins_to_five_digits
from bot.features.leaderboards.rules.ratings import Outcome
from bot.features.locks.rules.generator import grade
from bot.features.locks.rules.puzzle import Tier
from bot.features.locks.rules.recognition import contains_disguised, disguised
from bot.features.rated.rules import pool


def test_the_shipped_locks_are_of_their_tiers_and_a_disguise_keeps_them_so():
    locks = [puzzle for puzzle, _ in pool.shipped()]
    assert len({*locks}) == len(Tier) * pool.PER_TIER
    for puzzle in locks[::60]:
        copy = disguised(puzzle, Random(puzzle.code))
        assert (grade([*copy.clues]), copy.broken_by(copy.code)) == (puzzle.tier, [])
        assert contains_disguised(copy.clues, puzzle.clues)


def test_a_strong_player_reaches_five_digits_within_15_wins():
    assert wins_to_five_digits(Club(0)) <= 15


def test_a_struggling_player_stays_on_easy_locks_and_meets_none_twice_while_others_remain():
    club = Club(0)
    games = [*islice(club.career(lambda _: Outcome.LOSS), 200)]
    assert {club.puzzles[lock].tier for lock, *_ in games} == {Tier.EASY}
    assert len({lock for lock, *_ in games}) == len(games)
    assert games[-1][2].points >= 100


def test_once_every_nearby_lock_is_met_they_come_round_again():
    met, chosen = 1 << 9, []
    for _ in range(7):
        number, met = pool.choose([4, 0, 2], met)
        chosen.append(number)
    assert (chosen, met) == ([4, 0, 2, 4, 0, 2, 4], 1 << 9 | 1 << 4)


@pytest.mark.slow
def test_simulated_ratings_follow_skill():
    agreement, _, later_wins = simulate(seed=0, players=100)
    assert agreement >= 0.9
    assert later_wins == pytest.approx(0.7, abs=0.05)
