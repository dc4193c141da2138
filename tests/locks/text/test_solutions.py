from itertools import product

import pytest
from msgspec.structs import replace

from bot.core.language import ENGLISH, LANGUAGES
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.text.board import still_playing
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.rules.solver import solve_lock
from bot.features.locks.rules.typed_lock.lines import LENGTHS, Line
from bot.features.locks.text import steps
from bot.features.locks.text.solutions import (
    describe,
    heading,
    name_ignored,
    rows_read,
    verdict,
    working,
)
from tests.locks.rules.samples import EXAMPLE, PUBLISHED, clues_of, read_lock
from tests.pseudo import english_in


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


def test_a_step_of_several_lines_hangs_under_its_number(monkeypatch):
    monkeypatch.setattr(steps, "reasoning", lambda *_: "Suppose.\nThen.")
    solution = solve_lock(EXAMPLE.clues)
    text = describe(replace(solution, steps=solution.steps[:1] * 10))
    assert "\n1. Suppose.\n   Then.\n2. Suppose." in text
    assert text.endswith("\n10. Suppose.\n    Then.")


def test_ignored_lines_are_quoted_as_text():
    ignored = name_ignored([Line(5, "**sum** 9 @everyone")], ENGLISH)
    assert ignored.endswith("\nLine 5: “\\*\\*sum\\*\\* 9 @\u200beveryone”")


def test_ignored_lines_past_their_room_are_named_by_number():
    ignored = name_ignored([Line(n, "*" * 99) for n in range(1, 41)], ENGLISH)
    assert "Line 4: " in ignored
    assert ignored.endswith("… and more, on lines 5 to 40.")


@pytest.mark.parametrize("say", LANGUAGES.values(), ids=LANGUAGES)
def test_every_row_as_read_can_be_read_again(say):
    solution = solve_lock(EXAMPLE.clues)
    for length, (placed, misplaced) in product(LENGTHS, product(range(7), repeat=2)):
        if placed + misplaced <= length:
            clues = (Clue("902716"[:length], placed, misplaced), Clue("113458"[:length], 0, 1))
            rows = rows_read(replace(solution, clues=clues), say).partition("\n")[2]
            assert read_lock(rows) == clues


def test_no_answer_has_english_in_another_language(greek):
    ignored = tuple(Line(n, "*" * 99) for n in range(1, 41))
    for solution in (
        solve_lock(EXAMPLE.clues, ignored=ignored),
        solve_lock(clues_of(*PUBLISHED[4]["rows"])),
        solve_lock(clues_of(("1234", 0, 0))),
        solve_lock(clues_of(("1234", 0, 0)), repeats=True),
        solve_lock(clues_of(("123", 0, 0), ("321", 1, 0))),
    ):
        parts = [part(solution, greek) for part in (heading, rows_read, verdict)]
        parts += [name_ignored(solution.ignored, greek), *working(solution, greek)]
        assert not english_in(" ".join(parts))
    for kind in (DatedLock.DAILY, DatedLock.HARD):
        assert not any(english_in(still_playing(day, 9, kind, say=greek)) for day in (7, 8, 9))
