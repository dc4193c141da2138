import ast
import re
from importlib.resources import files
from pathlib import Path
from string import Formatter

from hypothesis import given
from hypothesis import strategies as st

from bot.core.markdown import escape
from bot.features.matches.rules.state import Match, Move, MoveKind
from bot.features.matches.text.verdicts import CALLED_OFF
from tests.refusals import WORDS


def refusals_raised():
    for package in ("bot", "cogs"):
        for path in Path(str(files(package))).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Call) and ast.unparse(node.func) == "Refusal":
                    yield ast.unparse(node.args[0]), {keyword.arg for keyword in node.keywords}


def test_every_reason_has_words():
    for kind in {type(reason) for reason in WORDS}:
        assert set(kind) <= set(WORDS)


def test_every_refusal_gives_the_details_that_its_words_need():
    checked = 0
    for reason, details in refusals_raised():
        for kind, name in re.findall(r"(\w+)\.([A-Z_]+)\b", reason):
            wordings = [w for r, w in WORDS.items() if (type(r).__name__, r.name) == (kind, name)]
            needs = [{part[1] for part in Formatter().parse(w) if part[1]} for w in wordings]
            assert any(None in details or needed <= details for needed in needs), reason
            checked += 1
    assert checked > 60


def test_every_way_to_call_off_a_match_has_words():
    assert {a for a in MoveKind if Match(None, (Move(0, a, 0),)).called_off} == set(CALLED_OFF)


@given(st.text(st.sampled_from("*_~`|\\<>@#:[]()-\n\u202e a1"), max_size=60) | st.text())
def test_escaped_text_is_one_short_line_with_no_live_markup(text):
    escaped = escape(text)
    assert not re.search(r"[\\*_~`|<>#\[\]\n\u202e]|^-|@(?!\u200b)", re.sub(r"\\.", "x", escaped))
    assert len(re.sub(r"\\(.)", r"\1", escaped).replace("\u200b", "").strip("\u200e")) <= 32
