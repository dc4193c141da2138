from random import Random

import pytest

from bot.rules.lock.hints import next_hint, step_from_json, step_to_json, walkthrough
from bot.rules.lock.notes import AT, IN, OUT, Fact, Premise
from bot.rules.lock.puzzle import Tier
from bot.rules.lock.steps import Rule, Step
from tests.rules.lock.brute_force import check_step, check_steps, codes_of
from tests.rules.lock.samples import EXAMPLE, puzzles

NONE = frozenset()


@pytest.mark.parametrize(("tier", "most"), [(Tier.EASY, 8), (Tier.MEDIUM, 12), (Tier.HARD, 12)])
def test_walkthroughs_are_sound_short_and_without_waste(tier, most):
    for puzzle in puzzles(tier):
        steps = walkthrough(puzzle)
        check_steps(steps, puzzle.clues, puzzle.code, codes_of(puzzle.length))
        assert len(steps) <= most
        assert all(step.rule is not Rule.TRIAL for step in steps)
        assert tier is Tier.HARD or not any(step.chain for step in steps)


def test_hard_walkthroughs_compare_and_suppose():
    rules = {step.rule for puzzle in puzzles(Tier.HARD, 30) for step in walkthrough(puzzle)}
    assert {Rule.CLASH, Rule.DIFFERENCE, Rule.OVERLAP, Rule.SUPPOSE} <= rules


@pytest.mark.parametrize(("tier", "count"), [(Tier.EASY, 150), (Tier.MEDIUM, 100), (Tier.HARD, 25)])
def test_hints_lead_from_any_notes_to_the_code_and_always_say_something_new(tier, count):
    rng = Random(1)
    for puzzle in puzzles(tier, count):
        crossed = frozenset(rng.sample("0123456789", rng.randrange(6)))
        known = {Fact(OUT, digit) for digit in crossed if digit not in puzzle.code}
        given = []
        while step := next_hint(puzzle, crossed, given):
            check_step(step, puzzle.clues, known, codes_of(puzzle.length))
            assert not known & set(step.facts)
            known |= set(step.facts)
            given.append(step_from_json(step_to_json(step)))
            assert given[-1] == step
        assert {Fact(AT, digit, place) for place, digit in enumerate(puzzle.code)} <= known


def test_the_miss_comes_first_and_only_for_digits_not_yet_crossed_off():
    assert next_hint(EXAMPLE, NONE, []).facts == tuple(Fact(OUT, digit) for digit in "1396")
    assert next_hint(EXAMPLE, frozenset("13"), []).facts == (Fact(OUT, "9"), Fact(OUT, "6"))
    assert next_hint(EXAMPLE, frozenset("1396"), []).facts == (Fact(AT, "5", 1), Fact(AT, "0", 2))


def test_each_wrongly_crossed_digit_is_pointed_out_first_and_once():
    crossed, given = frozenset("145"), []
    for _ in range(3):
        given.append(next_hint(EXAMPLE, crossed, given))
    assert [step.rule for step in given] == [Rule.MISTAKE, Rule.MISTAKE, Rule.MISS]
    assert [step.facts for step in given[:2]] == [(Fact(IN, "4"),), (Fact(IN, "5"),)]


def test_a_mistake_is_pointed_out_even_after_the_last_hint():
    given = walkthrough(EXAMPLE)
    assert next_hint(EXAMPLE, NONE, given) is None
    assert next_hint(EXAMPLE, frozenset("0"), given).rule is Rule.MISTAKE


def test_the_stored_form_does_not_change():
    stored = '["clash",[0],[[["not at","6",0],1]],[["out","6",-1]],[]]'
    step = Step(Rule.CLASH, (0,), (Premise(Fact(AT, "6", 0).opposite(), 1),), (Fact(OUT, "6"),))
    assert step_to_json(step) == stored
    assert step_from_json(stored) == step
