from random import Random
from statistics import mean

import pytest

from bot.core.language import ENGLISH
from bot.features.pegs.rules.grading import grader_for
from bot.features.pegs.rules.review import Advice, Lesson, review
from bot.features.pegs.rules.strategies import Level, next_guess
from bot.features.pegs.rules.typed_code import read_code
from bot.features.pegs.rules.variants import (
    BULLS_AND_COWS,
    CLASSIC,
    SUPER,
    choose_variant,
    random_code,
)
from tests.pegs.rules.brute_force import every_code, fitting, least_total, parts, rows


def played(level, variant, secret):
    guesses, rng = [], Random(0)
    while secret not in guesses:
        guesses.append(next_guess(level, variant, rows(secret, guesses), rng))
    return guesses


def reviewed(secret, guesses):
    codes = [read_code(guess, CLASSIC, ENGLISH) for guess in guesses.split()]
    return review(CLASSIC, read_code(secret, CLASSIC, ENGLISH), codes)


def test_hard_loses_one_guess_in_all_and_luck_evens_out(monkeypatch):
    grader = grader_for(CLASSIC)  # shared, so that no position is searched twice
    monkeypatch.setattr("bot.features.pegs.rules.grading.grader_for", lambda _: grader)
    reviews = [review(CLASSIC, s, played(Level.HARD, CLASSIC, s)) for s in every_code(CLASSIC)]
    assert mean(r.cost for r in reviews) == pytest.approx(1 / 1296)
    assert mean(r.luck for r in reviews) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    "variant",
    [CLASSIC, BULLS_AND_COWS, SUPER, choose_variant(None, pegs=6, colours=9, language=ENGLISH)],
)
def test_par_cost_and_luck_add_up_to_the_guesses_taken(variant):
    secret = random_code(variant, Random(1))
    guesses = played(Level.EASY, variant, secret)
    result = review(variant, secret, guesses)
    assert result.cracked
    assert result.exact == (variant is CLASSIC)
    assert result.par + result.cost - result.luck + result.limit == pytest.approx(len(guesses))
    assert all((move.cost > 0) == (move.best != move.guess) for move in result.moves)


def test_counts_and_costs_agree_with_brute_force():
    result = reviewed("1513", "1123 1435 1112 6666 1243 1513")
    history = [(move.guess, move.feedback) for move in result.moves]
    for i, move in enumerate(result.moves):
        codes = fitting(CLASSIC, history[:i])
        assert (move.before, move.after) == (len(codes), len(fitting(CLASSIC, history[: i + 1])))
        assert move.possible == (move.guess in codes)
        if i >= 2:
            total, best = (
                len(codes) + sum(least_total(CLASSIC, p) for p in parts(guess, codes).values())
                for guess in (move.guess, move.best)
            )
            assert best == least_total(CLASSIC, codes)
            assert move.cost == pytest.approx((total - best) / len(codes))


def test_a_lucky_first_guess_is_still_a_poor_one():
    result = reviewed("4444", "4444")
    assert result.par == pytest.approx(5625 / 1296)
    assert result.cost == pytest.approx((6318 - 5625) / 1296)
    assert result.luck == pytest.approx(6318 / 1296 - 1)


@pytest.mark.parametrize(
    ("secret", "guesses", "advice"),
    [
        ("1513", "", Advice(Lesson.NO_GUESSES)),
        ("1513", "1123 1435 1243 1513", Advice(Lesson.WELL_PLAYED)),
        ("1513", "1111", Advice(Lesson.OPEN_WIDER, 0)),
        ("1513", "1123 1435 1243 1531", Advice(Lesson.ONE_CODE_LEFT, 3)),
        ("4456", "1123 1223", Advice(Lesson.HEED_FEEDBACK, 1)),
        ("4456", "1123 4444", Advice(Lesson.SPLIT_EVENLY, 1)),
        ("1126", "1123 1124 1125", Advice(Lesson.PROBE, 1)),
    ],
)
def test_advice_comes_from_the_costliest_guess(secret, guesses, advice):
    assert reviewed(secret, guesses).advice == advice
