from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import mean

import pytest

from bot.core.language import ENGLISH
from bot.features.pegs.rules.strategies import Level, next_guess
from bot.features.pegs.rules.typed_code import check_code
from bot.features.pegs.rules.variants import (
    BULLS_AND_COWS,
    CLASSIC,
    SUPER,
    choose_variant,
    random_code,
)
from tests.pegs.rules.brute_force import every_code, parts, rows, strike_off


def play(level, variant, secret, rng, opening=()):
    guesses = list(opening)
    while secret not in guesses:
        guess = next_guess(level, variant, rows(secret, guesses), rng)
        check_code(guess, variant, ENGLISH)
        assert guess not in guesses
        guesses.append(guess)
    return guesses


def hard_lengths(variant, history, codes):
    guess = next_guess(Level.HARD, variant, history, Random(0))
    if guess in codes:
        yield len(history) + 1
    for feedback, part in parts(guess, codes).items():
        yield from hard_lengths(variant, [*history, (guess, feedback)], part)


@pytest.mark.parametrize(
    ("variant", "total", "worst"), [(CLASSIC, 5626, 5), (BULLS_AND_COWS, 26_274, 7)]
)
def test_hard_is_optimal(variant, total, worst):
    codes = every_code(variant)
    lengths = list(hard_lengths(variant, [], codes))
    assert (len(lengths), sum(lengths), max(lengths)) == (len(codes), total, worst)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    "shape", [(3, 4, True), (4, 4, False), (6, 4, True), (5, 8, True), (6, 9, False), (6, 9, True)]
)
def test_every_level_cracks_every_shape(level, shape):
    pegs, colours, repeats = shape
    variant, rng = (
        choose_variant(None, pegs=pegs, colours=colours, repeats=repeats, language=ENGLISH),
        Random(0),
    )
    guesses = play(level, variant, random_code(variant, rng), rng)
    assert len(guesses) <= (30 if level is Level.EASY else 9)


@pytest.mark.parametrize("variant", [CLASSIC, BULLS_AND_COWS, SUPER])
def test_hard_takes_over_any_game(variant):
    rng = Random(1)
    for _ in range(6):
        opening = [random_code(variant, rng) for _ in range(2)]
        assert len(play(Level.HARD, variant, random_code(variant, rng), rng, opening)) <= 7


def test_the_levels_differ():
    rng = Random(2)
    easy, medium, hard = (
        mean(len(play(level, CLASSIC, secret, rng)) for secret in every_code(CLASSIC)[::3])
        for level in Level
    )
    assert 8 > easy > medium + 1.5
    assert medium > hard + 0.2


def test_medium_never_contradicts_feedback():
    rng = Random(3)
    for secret in every_code(CLASSIC)[::20]:
        history = rows(secret, play(Level.MEDIUM, CLASSIC, secret, rng))
        for i, (guess, _) in enumerate(history):
            assert all(strike_off(guess, earlier) == reply for earlier, reply in history[:i])


def test_threads_play_the_same_games():
    variant = choose_variant(None, colours=7, language=ENGLISH)

    def game(secret):
        return [play(level, variant, secret, Random(0)) for level in Level]

    secrets = every_code(variant)[::150]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(game, secrets)) == list(map(game, secrets))
