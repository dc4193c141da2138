import pytest

from bot.render.lock.solutions import describe
from bot.rules.lock.solver import solve_lock
from tests.rules.lock.samples import EXAMPLE, PUBLISHED, clues_of


def test_shows_the_rows_as_read_then_the_code_then_the_steps():
    rows, answer, steps = describe(solve_lock(EXAMPLE.clues)).split("\n\n")
    assert rows.splitlines()[1:3] == ["1396  Nothing is correct", "3972  1 correct and well placed"]
    assert answer == "With all digits different, the code is 4502."
    assert steps.startswith("1. Nothing in 1396")


def test_says_when_it_took_repeats():
    text = describe(solve_lock(clues_of(*PUBLISHED[4]["rows"])))
    assert "No code with all digits different fits. With digits allowed to repeat" in text
    assert "the code is 007." in text


def test_lists_several_solutions():
    text = describe(solve_lock(clues_of(*PUBLISHED[-1]["rows"])))
    assert text.endswith("2 codes fit:\n\n12437, 42617")


def test_counts_the_solutions_that_it_leaves_out():
    text = describe(solve_lock(clues_of(("1234", 0, 0))))
    assert "360 codes fit" in text
    assert text.endswith("and 260 more codes.")


def test_names_only_the_clues_that_clash():
    text = describe(solve_lock(clues_of(("123", 0, 0), ("789", 0, 1), ("321", 1, 0))))
    assert text.endswith("The clues 123 and 321 clash: they cannot all be true.")


@pytest.mark.parametrize("limit", [250, 400, 550])
def test_drops_whole_steps_to_fit(limit):
    text = describe(solve_lock(EXAMPLE.clues), limit)
    assert len(text) <= limit
    assert "the code is 4502" in text
    assert text.endswith(("more steps.", "more step."))
