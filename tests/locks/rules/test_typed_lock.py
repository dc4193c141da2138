from random import Random

import pytest

from bot.core.refusal import Refusal
from bot.features.locks.rules.typed_lock.lines import BadLock
from tests.locks.rules.samples import clues_of, read_lock
from tests.refusals import explain

CLUES = clues_of(("682", 1, 0), ("014", 0, 1), ("738", 0, 0))
WORDS = ("One number is correct and well placed", "1 correct but misplaced", "Nothing is correct")
LAYOUTS = [
    "{g} {p} {m}", "{g},{p},{m}", "{g}\t{p}\t{m}", '"{g}";"{p}";"{m}"', "| {g} | {p} | {m} |",
    "{a} {b} {c} {p} {m}", "{a},{b},{c},{p},{m}", "{a} {b} {c}: {p} {m}", "{n}. {g} {p} {m}",
    "{n},{g},{p},{m}", '["{g}", {p}, {m}],', "{g}: {w}", "{g} - {w}.", "{g} → {w}",
    "{g} -> {w}", "{g} ({w})", "{a} {b} {c} {w}", "{a}-{b}-{c} – {w}",
    "{a} - {b} - {c} - {w}", "[{a}][{b}][{c}] {w}", "({a})({b})({c}) {w}",
    "{a}, {b}, {c}: {w}", "{a}️⃣{b}️⃣{c}️⃣ {w}", "{a}️⃣ {b}️⃣ {c}️⃣ {w}", "{n}. {g} {w}",
    "{n}) {a} {b} {c} {w}", "({n}) {g} {w}", "{n}️⃣ {g} {w}", "#{n} {g} {w}",
    "Clue {n}: {g} {w}", "Hint #{n} - {a} {b} {c} - {w}", "Clue {n}\n{g}\n{w}\n",
    "b) {g} {w}", "- **{g}** — _{w}_", "• `{g}` {w}", "🔒 {g} {w}", "{g}\n{w}",
    "{a} {b} {c}\n\n{w}\n", "{g}:\n{p} {m}", "{w}: {g}", "{n}. {w} - {a} {b} {c}",
    "In {g}, {w}", "Guess {g}: {w}", "{n}.{g} {w}", "{a}\t{b}\t{c}\t{w}",
    "| {a} | {b} | {c} | {w} |", "{a}  {b}  {c}   {w}", "{a}.{b}.{c} {w}",
]  # fmt: skip


def laid_out(layout, gap="\n"):
    return gap.join(
        layout.format(
            n=n, g=clue.guess, p=clue.placed, m=clue.misplaced, w=words,
            **dict(zip("abc", clue.guess, strict=True)),
        )
        for n, (clue, words) in enumerate(zip(CLUES, WORDS, strict=True), 1)
    )  # fmt: skip


def refusal_of(text):
    with pytest.raises(Refusal) as caught:
        read_lock(text)
    return caught.value


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout):
    assert read_lock(laid_out(layout)) == CLUES
    assert read_lock("\ufeff" + laid_out(layout, "\r\n\r\n").upper()) == CLUES


@pytest.mark.parametrize("gap", [" ", "; ", ", ", " / ", ". "])
@pytest.mark.parametrize(
    "layout",
    ["{g} {p} {m}", "{g}: {w}", "{n}. {g} {w}", "Clue {n}: {g} {w}", "[{a}][{b}][{c}] {w}"],
)
def test_several_clues_on_one_line(layout, gap):
    assert read_lock(laid_out(layout, gap)) == CLUES


@pytest.mark.parametrize(
    "title",
    [
        "CRACK THE CODE", "A numeric lock has a 3 digit key", "3-digit lock", "Hints:",
        "Puzzle 123", "Can you find the correct 3 digit code?", "99% of people fail!",
        "100% will fail", "-----", "Crack the Code #359, Friday 25 December 2026 (medium)",
        "2026-01-05", "Riddle no. 1586", "guess,placed,misplaced",
        "Guess | Right place | Wrong place", "https://example.org/1586",
        "No digit is repeated.", "Only 1 in 100 can open this lock", "3 digit code",
        "# Quiz 2024", "Use the 5 clues below", "Here are 3 hints", "Use digits 0-9",
    ],
)  # fmt: skip
def test_titles_are_passed_over(title):
    assert read_lock(f"{title}\n{laid_out('{g} {w}')}") == CLUES


@pytest.mark.parametrize(
    "footer",
    ["\nWhat is the correct code?", "\nAnswer: 042", ". Can you crack it?", "\nCode: _ _ _"],
)
def test_footers_are_passed_over(footer):
    assert read_lock(laid_out("{g} {w}") + footer) == CLUES


def test_a_clue_may_share_its_line_with_the_title():
    assert read_lock("Crack the code: 738 nothing") == clues_of(("738", 0, 0))


def test_a_verdict_may_wrap():
    text = "682 One number is correct\nand well placed\n614 one well placed and\none misplaced"
    assert read_lock(text) == clues_of(("682", 1, 0), ("614", 1, 1))


@pytest.mark.parametrize("position", range(3))
@pytest.mark.parametrize(
    "row",
    [
        "614", "614 banana", "614 one is correct", "614 1", "614 at least one is misplaced",
        "614 -1 0", "one is correct but misplaced", "Nothing is correct",
        "6l4 one is misplaced", "6l4 0 1", "abc 0 1", "61 0 1", "61: one is misplaced",
        "6 1 4", "6 1 4 0", "614 ✅❌❌", "614 four are misplaced", "614 2 2", "6145 0 1",
        "6145290 0 1", "not 614 0 1", "6 1 4 what?", "61 4 one is misplaced",
        "614 can you guess", "Clue 2: 614 ???", "6x4 uno correcto",
        "61 one digit of the lock is correct",
        "n/a,0,1",
    ],
)  # fmt: skip
def test_a_bad_row_is_named_wherever_it_is(row, position):
    rows = ["682 1 0", "738 nothing is correct"]
    rows.insert(position, row)
    refusal = refusal_of("\n".join(rows))
    assert (refusal.details["line"], refusal.details["row"]) == (position + 1, row)
    assert row in explain(refusal, quote=str)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", BadLock.NO_CLUES),
        ("Crack the code", BadLock.NO_CLUES),
        ("682 1 0".ljust(4001), BadLock.TOO_LONG),
        ("682 1 0\n" * 13, BadLock.TOO_MANY_CLUES),
        ("68 1 0", BadLock.WRONG_LENGTH),
        ("1234567 1 0", BadLock.WRONG_LENGTH),
        ("682 1 0\n6145 0 1", BadLock.MIXED_LENGTHS),
        ("682 banana\n" * 13, BadLock.TOO_MANY_CLUES),
        ("682 1 0\nthe last digit is even\n614 0 1", BadLock.UNCLEAR_ROW),
    ],
    ids=lambda value: str(value)[:24],
)
def test_reasons(text, reason):
    refusal = refusal_of(text)
    assert refusal.reason is reason
    assert explain(refusal)


def test_the_limits_themselves_are_allowed():
    assert len(read_lock(("112233 1 2\n" * 12).ljust(4000))) == 12


@pytest.mark.slow
def test_mangled_text_is_a_lock_or_a_refusal():
    rng, read = Random(0), 0
    for _ in range(2500):
        text = list(laid_out(rng.choice(LAYOUTS)))
        for _ in range(rng.randint(1, 2)):
            noise = [
                "",
                "\n",
                " not ",
                " all ",
                "²",
                "7",
                " 7 ",
                "9" * 50,
                chr(rng.randrange(0x11000)),
            ]
            text[rng.randrange(len(text))] = rng.choice(noise)
        try:
            clues = read_lock("".join(text))
        except Refusal as refusal:
            assert explain(refusal).encode()  # noqa: PT017
        else:
            read += 1
            [length] = {len(clue.guess) for clue in clues}
            assert 3 <= length <= 6
            assert all(set(clue.guess) <= set("0123456789") for clue in clues)
            assert all(min(clue.feedback) >= 0 and clue.correct <= length for clue in clues)
    assert read > 100


@pytest.mark.parametrize(
    "text",
    [
        "Try Near Exact\n682 0 1\n614 1 0\n206 2 0",
        "guess, hits, total\n682 1 1\n614 0 1\n206 0 2",
        "Example: 123 one is correct and well placed\nNow the puzzle:\n682 1 0\n614 0 1\n206 0 2",
        "614 0 1\n047 one is correct and well placed. So is another.",
        "614 0 1\n738 nothing is correct\nexcept the 8",
    ],
)
def test_unknown_columns_examples_and_afterthoughts_are_not_guessed_at(text):
    with pytest.raises(Refusal):
        read_lock(text)
