import re
from functools import cache
from random import Random

import pytest

from bot.core.language import ENGLISH, LANGUAGES
from bot.core.scoring import score
from bot.features.locks.rules.attempt import fresh
from bot.features.locks.rules.hints import next_hint, step_from_json, walkthrough
from bot.features.locks.rules.notes import AT, Fact, Premise
from bot.features.locks.rules.puzzle import Puzzle, Tier
from bot.features.locks.rules.solver import solve_lock
from bot.features.locks.rules.steps import Rule, Step
from bot.features.locks.text import board, digits, facts
from bot.features.locks.text import templates as t
from bot.features.locks.text.arguments import reasons
from bot.features.locks.text.clauses import Clause, composed
from bot.features.locks.text.compounds import COMPOUNDS, TERSE
from bot.features.locks.text.solutions import describe
from bot.features.locks.text.steps import conclusion, numbered, reasoning, where_to_look
from tests.locks.rules.samples import EXAMPLE, clues_of, noted, puzzles, random_lock, read_lock
from tests.pseudo import english_in

BROKEN = re.compile(r"  | [,.;)]|[,;(]\.|\(\)|[{}]|None|candidate")
EASY = Puzzle(Tier.EASY, "904", clues_of(("390", 0, 2), ("043", 0, 2), ("604", 2, 0)))
HARD = Puzzle(
    Tier.HARD, "2908", clues_of(("6508", 2, 0), ("6748", 1, 0), ("0231", 0, 2), ("2514", 1, 0))
)


def written(puzzle):
    attempt = fresh(1, puzzle, "daily", 0)
    return board.walkthrough(attempt, walkthrough(puzzle), ENGLISH)


def check_words(step, clues):
    pointer, words = where_to_look(step, clues, ENGLISH), reasoning(step, clues, ENGLISH)
    assert not BROKEN.search(pointer + words), words
    assert not re.search(r"\d\. \d", f"{pointer}\n{words}"), words  # it would read as a decimal
    assert not re.search(r"\d (?:is|are) (?:in|out|not|first|second|third|last)\b", pointer)
    assert all(clues[row].guess in words for row in step.cited_clues), words
    assert all(re.search(rf"\b{fact.digit}\b", words) for fact in step.facts), words
    assert set(re.findall(r"\d+", conclusion(step, clues, ENGLISH))) == {
        fact.digit for fact in step.facts
    }


def test_the_worked_example():
    assert [reasoning(step, EXAMPLE.clues, ENGLISH) for step in walkthrough(EXAMPLE)] == [
        "Nothing in 1396 is correct, so 1, 3, 9 and 6 are out.",
        "1503 has two digits well placed. 1 and 3 are out, so 5 is second and 0 is third.",
        "3972 has one digit well placed. 3 and 9 are out, and 7 cannot be third, because 0 is "
        "there. So 2 is last and 7 is out.",
        "1754 has two correct digits. 1 and 7 are out, which leaves 5 and 4, so 4 is in.",
        "4 is in and only one place is still free, so 4 is first.",
    ]


def test_an_easy_walkthrough_reads_one_clue_a_step_and_ends_with_the_code():
    assert written(EASY).splitlines() == [
        "1. 043 has nothing well placed. So 0 is not first and 3 is not last.",
        "2. 390 has two misplaced digits. 0 is not first and 3 is not last. To be misplaced, "
        "3 and 0 would have to be second. There is room for only one of them, so 9 is in.",
        "3. 043 has two correct digits. That leaves room for only one digit that is not in that "
        "clue. 9 is in, so 1, 2, 5, 6, 7 and 8 are out.",
        "4. 604 has two digits well placed. 6 is out, so 0 is second and 4 is last.",
        "5. 9 is in and only one place is still free, so 9 is first.",
        "",
        "The code is **904**.",
    ]


def test_a_supposition_has_a_line_for_each_inference_within_its_list_item():
    steps = walkthrough(HARD)
    assert numbered(steps, HARD.clues, ENGLISH)[1].splitlines() == [
        "2. Suppose 0 is out.",
        "   6508 has one more correct digit than 6748.",
        "   Shared digits count for both, so compare the 5 and 0 with the 7 and 4.",
        "   Also, 0 is out. So 5 is in.",
        "   2514 has only one correct: 5. So 2 and 1 are out.",
        "   0231 has two correct digits. But 0, 2 and 1 are out.",
        "   That is impossible, so 0 is in.",
    ]
    tenth = numbered([steps[1]] * 10, HARD.clues, ENGLISH)[-1]
    assert tenth.startswith("10. Suppose 0 is out.\n    6508 has")


@pytest.mark.slow
def test_nearly_every_line_of_a_supposition_fits_two_lines_of_a_phone():
    suppositions = (
        reasoning(step, puzzle.clues, ENGLISH)
        for puzzle in puzzles(Tier.HARD, 120)
        for step in walkthrough(puzzle)
        if step.chain
    )
    lengths = [len(line) for words in suppositions for line in words.splitlines()]
    assert sum(length > 72 for length in lengths) < len(lengths) / 20


def test_a_conclusion_is_only_what_is_proved():
    assert [conclusion(step, EXAMPLE.clues, ENGLISH) for step in walkthrough(EXAMPLE)[:3]] == [
        "1, 3, 9 and 6 are out.",
        "5 is second and 0 is third.",
        "2 is last and 7 is out.",
    ]
    assert conclusion(walkthrough(HARD)[1], HARD.clues, ENGLISH) == "0 is in."


@pytest.mark.parametrize(
    ("crossed", "marked", "words"),
    [
        ("14", "", "You crossed off 4, but it is in the code."),
        ("", "47", "You marked 7 as in, but it is not in the code."),
    ],
)
def test_a_mistake_names_its_digit_only_at_the_second_stage(crossed, marked, words):
    step = next_hint(EXAMPLE, noted(crossed, marked), [])
    assert (
        where_to_look(step, EXAMPLE.clues, ENGLISH)
        == "Check your notes. Something there is not right."
    )
    assert reasoning(step, EXAMPLE.clues, ENGLISH) == words


def test_a_stored_hint_that_reads_two_clues_still_has_words():
    step = step_from_json('["clash",[0],[[["not at","6",0],1]],[["out","6",-1]],[]]')
    assert reasoning(step, clues_of(("682", 1, 0), ("614", 0, 1)), ENGLISH) == (
        "If 6 were in, 682 would put it first, but 614 also has it there, "
        "with nothing well placed. So 6 is out."
    )


@pytest.mark.parametrize("tier", Tier)
@pytest.mark.slow
def test_walkthroughs_name_their_clues_and_digits_and_fit_a_message(tier):
    for puzzle in puzzles(tier, None if tier is Tier.EXPERT else 120):
        for step in walkthrough(puzzle):
            check_words(step, puzzle.clues)
        assert len(written(puzzle)) <= 3300


def test_an_expert_board_pasted_into_solve_is_explained_in_full():
    for puzzle in puzzles(Tier.EXPERT):
        answer = describe(solve_lock(read_lock(digits.clue_rows(puzzle.clues, say=ENGLISH))))
        assert f"the code is {puzzle.code}." in answer
        assert answer.endswith(numbered(walkthrough(puzzle), puzzle.clues, ENGLISH)[-1])


def test_a_contradiction_may_rest_on_a_digit_that_is_placed_elsewhere():
    clues = clues_of(("123", 1, 0))
    placed = (Fact(AT, "2", 0), Fact(AT, "7", 1))
    end = Step(Rule.OWN_PLACE, (0,), tuple(map(Premise, placed)), ())
    step = Step(Rule.SUPPOSE, (0,), end.because[1:], (placed[0].opposite(),), (end,))
    assert "123 would put it second, but it cannot go there.\nThat is imp" in reasoning(
        step, clues, ENGLISH
    )


@cache
def steps_of_any_lock():
    """Each with its lock's clues and codes."""
    rng, found = Random(3), []
    for _ in range(400):
        repeats = rng.random() < 0.5
        clues = random_lock(rng, rng.choice((3, 3, 4, 4, 5)), 7, repeats)
        solution = solve_lock(clues, repeats)
        found += [(step, clues, solution.solutions) for step in solution.steps]
    return found


def test_every_rule_has_words_in_any_lock():
    seen = set()
    for step, clues, _ in steps_of_any_lock():
        check_words(step, clues)
        seen |= {step.rule, *(link.rule for link in step.chain)}
    of_twists = {Rule.SUM, Rule.PARTNER, Rule.GREATER, Rule.CONFLICT, Rule.LIAR}
    assert seen == set(Rule) - {Rule.MISTAKE, *of_twists}


def test_no_hint_has_english_in_another_language(greek):
    mistakes = [
        next_hint(EXAMPLE, noted(out, marked), []) for out, marked in (("4", ""), ("", "7"))
    ]
    steps = [*steps_of_any_lock(), *((step, EXAMPLE.clues, ()) for step in mistakes)]
    for step, clues, _ in steps:
        for tell in (where_to_look, reasoning, conclusion):
            words = tell(step, clues, greek)
            assert not english_in(words), words
            assert re.findall(r"\d+", words) == re.findall(r"\d+", tell(step, clues, ENGLISH))


def direct_arguments():
    for step, clues, codes in steps_of_any_lock():
        if step.rule not in (Rule.SUPPOSE, Rule.TRIAL):
            yield reasons(step, clues) + facts.consequences(step.facts), clues, codes


def test_what_a_clause_says_of_the_code_is_true():
    truths = {
        (t.ALL_NEEDED,): lambda c, code: set(c.digits) <= set(code),
        (t.IS_IN, t.SO_IN, t.IN_AS_WELL, t.IN_WITH_ONE_FREE, t.IN_BUT_TAKEN, t.COUNT_TWICE): (
            lambda c, code: set(c.digits) <= set(code)
        ),
        (t.IS_OUT, t.SO_OUT, t.OUT_LEAVING, t.NOWHERE, t.IF_IN_BARRED): (
            lambda c, code: not set(c.digits) & set(code)
        ),
        (t.IS_AT, t.SO_AT): lambda c, code: code[c.places[0]] == c.digits[0],
        (t.IS_NOT_AT, t.SO_NOT_AT, t.IN_BUT_NOT_AT, t.BARRED_AS_MISPLACED, t.BARRED_AS_PLACED): (
            lambda c, code: all(code[at] not in c.digits for at in c.places)
        ),
        (t.BLOCKED, t.IF_IN_TAKEN): lambda c, code: all(code[at] in c.others for at in c.places),
        (t.IN_BUT_NOT_OTHERS,): lambda c, code: set(c.digits + c.others) & set(code) == {*c.digits},
        (t.HAS_PLACED, t.HAS_ONLY_PLACED, t.HAS_ONLY_CORRECT_PLACED, t.NOTHING_PLACED): (
            lambda c, code: score(code, c.clues[0])[0] == c.amount
        ),
        (t.HAS_CORRECT, t.HAS_ONLY_CORRECT, t.HAS_MISPLACED, t.BETWEEN_THEM, t.MISS): (
            lambda c, code: sum(sum(score(code, guess)) for guess in c.clues) == c.amount
        ),
    }
    holds = {shape: truth for shapes, truth in truths.items() for shape in shapes}
    for clauses, _, [code] in direct_arguments():
        for clause in (each for each in clauses if each.template in holds):
            assert holds[clause.template](clause, code), (clause, code)


@pytest.mark.parametrize("compounds", [COMPOUNDS, TERSE], ids=["full", "terse"])
def test_a_compound_names_all_that_its_clauses_do(compounds):
    def named(sentences):
        return set(re.findall(r"\d+|first|second|third|fourth|last|two|three", " ".join(sentences)))

    for clauses, clues, _ in direct_arguments():
        apart, together = (
            composed(clauses, table, len(clues[0].guess), ENGLISH) for table in ({}, compounds)
        )
        assert named(together) <= named(apart)
        assert compounds is TERSE or named(together) == named(apart)


@pytest.mark.parametrize(
    ("code", "places", "words"),
    [
        ("en", [0, 1, 3], "5 is not first, second or last."),
        ("de", [0], "Die 5 steht nicht an erster Stelle."),
        ("de", [0, 1, 3], "Die 5 steht weder an erster, zweiter noch an letzter Stelle."),
        ("ja", [0], "5は1番目には入りません。"),
        ("ja", [0, 1, 3], "5は1番目にも2番目にも最後にも入りません。"),
    ],
)
def test_each_language_denies_a_list_in_its_own_way(code, places, words):
    assert composed([Clause(t.IS_NOT_AT, "5", places)], {}, 4, LANGUAGES[code]) == [words]


def test_a_japanese_list_has_no_comma_to_mistake_for_a_clauses():
    assert [LANGUAGES["ja"].listed(digits) for digits in ("1", "16", "163")] == [
        "1",
        "1と6",
        "1・6・3",
    ]
