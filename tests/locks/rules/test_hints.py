from hashlib import sha256
from random import Random

import pytest

from bot.features.locks.rules.deduction import Deduction
from bot.features.locks.rules.hints import next_hint, step_from_json, step_to_json, walkthrough
from bot.features.locks.rules.notes import AT, IN, NOT_AT, OUT, Fact, Premise
from bot.features.locks.rules.puzzle import DIGITS, Tier
from bot.features.locks.rules.solver import solve_lock
from bot.features.locks.rules.steps import Rule, Step
from tests.locks.rules.brute_force import check_step, check_steps, codes_of
from tests.locks.rules.samples import (
    EXAMPLE,
    EXPERT_LOCKS,
    clues_of,
    every_easy_lock,
    noted,
    puzzles,
)


@pytest.mark.parametrize(
    ("tier", "most"), [(Tier.EASY, 12), (Tier.MEDIUM, 12), (Tier.HARD, 12), (Tier.EXPERT, 16)]
)
@pytest.mark.slow
def test_walkthroughs_are_sound_short_and_without_waste(tier, most):
    for puzzle in puzzles(tier):
        steps = walkthrough(puzzle)
        check_steps(steps, puzzle.clues, puzzle.code, codes_of(puzzle.length))
        assert len(steps) <= most
        assert all(step.rule is not Rule.TRIAL for step in steps)
        suppositions = sum(bool(step.chain) for step in steps)
        assert suppositions <= (3 if tier in (Tier.HARD, Tier.EXPERT) else 0)


def test_hard_walkthroughs_compare_and_suppose():
    rules = {step.rule for puzzle in puzzles(Tier.HARD, 30) for step in walkthrough(puzzle)}
    assert {Rule.CLASH, Rule.DIFFERENCE, Rule.OVERLAP, Rule.SUPPOSE} <= rules


def reads_one_clue(step):
    return len(step.cited_clues) <= 1 and step.rule not in (Rule.SUPPOSE, Rule.TRIAL)


def hints_to_the_end(puzzle, rng, earlier=()):
    """Checks each hint that follows some random notes, right or wrong, and the earlier hints."""
    crossed, marked = (frozenset(rng.sample(DIGITS, rng.randrange(most))) for most in (6, 3))
    known = {Fact(OUT, digit) for digit in crossed if digit not in puzzle.code}
    known |= {Fact(IN, digit) for digit in marked if digit in puzzle.code}
    places = range(puzzle.length)
    not_at = {Fact(NOT_AT, rng.choice(DIGITS), rng.choice(places)) for _ in range(rng.randrange(6))}
    known |= {fact for fact in not_at if puzzle.code[fact.position] != fact.digit}
    known |= {fact for step in earlier for fact in step.facts}
    given = list(earlier)
    while step := next_hint(puzzle, [*noted(crossed, marked), *sorted(not_at)], given):
        check_step(step, puzzle.clues, known, codes_of(puzzle.length))
        assert step.rule is Rule.MISTAKE or not known & set(step.facts)
        known |= set(step.facts)
        given.append(step_from_json(step_to_json(step)))
        assert given[-1] == step
    told = {fact for step in given for fact in step.facts}
    assert {Fact(AT, digit, place) for place, digit in enumerate(puzzle.code)} <= told
    return [step for step in given[len(earlier) :] if step.rule is not Rule.MISTAKE]


@pytest.mark.parametrize(
    ("tier", "count"),
    [(Tier.EASY, 150), (Tier.MEDIUM, 100), (Tier.HARD, 25), (Tier.EXPERT, EXPERT_LOCKS // 5)],
)
def test_hints_lead_from_any_notes_to_the_code_and_always_say_something_new(tier, count):
    rng = Random(1)
    for puzzle in puzzles(tier, count):
        assert hints_to_the_end(puzzle, rng)


@pytest.mark.slow
def test_easy_walkthroughs_read_one_clue_at_a_time():
    for puzzle in Random(2).sample(every_easy_lock(), 1500):
        steps = walkthrough(puzzle)
        check_steps(steps, puzzle.clues, puzzle.code, codes_of(3))
        assert all(map(reads_one_clue, steps))


@pytest.mark.slow
def test_easy_hints_read_one_clue_after_any_notes_and_hints_that_read_two():
    rng = Random(3)
    for puzzle in rng.sample(every_easy_lock(), 300):
        stored = Deduction(puzzle.clues, puzzle.code).steps_across_clues()
        earlier = stored[: rng.randrange(len(stored))]
        assert all(map(reads_one_clue, hints_to_the_end(puzzle, rng, earlier)))


def test_a_pasted_lock_reads_one_clue_at_a_time_if_it_can():
    clues = clues_of(("682", 1, 0), ("614", 0, 1), ("206", 0, 2), ("738", 0, 0), ("780", 0, 1))
    solution = solve_lock(clues)
    check_steps(solution.steps, clues, "042", codes_of(3))
    assert all(map(reads_one_clue, solution.steps))


@pytest.mark.parametrize(
    ("tier", "digest"),
    [(Tier.EASY, "d56c11dae030"), (Tier.MEDIUM, "f45b319ca51d"), (Tier.HARD, "4a72822f2a98")],
)
def test_seeds_give_the_puzzles_that_they_gave_when_released(tier, digest):
    """The generator passes over locks with long reasoning, so the engine can change its choice."""
    guesses = " ".join(clue.guess for puzzle in puzzles(tier) for clue in puzzle.clues)
    assert sha256(guesses.encode()).hexdigest().startswith(digest)


def test_the_miss_comes_first_and_only_for_digits_not_yet_crossed_off():
    assert next_hint(EXAMPLE, noted(), []).facts == tuple(Fact(OUT, digit) for digit in "1396")
    assert next_hint(EXAMPLE, noted("13"), []).facts == (Fact(OUT, "9"), Fact(OUT, "6"))
    assert next_hint(EXAMPLE, noted("1396"), []).facts == (Fact(AT, "5", 1), Fact(AT, "0", 2))


def test_each_wrongly_crossed_digit_is_pointed_out_first_and_once():
    crossed, given = frozenset("145"), []
    for _ in range(3):
        given.append(next_hint(EXAMPLE, noted(crossed), given))
    assert [step.rule for step in given] == [Rule.MISTAKE, Rule.MISTAKE, Rule.MISS]
    assert [step.facts for step in given[:2]] == [(Fact(IN, "4"),), (Fact(IN, "5"),)]


def test_a_wrong_mark_is_pointed_out_first_and_once():
    mistake = next_hint(EXAMPLE, noted(marked="47"), [])
    assert (mistake.rule, mistake.facts) == (Rule.MISTAKE, (Fact(OUT, "7"),))
    assert next_hint(EXAMPLE, noted(marked="47"), [mistake]).rule is Rule.MISS


def test_a_right_mark_is_not_proved_again():
    *earlier, proof, last = walkthrough(EXAMPLE)
    assert proof.facts == (Fact(IN, "4"),)
    assert next_hint(EXAMPLE, noted(), earlier) == proof
    assert next_hint(EXAMPLE, noted(marked="4"), earlier) == last


def test_a_mistake_is_pointed_out_even_after_the_last_hint():
    given = walkthrough(EXAMPLE)
    assert next_hint(EXAMPLE, noted(), given) is None
    assert next_hint(EXAMPLE, noted("0"), given).rule is Rule.MISTAKE


def test_the_stored_form_does_not_change():
    stored = '["clash",[0],[[["not at","6",0],1]],[["out","6",-1]],[]]'
    step = Step(Rule.CLASH, (0,), (Premise(Fact(AT, "6", 0).opposite(), 1),), (Fact(OUT, "6"),))
    assert step_to_json(step) == stored
    assert step_from_json(stored) == step


def test_a_supposition_that_puts_a_digit_in_two_places_finds_no_false_contradiction():
    rows = [("34172", 0, 1), ("87614", 1, 2), ("31728", 0, 2), ("02569", 1, 2), ("59809", 2, 1)]
    clues, codes = clues_of(*rows, ("80595", 0, 3), ("78091", 1, 3)), codes_of(5)
    [code] = codes.spelt(codes.fitting(clues))
    known = {Fact(IN, digit) for digit in "0689"} | {Fact(OUT, digit) for digit in "2345"}
    bars = {"0": (2, 4), "6": (0, 3), "7": (1, 4), "9": (0, 2)}
    known |= {Fact(NOT_AT, digit, place) for digit in bars for place in bars[digit]}
    for step in Deduction(clues, code).steps(sorted(known)):
        check_step(step, clues, known, codes)
        known |= set(step.facts)
    assert Fact(AT, code[0], 0) in known
