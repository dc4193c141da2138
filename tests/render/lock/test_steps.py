import re
from random import Random

import pytest

from bot.render.lock.steps import reasoning, where_to_look
from bot.rules.lock.hints import next_hint, walkthrough
from bot.rules.lock.notes import AT, Fact, Premise
from bot.rules.lock.puzzle import Tier
from bot.rules.lock.solver import solve_lock
from bot.rules.lock.steps import Rule, Step
from tests.rules.lock.samples import EXAMPLE, clues_of, puzzles, random_lock

BROKEN = re.compile(r"  | [,.;)]|[,;(]\.|\(\)|[{}]|None|candidate")


def check_words(step, clues):
    pointer, words = where_to_look(step, clues), reasoning(step, clues)
    assert not BROKEN.search(pointer + words), words
    assert not re.search(r"\d (?:is|are) (?:in|out|not|first|second|third|last)\b", pointer)
    assert all(clues[row].guess in words for row in step.cited_clues), words
    assert all(re.search(rf"\b{fact.digit}\b", words) for fact in step.facts), words


def test_the_worked_example():
    assert [reasoning(step, EXAMPLE.clues) for step in walkthrough(EXAMPLE)] == [
        "Nothing in 1396 is correct, so 1, 3, 9 and 6 are out.",
        "1503 has two digits well placed. 1 and 3 are out, so 5 is second and 0 is third.",
        "3972 has one digit well placed. 3 and 9 are out, and 7 would be third but 0 is there. "
        "So 2 is last and 7 is out.",
        "1754 has two correct digits. 1 and 7 are out, which leaves 5 and 4, so 4 is in.",
        "4 is in and only one place is still free, so 4 is first.",
    ]


def test_a_mistake_names_its_digit_only_at_the_second_stage():
    step = next_hint(EXAMPLE, frozenset("14"), [])
    assert "4" not in where_to_look(step, EXAMPLE.clues)
    assert reasoning(step, EXAMPLE.clues).startswith("You crossed off 4, but it is in the code.")


@pytest.mark.parametrize("tier", Tier)
def test_walkthroughs_name_their_clues_and_digits_and_fit_a_message(tier):
    for puzzle in puzzles(tier, 120):
        steps = walkthrough(puzzle)
        for step in steps:
            check_words(step, puzzle.clues)
            if step.chain:
                assert re.match(r"Suppose .* contradict.* So ", reasoning(step, puzzle.clues))
        assert sum(len(reasoning(step, puzzle.clues)) + 5 for step in steps) <= 3300


def test_a_contradiction_may_rest_on_a_digit_that_is_placed_elsewhere():
    clues = clues_of(("123", 1, 0))
    placed = (Fact(AT, "2", 0), Fact(AT, "7", 1))
    end = Step(Rule.OWN_PLACE, (0,), tuple(map(Premise, placed)), ())
    step = Step(Rule.SUPPOSE, (0,), end.because[1:], (placed[0].opposite(),), (end,))
    assert "contradicts 123: it would put 2 second" in reasoning(step, clues)


def test_every_rule_has_words_in_any_lock():
    rng, seen = Random(3), set()
    for _ in range(300):
        repeats = rng.random() < 0.5
        clues = random_lock(rng, rng.choice((3, 4)), 7, repeats)
        for step in solve_lock(clues, repeats).steps:
            check_words(step, clues)
            seen |= {step.rule, *(link.rule for link in step.chain)}
    assert seen == set(Rule) - {Rule.MISTAKE}
