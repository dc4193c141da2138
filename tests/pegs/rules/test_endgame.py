from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from bot.core.language import ENGLISH
from bot.features.pegs.rules.coach import suggest
from bot.features.pegs.rules.review import Advice, Lesson, review
from bot.features.pegs.rules.typed_code import read_code
from bot.features.pegs.rules.variants import CLASSIC, LOSS, choose_variant, random_code
from tests.pegs.rules.brute_force import cracked_in_time, every_code, fitting, rows

SHORT = replace(CLASSIC, guesses=4)
SMALL = choose_variant(None, pegs=3, colours=7, guesses=4, language=ENGLISH)
NO_REPEATS = choose_variant(None, pegs=4, colours=6, repeats=False, guesses=4, language=ENGLISH)


def codes(text):
    return [read_code(code, SHORT, ENGLISH) for code in text.split()]


def reviewed(secret, guesses, variant=SHORT):
    return review(variant, read_code(secret, variant, ENGLISH), codes(guesses))


def test_every_last_guess_that_could_win_is_best():
    secret, *earlier = codes("RYPY BYPY BYBY PYPY")
    left = fitting(SHORT, rows(secret, earlier))
    assert secret in left
    for guess in left:
        last = review(SHORT, secret, [*earlier, guess]).moves[-1]
        assert (last.best, last.cost) == (guess, 0)


def test_a_last_guess_that_could_not_win_is_a_mistake_and_no_bad_luck():
    result = reviewed("RYPY", "BYPY BYBY PYPY RRRO")
    last = result.moves[-1]
    assert last.best in codes("RYPY OYPY YYPY GYPY")
    assert (last.cost, last.luck) == (LOSS / 4, 0)
    assert result.advice == Advice(Lesson.LAST_CHANCE, 3)
    assert reviewed("RYPY", "BYPY BYBY PYPY RRRO", CLASSIC).moves[-1].cost == 0


def test_the_last_chance_is_the_lesson_even_if_it_was_slim():
    result = reviewed("GBPG", "RRRR OOOO YYYY RRRR")
    assert result.moves[-1].cost < min(move.cost for move in result.moves[:-1])
    assert result.advice == Advice(Lesson.LAST_CHANCE, 3)
    assert reviewed("GBPG", "RRRR OOOO RRRR").advice.lesson != Lesson.LAST_CHANCE


@pytest.mark.parametrize("variant", [SHORT, SMALL, NO_REPEATS])
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_the_last_two_guesses_agree_with_brute_force(variant, seed):
    rng = Random(seed)
    secret = random_code(variant, rng)
    guesses = rng.sample([code for code in every_code(variant) if code != secret], 3)
    guesses.append(rng.choice([secret, random_code(variant, rng)]))
    result = review(variant, secret, guesses)
    for turns in (2, 1):
        history, move = rows(secret, guesses[:-turns]), result.moves[-turns]
        left = fitting(variant, history)
        merit = {g: (cracked_in_time(g, left, turns), g in left) for g in every_code(variant)}
        most = max(merit.values())
        assert merit[move.best] == merit[suggest(variant, history)] == most
        assert (move.cost == 0) == (merit[move.guess] == most)
    taken = 4 if result.cracked else 4 + LOSS
    assert result.par + result.cost - result.luck + result.limit == pytest.approx(taken)


def test_being_sure_in_two_beats_a_chance_to_win_at_once():
    variant = replace(CLASSIC, guesses=5)
    secret, *earlier = codes("RRRP RRRO RRRY RRRG")
    history = rows(secret, earlier)
    left = fitting(variant, history)
    assert cracked_in_time(suggest(variant, history), left, 2) == len(left)
    assert cracked_in_time(secret, left, 2) < len(left)
    result = review(variant, secret, [*earlier, secret])
    assert result.moves[-1].cost > 0
    assert result.limit == 0


@pytest.mark.parametrize("index", [1, 2, 3])
def test_luck_evens_out_where_the_limit_binds(index):
    secret, *guesses = codes("RYPY BYPY BYBY PYPY RYPY")
    secrets = fitting(SHORT, rows(secret, guesses[:index]))
    moves = [review(SHORT, each, guesses[: index + 1]).moves[index] for each in secrets]
    assert any(move.luck for move in moves)
    assert mean(move.luck for move in moves) == pytest.approx(0, abs=1e-9)
