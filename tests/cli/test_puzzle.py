import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.features.locks.rules.generator import daily_puzzle, hard_puzzle


def run(*args):
    return CliRunner().invoke(main, ["puzzle", *args], catch_exceptions=False)


def objects(*args):
    return [json.loads(line) for line in run(*args, "--json").stdout.splitlines()]


def test_json_is_one_object_a_line():
    puzzles = objects("--tier", "HARD", "--count", "3", "--seed", "any text é")
    assert len({puzzle["code"] for puzzle in puzzles}) == 3
    for puzzle in puzzles:
        assert list(puzzle) == ["tier", "code", "clues"]
        assert puzzle["tier"] == "hard"
        assert [list(clue) for clue in puzzle["clues"]] == [["guess", "placed", "misplaced"]] * 4


def test_a_seed_gives_the_same_output_in_any_process():
    command = [
        sys.executable,
        "-m",
        "bot",
        "puzzle",
        "--tier",
        "hard",
        "--count",
        "5",
        "--seed",
        "",
    ]
    outputs = {
        subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": n}) for n in "12"
    }
    assert len(outputs) == 1


def test_without_a_seed_each_run_differs():
    assert objects("--count", "3") != objects("--count", "3")


def test_with_a_date_the_seed_is_the_secret():
    puzzles = objects("--date", "2026-01-01", "--count", "4", "--seed", "s")
    assert [puzzle["tier"] for puzzle in puzzles] == ["easy", "medium", "medium", "easy"]
    assert [p["code"] for p in puzzles] == [daily_puzzle("s", day).code for day in (1, 2, 3, 4)]


def test_hard_gives_each_dates_second_lock():
    puzzles = objects("--date", "2026-01-01", "--hard", "--count", "4", "--seed", "s")
    assert [puzzle["tier"] for puzzle in puzzles] == ["hard", "expert", "expert", "hard"]
    assert [p["code"] for p in puzzles] == [hard_puzzle("s", day).code for day in (1, 2, 3, 4)]


def test_hard_follows_the_week_of_twists_unless_it_is_to_be_plain():
    week = ("--date", "2026-03-01", "--hard", "--count", "5", "--seed", "s")
    sunday, *twisted = objects(*week)
    assert [puzzle["twist"] for puzzle in twisted] == ["mixed", "rule", "liar", "repeats"]
    assert ["rules" in puzzle for puzzle in twisted] == [False, True, False, False]
    plain = objects(*week, "--plain")
    assert plain[0] == sunday
    assert all([*puzzle] == ["tier", "code", "clues"] for puzzle in plain)
    assert [puzzle["code"] for puzzle in plain] == ["9651", "8953", "9867", "1093", "9728"]


@pytest.mark.parametrize("twist", ["mixed", "rule", "liar", "repeats"])
def test_a_printed_twist_can_be_solved(twist):
    _, *rows, last = run("--twist", twist, "--seed", "s").stdout.splitlines()
    solved = CliRunner().invoke(main, ["solve", "--json"], input="\n".join(rows))
    assert json.loads(solved.stdout)["solutions"] == [last.removeprefix("Code: ")]


def test_a_printed_expert_lock_can_be_solved():
    title, *rows, last = run("--tier", "expert", "--seed", "s").stdout.splitlines()
    assert (title, len(rows)) == ("Crack the Code (expert)", 5)
    solved = CliRunner().invoke(main, ["solve", "--json"], input="\n".join(rows))
    assert json.loads(solved.stdout)["solutions"] == [last.removeprefix("Code: ")]


def test_a_date_without_a_seed_says_that_its_secret_is_random():
    first, second = (run("--date", "2026-03-01", "--count", "3") for _ in range(2))
    assert "random secret" in first.stderr
    assert first.stdout.startswith("Crack the Code #60, Sunday 1 March 2026 (easy)")
    assert first.stdout != second.stdout


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("--tier easy --date 2026-01-01", "not both"),
        ("--tier brutal", "'easy', 'medium', 'hard', 'expert'"),
        ("--twist liar --date 2026-01-01", "not both"),
        ("--twist liar --tier easy", "not both"),
        ("--plain", "Add --date and --hard"),
        ("--hard", "Add --date"),
        ("--hard --tier expert", "Add --date"),
        ("--date 2025-12-31", "2026-01-01"),
        ("--date 2026-02-30", "--date"),
        ("--date 9999-12-31 --count 2", "calendar ends"),
        ("--count 0", "--count"),
    ],
)
def test_bad_options_are_named(args, words):
    result = run(*args.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_a_chosen_code_picks_its_tier_or_twist_or_says_which_would_fit():
    first, second = objects("--code", "25-12", "--count", "2", "--seed", "s")
    assert (first["code"], first["twist"], second["code"]) == ("2512", "repeats", "2512")
    assert first["clues"] != second["clues"]
    refused = run("--code", "1234", "--tier", "easy")
    assert (refused.exit_code, "use --tier medium." in refused.stderr) == (2, True)


def test_a_booklet_has_a_page_for_each_lock_and_each_answer(tmp_path):
    file = tmp_path / "club.pdf"
    assert run(
        "--date", "2026-03-02", "--hard", "--count", "5", "--seed", "s", "--pdf", file
    ).stdout
    assert b"/Count 10\n" in file.read_bytes()
    lost = run("--pdf", tmp_path / "no such folder" / "club.pdf")
    assert (lost.exit_code, "No such file" in lost.stderr) == (1, True)
