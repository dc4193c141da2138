import re
from random import Random

import pytest

from bot.render.lock import board
from bot.render.lock.solutions import describe
from bot.render.lock.steps import conclusion, numbered, reasoning, where_to_look
from bot.rules.lock.attempt import Attempt
from bot.rules.lock.hints import next_hint, step_from_json, walkthrough
from bot.rules.lock.notes import AT, Fact, Premise
from bot.rules.lock.puzzle import Puzzle, Tier
from bot.rules.lock.solver import solve_lock
from bot.rules.lock.steps import Rule, Step
from bot.rules.lock.typed_lock import read_lock
from tests.rules.lock.samples import EXAMPLE, clues_of, puzzles, random_lock

BROKEN = re.compile(r"  | [,.;)]|[,;(]\.|\(\)|[{}]|None|candidate")
EASY = Puzzle(Tier.EASY, "904", clues_of(("390", 0, 2), ("043", 0, 2), ("604", 2, 0)))
HARD = Puzzle(
    Tier.HARD, "2908", clues_of(("6508", 2, 0), ("6748", 1, 0), ("0231", 0, 2), ("2514", 1, 0))
)


def written(puzzle):
    attempt = Attempt(1, puzzle, 0, None, True, False, 0, "")
    return board.walkthrough(attempt, walkthrough(puzzle))


def check_words(step, clues):
    pointer, words = where_to_look(step, clues), reasoning(step, clues)
    assert not BROKEN.search(pointer + words), words
    assert not re.search(r"\d (?:is|are) (?:in|out|not|first|second|third|last)\b", pointer)
    assert all(clues[row].guess in words for row in step.cited_clues), words
    assert all(re.search(rf"\b{fact.digit}\b", words) for fact in step.facts), words
    assert set(re.findall(r"\d+", conclusion(step, clues))) == {fact.digit for fact in step.facts}


def test_the_worked_example():
    assert [reasoning(step, EXAMPLE.clues) for step in walkthrough(EXAMPLE)] == [
        "Nothing in 1396 is correct, so 1, 3, 9 and 6 are out.",
        "1503 has two digits well placed. 1 and 3 are out, so 5 is second and 0 is third.",
        "3972 has one digit well placed. 3 and 9 are out, and 7 would be third but 0 is there. "
        "So 2 is last and 7 is out.",
        "1754 has two correct digits. 1 and 7 are out, which leaves 5 and 4, so 4 is in.",
        "4 is in and only one place is still free, so 4 is first.",
    ]


def test_an_easy_walkthrough_reads_one_clue_a_step_and_ends_with_the_code():
    assert written(EASY).splitlines() == [
        "1. 043 has nothing well placed, so 0 is not first and 3 is not last.",
        "2. 390 has two misplaced digits. 0 is not first and 3 is not last, so 3 and 0 could only "
        "be second. There is room for only one of them, so 9 is in.",
        "3. 043 has two correct digits, leaving room for only one other. "
        "9 is in, so 1, 2, 5, 6, 7 and 8 are out.",
        "4. 604 has two digits well placed. 6 is out, so 0 is second and 4 is last.",
        "5. 9 is in and only one place is still free, so 9 is first.",
        "",
        "The code is **904**.",
    ]


def test_a_supposition_has_a_line_for_each_inference_within_its_list_item():
    steps = walkthrough(HARD)
    assert numbered(steps, HARD.clues)[1].splitlines() == [
        "2. Suppose 0 is out.",
        "   6508 and 6748 differ only in 5, 0 against 7, 4.",
        "   6508 has one more correct, and 0 is out. So 5 is in.",
        "   2514 has only one correct: 5. So 2 and 1 are out.",
        "   But 0231 has two correct, and 0, 2 and 1 are out.",
        "   That is impossible, so 0 is in.",
    ]
    tenth = numbered([steps[1]] * 10, HARD.clues)[-1]
    assert tenth.startswith("10. Suppose 0 is out.\n    6508 and")


def test_nearly_every_line_of_a_supposition_fits_two_lines_of_a_phone():
    suppositions = (
        reasoning(step, puzzle.clues)
        for puzzle in puzzles(Tier.HARD, 120)
        for step in walkthrough(puzzle)
        if step.chain
    )
    lengths = [len(line) for words in suppositions for line in words.splitlines()]
    assert sum(length > 72 for length in lengths) < len(lengths) / 20


def test_a_conclusion_is_only_what_is_proved():
    assert [conclusion(step, EXAMPLE.clues) for step in walkthrough(EXAMPLE)[:3]] == [
        "1, 3, 9 and 6 are out.",
        "5 is second and 0 is third.",
        "2 is last and 7 is out.",
    ]
    assert conclusion(walkthrough(HARD)[1], HARD.clues) == "0 is in."


@pytest.mark.parametrize(
    ("crossed", "marked", "words"),
    [
        ("14", "", "You crossed off 4, but it is in the code."),
        ("", "47", "You marked 7 as in, but it is not in the code."),
    ],
)
def test_a_mistake_names_its_digit_only_at_the_second_stage(crossed, marked, words):
    step = next_hint(EXAMPLE, frozenset(crossed), [], frozenset(marked))
    assert where_to_look(step, EXAMPLE.clues) == "Check your notes. Something there is not right."
    assert reasoning(step, EXAMPLE.clues) == words


def test_a_stored_hint_that_reads_two_clues_still_has_words():
    step = step_from_json('["clash",[0],[[["not at","6",0],1]],[["out","6",-1]],[]]')
    assert reasoning(step, clues_of(("682", 1, 0), ("614", 0, 1))) == (
        "If 6 were in, 682 would put it first, but 614 also has it first, "
        "with nothing well placed. So 6 is out."
    )


@pytest.mark.parametrize("tier", Tier)
def test_walkthroughs_name_their_clues_and_digits_and_fit_a_message(tier):
    for puzzle in puzzles(tier, None if tier is Tier.EXPERT else 120):
        for step in walkthrough(puzzle):
            check_words(step, puzzle.clues)
        assert len(written(puzzle)) <= 3300


def test_an_expert_board_pasted_into_solve_is_explained_in_full():
    for puzzle in puzzles(Tier.EXPERT):
        answer = describe(solve_lock(read_lock(board.clue_rows(puzzle.clues))))
        assert f"the code is {puzzle.code}." in answer
        assert answer.endswith(numbered(walkthrough(puzzle), puzzle.clues)[-1])


def test_a_contradiction_may_rest_on_a_digit_that_is_placed_elsewhere():
    clues = clues_of(("123", 1, 0))
    placed = (Fact(AT, "2", 0), Fact(AT, "7", 1))
    end = Step(Rule.OWN_PLACE, (0,), tuple(map(Premise, placed)), ())
    step = Step(Rule.SUPPOSE, (0,), end.because[1:], (placed[0].opposite(),), (end,))
    assert "But 123 would put 2 second" in reasoning(step, clues)


def test_every_rule_has_words_in_any_lock():
    rng, seen = Random(3), set()
    for _ in range(400):
        repeats = rng.random() < 0.5
        clues = random_lock(rng, rng.choice((3, 3, 4, 4, 5)), 7, repeats)
        for step in solve_lock(clues, repeats).steps:
            check_words(step, clues)
            seen |= {step.rule, *(link.rule for link in step.chain)}
    assert seen == set(Rule) - {Rule.MISTAKE}
