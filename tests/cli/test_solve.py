import json
import re

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.locks.rules.samples import CASES, PUBLISHED

LOCK = """Crack the code\r
682 – one number is correct and well placed\r
614 – one is right but wrongly placed\r
206 – two are right but wrongly placed\r
738 – nothing is correct\r
780 – one is right but wrongly placed\r
"""


def run(*args, text=None):
    return CliRunner().invoke(main, args, input=text, catch_exceptions=False)


def solved(*args, text=None):
    result = run("solve", "--json", *args, text=text)
    assert result.exit_code == 0
    [line] = result.stdout.splitlines()
    return json.loads(line)


@pytest.mark.parametrize("lock", PUBLISHED, ids=lambda lock: lock["rows"][0][0])
@pytest.mark.parametrize(
    ("flag", "key"), [("--no-repeats", "solutions_distinct"), ("--repeats", "solutions_repeats")]
)
def test_published_locks(lock, flag, key):
    answer = solved(flag, text="\n".join(" ".join(map(str, row)) for row in lock["rows"]))
    assert list(answer) == ["solutions", "steps"]
    assert answer["solutions"] == lock[key]
    assert bool(answer["steps"]) == (len(lock[key]) == 1)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_reads_a_file_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "lock.txt"
    path.write_bytes(LOCK.encode(encoding))
    assert solved(str(path))["solutions"] == ["042"]


def test_reads_text_saved_from_a_colour_terminal():
    assert solved(text=LOCK.replace("682", "\x1b[1;32m682\x1b[0m"))["solutions"] == ["042"]


def test_names_what_it_ignored():
    text = LOCK + "The digits add up to 9 *\a"
    assert solved(text=text)["ignored"] == [
        {"line": 1, "text": "Crack the code"},
        {"line": 7, "text": "The digits add up to 9 *\a"},
    ]
    assert "\nLine 7: “The digits add up to 9 *”\n" in run("solve", text=text).stdout


def test_json_lists_every_solution():
    assert len(solved("--repeats", text="1234 0 0")["solutions"]) == 6**4


def test_json_explains_no_solution_on_stderr():
    result = run("solve", "--json", text="123 0 0\n321 1 0")
    assert (result.exit_code, result.stdout) == (0, '{"solutions": [], "steps": []}\n')
    assert "123 and 321 clash" in result.stderr


def test_solves_what_the_puzzle_command_prints():
    printed = run("puzzle", "--date", "2026-01-02", "--seed", "s").stdout
    assert f"the code is {printed.split()[-1]}." in run("solve", text=printed).stdout


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("682 1 0\n614 so-so", "line 2, “614 so-so”"),
        ("", "no clues"),
        ("x" * 100_000, "4,000 characters"),
        ("🔒" * 5000, "4,000 characters"),
        (bytes(range(256)), "Error"),
    ],
    ids=["unclear", "empty", "long", "wide", "binary"],
)
def test_bad_input_gets_one_line(text, words):
    result = run("solve", text=text)
    assert (result.exit_code, result.stdout) == (1, "")
    assert words in result.stderr
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_locks_as_pages_print_them(case):
    text = case["text"]
    if "asks" in case:
        assert "“460 0 1”" in run("solve", text=text).stderr
        text = re.sub("460 .*", "460 0 1", text)
    assert solved(text=text)["solutions"] == case["solutions"]


def test_every_unclear_line_is_named_with_how_to_write_it():
    result = run("solve", "--json", text="Коровы Быки\n682 1 0\n614 одна\a\n738 ни одной")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "line 1, “Коровы Быки”; line 3, “614 одна”; line 4, “738 ни одной”" in result.stderr
    assert "“614 0 1” for 0 well placed and 1 misplaced" in result.stderr
    assert "delete line 1" in result.stderr


def test_a_missing_file_is_named(tmp_path):
    result = run("solve", str(tmp_path / "absent.txt"))
    assert result.exit_code == 2
    assert "absent.txt" in result.stderr
