"""Locks as pages, stories, tables and boards print them. The pastes are model-written."""

import pytest

from bot.features.locks.rules.typed_lock.lines import BadLock
from bot.features.locks.rules.typed_lock.reader import read_paste
from tests.locks.rules.samples import clues_of, read_lock
from tests.locks.rules.test_typed_lock import CLUES, WORDS, laid_out, refusal_of
from tests.refusals import explain

LAYOUTS = {
    "labels": [
        "Formula{n}: {g} {w}", "Hint{n}; ({a}, {b}, {c}) {w}", "Statement {n} - {g}: {w}",
        "[12:0{n}] Sam: {g} {w}", "Key{n} = {g} ; {w}", "Code: {g}\nHint: {w}",
        "Condition {n}\n{g}\n{w}", "<li>{g} - {w}</li>",
    ],
    "stories": [
        "I tried {g}. {w}.", "When I entered {g}, {w}.", "{w} in '{g}'.", "{a}, {b} and {c}: {w}",
    ],
    "verdict above": ["{w}\n{a} {b} {c}", "{n}. {w}:\n\n{g}", "{w}\n{a}\n{b}\n{c}"],
    "cells": ["{a}\n{b}\n{c}\n{w}", "{n}.\n{a}\n\n{b}\n\n{c}\n{w}", "{g}\n{p}\n{m}"],
    "boards": [
        "`{a}` ~~`{b}`~~ `{c}` {w}", "**{a}** ~~{b}~~ __{c}__ · {w}", "{a} ❌{b} {c}✅ {w}",
        "`{a} {b} {c}` {w}", "{a} [{b}] {c} {w}", "{a}️⃣ ~~{b}️⃣~~ {c}️⃣ {w}", "{a}~~{b}~~{c} {w}",
    ],
}  # fmt: skip
PROSE = [
    "Below are 3 hints for the right combination:",
    "Your task is to guess the correct three digit code.",
    "Rule: the 3 digits in the code all differ.",
    "The digits add up to 9",
    "5 clues, one code",
    "No digit in the code repeats.",
    "Only one code is correct.",
    "Put all three digits in the right order to win",
    "Each hint says how many digits are right and whether they are in the right place.",
    "The correct answer is 042.",
    "Posted in 2019",
]


def ignored(text):
    return [(line.number, line.typed) for line in read_paste(text).ignored]


@pytest.mark.parametrize("layout", [layout for kind in LAYOUTS.values() for layout in kind])
def test_layouts(layout):
    assert read_lock(laid_out(layout)) == CLUES


@pytest.mark.parametrize(
    ("layout", "gap"),
    [
        ("{w} in '{g}'", ", and "),
        ("I tried {g}. {w}", ". "),
        ("{g} showed that {w}", ", and then "),
        ("Formula{n}: {g} {w}", " "),
        ("**Clue {n}: Code {a} {b} {c} :**{w}.", ""),
    ],
)
def test_a_whole_lock_in_one_paragraph(layout, gap):
    assert (
        read_lock(f"My locker has a 3-digit code. {laid_out(layout, gap)}. What opens it?") == CLUES
    )


@pytest.mark.parametrize(
    "text",
    [
        "1) 682 one placed right 2) 014 one correct placed wrongly 3) 738 none",
        "(1) 682 one well placed. (2) 014 0 1. (3) 738 none",
        "1.682 1 0. 2.014 one misplaced. 3.738 0 0",
        "[6][8][2] 1-0\n[0][1][4] 0-1\n[7][3][8] 0-0",
    ],
)
def test_counts_are_told_from_bullets_and_digits(text):
    assert read_lock(text) == CLUES


def test_digits_inside_their_verdict():
    text = "One number out of 6 8 2 is well placed, one of 014 is misplaced. None of 738 is right."
    assert read_lock(text) == CLUES


@pytest.mark.parametrize("layout", ["614 {}\n738 nothing", "{}\n614\nNothing\n738"])
@pytest.mark.parametrize(
    ("verdict", "counts"),
    [
        ("two digits are right and in their Place", (2, 0)),
        ("one digit is right but in the wrong spot", (0, 1)),
        ("one is well placed and another is misplaced", (1, 1)),
        ("two are correct but only one is well placed", (1, 1)),
    ],
)
def test_a_verdict_may_wrap_after_any_word(layout, verdict, counts):
    words = verdict.split()
    for cut in range(1, len(words)):
        wrapped = f"{' '.join(words[:cut])}\n{' '.join(words[cut:])}"
        assert read_lock(layout.format(wrapped)) == clues_of(("614", *counts), ("738", 0, 0))


@pytest.mark.parametrize("layout", ["{g} {w}", "{g}\n{w}", "{w}\n{g}"])
@pytest.mark.parametrize("prose", PROSE)
def test_prose_is_passed_over_and_named(prose, layout):
    text = f"{prose}\n{laid_out(layout)}\n\n{prose}"
    assert read_lock(text) == CLUES
    assert ignored(text) == [(1, prose), (text.count("\n") + 1, prose)]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("682 one is well placed. The digits add up to 9.", [(1, "The digits add up to 9.")]),
        ("The digits add up to 9: 682 1 0", [(1, "the digits add up to 9")]),
        ("682 1 0\nAdvertisement\n014 0 1", [(2, "Advertisement")]),
        ("-----\nClue 1\n682 1 0\n\nHint 2: 014 0 1", []),
    ],
)
def test_what_is_named_is_what_was_not_used(text, named):
    assert ignored(text) == named


def test_a_whole_board_reads_with_its_hints_and_tries():
    below = [
        "💡 Nothing in 738 is correct, so cross off 7, 3 and 8.",
        "It contradicts clue 682, which would score 2 well placed.",
        "-# 2 tries so far: 123, 567",
        "-# ⏱️ Started <t:1772456400:R>",
    ]
    text = "\n".join(["### 🔒 Crack the Code #359", laid_out("`{a}` `{b}` `{c}` {w}"), *below])
    assert read_lock(text) == CLUES
    assert [number for number, _ in ignored(text)] == [1, 5, 6, 7, 8]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"{WORDS[0]}\n682\n{WORDS[1]}\n014\n{WORDS[2]}", 5),
        (f"682\n{WORDS[0]}\n014\n738\n{WORDS[2]}", 3),
        (f"Code 183: zilch\nCode 682: {WORDS[0]}", 1),
        (f"Code 682: {WORDS[0]}\nCode 183: zilch", 2),
        (f"I first tried to open it with 183 and got zilch.\nAnd then I tried 682: {WORDS[0]}", 1),
        ("682 one is correct\nPut the digits in the right order", 1),
        ("682 one is well placed\nplus a stray", 1),
        ("682 one is well placed. Another is lurking.", 1),
        ("682 1 0\nThe 6 is in the right place", 2),
        ("682 1 0\nStart with 682, as it helps.\n014 0 1", 2),
        ("Two of 682 are wrong", 1),
        ("682 1✅ 2❌", 1),
        ("6 ❌ 2 1 correct and well placed\n7 3 8 Nothing is correct", 1),
        ("682 un numero giusto, al posto giusto", 1),
    ],
)
def test_what_could_be_a_clue_is_never_passed_over(text, line):
    assert refusal_of(text).details["line"] == line


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (laid_out("{a} ❌ {b} {c} {w}"), BadLock.HIDDEN_DIGITS),
        (laid_out("{n}\n{a}\n{b}\n{c}\n{w}"), BadLock.NUMBERED_ROWS),
        (laid_out("| {n} | {a} | {b} | {c} | {w} |"), BadLock.NUMBERED_ROWS),
    ],
)
def test_rows_that_may_each_be_a_digit_out(text, reason):
    refusal = refusal_of(text)
    assert refusal.reason is reason
    assert explain(refusal).startswith("Line 1, ")


@pytest.mark.parametrize(
    "byline",
    [
        "Posted on 12 March 2023 · 456 comments", "1,234 views | 56 likes | 789 shares",
        "Asked 3 years ago. Viewed 512 times", "12 comments", "2.5k upvotes, 120 replies",
        "By Sam • 5 min read • 208 followers",
    ],
)  # fmt: skip
@pytest.mark.parametrize("layout", ["{g} {p} {m}", "{g}\n{w}", "{w}\n{g}"])
def test_a_pages_own_figures_are_no_clues(byline, layout):
    text = f"{byline}\n{laid_out(layout)}\n{byline}"
    assert read_lock(text) == CLUES
    assert {number for number, _ in ignored(text)} == {1, text.count("\n") + 1}


@pytest.mark.parametrize(
    "row", ["456 shares a digit with the code", "456 replies: zilch", "12 March 2023 · 456 zilch"]
)
def test_a_clue_that_sounds_like_a_byline_is_not_passed_over(row):
    assert refusal_of(f"{row}\n682 1 0\n014 0 1").details["line"] == 1


@pytest.mark.parametrize(
    "verdict",
    [
        "não tem algarismos em comum", "nenhum algarismo em comum com a senha",
        "no tiene cifras en común", "aucun chiffre en commun avec le code",
        "keine Ziffer gemeinsam", "has no digits in common with the code", "nothing in common",
    ],
)  # fmt: skip
def test_digits_in_common_are_correct_ones(verdict):
    assert read_lock(f"682 1 0\n014 0 1\n738 {verdict}") == CLUES


def test_a_digit_in_common_must_still_say_where():
    assert read_lock("014 tem um algarismo em comum, mas na posição errada") == CLUES[1:2]
    for verdict in ("tem um algarismo em comum", "one digit in common", "no place in common"):
        assert refusal_of(f"682 1 0\n014 {verdict}").details["line"] == 2


@pytest.mark.parametrize("layout", ["{g}\n{w}", "{w}\n{g}", "Clue {n}\n{a} {b} {c}\n\n{w}"])
@pytest.mark.parametrize("title", ["", "Crack the code\n"])
@pytest.mark.parametrize("position", range(3))
@pytest.mark.parametrize(
    "verdict",
    [
        "banana", "one is correct", "at least one is well placed", "four are misplaced",
        "Eine Ziffer ist vielleicht richtig", "одна цифра верна, но стоит не на своём месте",
    ],
)  # fmt: skip
def test_a_verdict_on_its_own_line_takes_its_own_blame(layout, title, position, verdict):
    text = title + laid_out(layout).replace(WORDS[position], verdict)
    refusal = refusal_of(text)
    line = text.splitlines().index(verdict) + 1
    assert (refusal.details["line"], refusal.details["row"]) == (line, verdict)
    assert verdict in explain(refusal)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("My favourite\n614\n738 0 0", 2),
        ("682 1 0\n614\nCan you crack it", 2),
        ("682 1 0\n614 banana\nAdvertisement\n738 0 0", 2),
    ],
)
def test_prose_is_not_blamed_for_digits_that_have_no_verdict(text, line):
    assert refusal_of(text).details["line"] == line


def test_words_beside_a_number_that_is_no_guess_are_named_as_passed_over():
    text = "682 1 0\n014 0 1\n738 0 0\nRoom 1408\nthe digits add up to 9"
    assert ignored(text) == [(4, "Room 1408"), (5, "the digits add up to 9")]


def test_an_english_byline_is_passed_over_above_clues_in_another_language():
    byline = "Posted on 12 March 2023 · 456 comments"
    text = f"{byline}\n682 1 0\n014 0 1\n738 não tem algarismos em comum"
    assert (read_lock(text), ignored(text)) == (CLUES, [(1, byline)])
