import json

import pytest
from click.testing import CliRunner

from bot.cli import main


def crack(*arguments):
    return CliRunner().invoke(main, ["crack", *arguments])


def games(*arguments):
    result = crack(*arguments, "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_shows_a_game():
    lines = crack("red", "blue", "red", "yellow").stdout.splitlines()
    assert lines[1] == "Secret: RBRY (1513)"
    assert lines[2] == "  1. RROY (1123)  2 well placed, 1 misplaced; 40 codes left"
    assert lines[-1] == f"Cracked in {len(lines) - 3} guesses."


def test_all_of_classic_as_json():
    played = games("--all")
    assert played[0].keys() == {"secret", "guesses"}
    assert len({game["secret"] for game in played}) == len(played) == 1296
    assert {game["guesses"][0] for game in played} == {"1123"}
    assert sum(len(game["guesses"]) for game in played) == 5626


def test_all_of_classic_as_a_table():
    assert crack("--all").stdout.endswith("5,626 guesses in all: mean 4.341, worst 5.\n")


@pytest.mark.parametrize(
    ("secret", "options"),
    [
        ("0472", "--variant bulls-and-cows"),
        ("88123", "--variant super --level MEDIUM"),
        ("918", "--pegs 3 --colours 9 --no-repeats --level easy"),
    ],
)
def test_other_variants(secret, options):
    (game,) = games(secret, *options.split())
    assert game["secret"] == game["guesses"][-1] == secret


@pytest.mark.parametrize("seed", ["7", "", "any text 🔴", "\udcff"])
def test_a_seed_fixes_the_secret_and_the_play(seed):
    first = games("--level", "easy", "--seed", seed)
    assert first == games("--level", "easy", "--seed", seed)
    assert first != games("--level", "easy", "--seed", seed + "x")


def test_easy_plays_on_past_the_limit_and_each_game_can_be_replayed():
    options = ["--level", "easy", "--seed", "1"]
    longest = max(games("--all", *options), key=lambda game: len(game["guesses"]))
    assert games(longest["secret"], *options) == [longest]
    assert crack(longest["secret"], *options).stdout.endswith("over the limit of 8.\n")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("RBR", "needs 4"),
        ("RBRW", "P purple"),
        ("RBRY --all", "not both"),
        ("--variant chess", "classic, super"),
        ("--pegs 70", "3 to 6"),
        ("--level expert", "easy"),
    ],
)
def test_mistakes_are_explained(arguments, words):
    result = crack(*arguments.split())
    assert (bool(result.exit_code), result.stdout) == (True, "")
    assert words in result.stderr
