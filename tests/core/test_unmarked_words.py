"""Reads the source for words that a player might see, and that no catalogue would hold."""

import ast
import re

import pytest

from tests.catalogues import ROOT, marked, sources

WORDS = re.compile(r"(?<![\w{.:/%-])(?:[A-Z][a-z]+\b|[a-z]{2,} [a-z]{2,})")
FOR_THE_OPERATOR = {"log", "Blocked", "ValueError", "Problem", "ThreadPoolExecutor"}
NOT_SHOWN = {"NewType", "TypeVar", "TypeVarTuple", "ParamSpec", "digest", "compile", "joinpath"}
IN_COMMANDS = {"describe"}  # which the catalogues take from the commands themselves
EXCUSED = "# English:"  # then the reason, on the line of the words or the one above
SHOWS_WORDS = {
    *("cogs", "text", "refusals", "picture", "drawing", "markdown", "pages"),
    *("reply", "screen", "languages"),
}
SCREENS = [
    path for path in sources() if SHOWS_WORDS & {*path.relative_to(ROOT).with_suffix("").parts}
]


def _passed_over(node):
    match node:
        case ast.Expr(value=ast.Constant()):  # a docstring
            return [node]
        case ast.Call(func=callee):
            names = {getattr(part, "id", getattr(part, "attr", "")) for part in ast.walk(callee)}
            if names & (FOR_THE_OPERATOR | NOT_SHOWN | IN_COMMANDS):
                return [node]
            texts, context = marked(node)
            return [each for each in (*texts, context) if isinstance(each, ast.Constant)]
        case ast.FunctionDef(returns=annotation) | ast.arg(annotation=annotation) if annotation:
            return [annotation]
    return []


def unmarked(source):
    tree, lines = ast.parse(source), source.splitlines()
    fine = {id(n) for node in ast.walk(tree) for top in _passed_over(node) for n in ast.walk(top)}
    return [
        node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in fine
        if WORDS.search(node.value) and EXCUSED not in "".join(lines[node.lineno - 2 : node.lineno])
    ]


@pytest.mark.parametrize("path", SCREENS, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_every_word_on_a_screen_is_marked(path):
    assert not unmarked(path.read_text("utf-8"))


def test_words_are_told_from_what_is_not():
    source = """
button("Play", "lock.play"), say("Hint"), say(f"Guess {n}"), f"{n} well placed", log.info("Ready")
"""
    assert sorted(unmarked(source)) == [" well placed", "Guess ", "Play"]
