"""What the bot prints reads back, in any language that has a catalogue."""

import re
from random import Random

import pytest
from babel.messages import Catalog

from bot.core.language import ENGLISH, LANGUAGES, Language
from bot.features.locks.rules.attempt import FIRST_UNDATED_ID, PRACTICE, fresh
from bot.features.locks.rules.generator import generate
from bot.features.locks.rules.hints import walkthrough
from bot.features.locks.rules.labels import label
from bot.features.locks.rules.puzzle import Clue, Tier
from bot.features.locks.rules.typed_lock.lines import BadLock
from bot.features.locks.rules.typed_lock.reader import read_paste
from bot.features.locks.text.board import hints
from bot.features.locks.text.digits import clue_rows, clues_named, notes_in_words, notes_of
from bot.features.locks.text.misses import contradiction
from bot.features.locks.text.steps import numbered
from tests import catalogues, pseudo
from tests.locks.rules.samples import read_lock
from tests.locks.rules.test_typed_lock import CLUES, refusal_of

ROWS = ["**`{spaced}`**: {words}", "{spaced}: {words}", "{guess}  {words}", "{guess}：{words}"]
ROWS += ["-# {guess} __{words}__", "-# ~~{guess}~~ ~~{words}~~", "__{spaced}__ {words}"]
EVERY_CLUE = [Clue("123456", placed, n - placed) for n in range(7) for placed in range(n + 1)]
DUTCH = {  # a language that the bot does not have
    "Nothing is correct": "Niets is goed",
    "{n} correct and well placed": "{n} goed, op de juiste plek",
    "{n} correct but misplaced": "{n} goed, niet in positie",
    "{placed} well placed, {misplaced} misplaced": "{misplaced} verkeerd, {placed} op de plek",
}
AROUND = {
    "ja": (
        "### 🔒 コードを解け #359\n-# 2026年12月25日金曜日 · ふつう",
        "`×` なし: **3 7 8**\n❌ **123 は違います。**手がかり682は1つ正解のはずです。\n"
        "-# これまで2回：123、567\n7\u20026\u20021\n"
        "💡 738に正しい数字はありません。\n🔓 **123人が解きました**",
    ),
    "ru": (
        "### 🔓 042\nЯ прочитал подсказки так:",
        "Если все цифры разные, код — 042.\n1. В 738 верных цифр нет.\n2. 682 даёт 1 на месте.",
    ),
    "es": (
        "🔒 Descifra el código n.º 359\nvie, 25 dic · Media",
        "No en el 1.º: 6 · No en el 2.º: 1\n1. 682 tiene dos dígitos bien colocados.\n"
        "   Así que el 2 está bien colocado.\n2 intentos hasta ahora: 123, 567\n"
        "3 dígitos distintos.",
    ),
}


@pytest.fixture
def say(request):
    return LANGUAGES[request.param]


@pytest.fixture
def add_dutch(tmp_path, monkeypatch):
    def add(labels):
        catalogue = Catalog("nl", fuzzy=False)
        for english, dutch in labels.items():
            catalogue.add(*((text, text) if "{n}" in text else text for text in (english, dutch)))
        catalogues.save(tmp_path / "nl.po", catalogue)
        monkeypatch.setitem(LANGUAGES, "nl", Language("nl", tmp_path / "nl.po"))
        return LANGUAGES["nl"]

    return add


def printed(clues, say, row=ROWS[0]):
    return "\n".join(
        row.format(guess=clue.guess, spaced=" ".join(clue.guess), words=label(clue, say))
        for clue in clues
    )


def check_reads_back(say):
    for row in ROWS:
        for clue in EVERY_CLUE:
            assert read_lock(text := printed([clue], say, row)) == (clue,), text
    assert read_lock(printed(CLUES, say, "**`[{spaced}]`**: {words}.").upper()) == CLUES


@pytest.mark.parametrize("code", [*LANGUAGES, pseudo.CODE])
@pytest.mark.slow
def test_every_label_of_every_catalogue_reads_back(code, greek):
    check_reads_back(LANGUAGES[code])


def test_a_new_catalogue_needs_nothing_else(add_dutch):
    say = add_dutch(DUTCH)
    assert all(label(clue, say) != label(clue, ENGLISH) for clue in EVERY_CLUE)
    check_reads_back(say)


@pytest.mark.parametrize("markup", ["", r"(?m)^-?#+ |[*`]"], ids=["markdown", "plain"])
@pytest.mark.parametrize("say", AROUND, indirect=True)
def test_what_is_around_the_rows_is_passed_over_and_named(say, markup):
    above, below = (re.sub(markup, "", text) for text in AROUND[say.code])
    paste = read_paste(re.sub(markup, "", f"{above}\n{printed(CLUES, say)}\n{below}"))
    assert paste.clues == CLUES
    named = [line.strip() for line in f"{above}\n{below}".splitlines()]
    but_the_dial = [line for line in named if "\N{EN SPACE}" not in line]
    assert [line.typed for line in paste.ignored] == but_the_dial


@pytest.mark.parametrize("row", ["614 0 1", "I tried 614 and one is misplaced", "614 1 mal placé"])
@pytest.mark.parametrize("say", ["ru"], indirect=True)
def test_a_clue_may_be_added_by_hand(say, row):
    assert read_lock(f"{printed(CLUES, say)}\n{row}") == (*CLUES, Clue("614", 0, 1))


@pytest.mark.parametrize("position", range(4))
@pytest.mark.parametrize(
    "row",
    [
        "614: 1 верная",
        "614: минимум 1 верная, на своём месте",
        "614: ≥1 верная, на своём месте",
        "614: 1 верная, на своём месте?",
        "6 × 4: 1 верная, на своём месте",
        "1 верная, на своём месте",
        "6145: Верных цифр нет",
    ],
)
@pytest.mark.parametrize("say", ["ru"], indirect=True)
def test_a_row_that_was_changed_is_refused(say, row, position):
    rows = printed(CLUES, say).splitlines()
    rows.insert(position, row)
    details = refusal_of("\n".join(rows)).details
    assert (details["line"], details["row"]) == (position + 1, row)


def test_words_that_a_catalogue_gives_to_two_clues_are_refused(add_dutch):
    say = add_dutch(DUTCH | {"{n} correct but misplaced": "{n} goed, op de juiste plek"})
    assert refusal_of(printed(CLUES, say)).reason is BadLock.UNCLEAR_ROW


@pytest.mark.parametrize("opening", ["", "🔒 ", "Pista: "])
@pytest.mark.parametrize("say", ["es"], indirect=True)
def test_one_of_our_labels_does_not_make_a_paste_ours(say, opening):
    rows = ["682 Un número es correcto\ny está bien colocado", "014 Uno mal colocado"]
    rows.append(f"738 {label(CLUES[2], say)}")
    assert read_lock("\n".join(opening + row for row in rows)) == CLUES


@pytest.mark.parametrize("say", ["ru"], indirect=True)
def test_a_catalogue_may_be_half_filled(say):
    rows = f"{printed(CLUES[:2], LANGUAGES['en'])}\n{printed(CLUES[2:], say)}"
    assert read_lock("\n".join([AROUND["ru"][0], rows, AROUND["ru"][1]])) == CLUES


def test_english_opens_no_catalogue(tmp_path, monkeypatch):
    monkeypatch.setitem(LANGUAGES, "it", Language("it", tmp_path / "missing.po"))
    rows = printed(CLUES, LANGUAGES["en"])
    assert (
        read_lock(f"Crack the Code #359\n{rows}\n206 0 2\n780 one dial is misplaced")[:3] == CLUES
    )
    with pytest.raises(FileNotFoundError):
        read_lock("738 niente")


@pytest.mark.parametrize(
    ("words", "placed", "misplaced"),
    [
        ("2つ正解、位置も正しい", 2, 0),
        ("1つ正解、位置は違う", 0, 1),
        ("3つ正解：1つは正しい位置、2つは違う位置", 1, 2),
        ("3 correctos: 2 en su lugar, 1 fuera de lugar", 2, 1),
    ],
)
def test_a_label_from_an_old_board_reads_back(words, placed, misplaced):
    assert list(read_lock(f"6 8 2 4: {words}")) == [Clue("6824", placed, misplaced)]


@pytest.mark.parametrize("tier", Tier)
@pytest.mark.parametrize("say", LANGUAGES, indirect=True)
@pytest.mark.slow
def test_a_board_reads_back_after_each_hint(say, tier):
    puzzle = generate(tier, Random(1))
    attempt = fresh(FIRST_UNDATED_ID, puzzle, PRACTICE, 0)
    while step := attempt.next_step():
        attempt = attempt.take_hint(step)
        rows = clue_rows(puzzle.clues, notes_of(attempt), clues_named(attempt), say=say)
        text = f"{rows}\n{notes_in_words(attempt, say)}\n{hints(attempt, say=say)}"
        assert read_lock(text) == puzzle.clues, text


@pytest.mark.parametrize("say", LANGUAGES, indirect=True)
def test_a_board_reads_back_after_a_wrong_try(say):
    puzzle = generate(Tier.MEDIUM, Random(1))
    miss = contradiction(fresh(FIRST_UNDATED_ID, puzzle, PRACTICE, 0), puzzle.code[::-1], say)
    assert read_lock(f"{clue_rows(puzzle.clues, say=say)}\n{miss}") == puzzle.clues


@pytest.mark.parametrize("seed", range(12))
def test_an_english_walkthrough_reads_back(seed):
    puzzle = generate(Tier.EASY, Random(seed))
    steps = numbered(walkthrough(puzzle), puzzle.clues, ENGLISH)
    text = "\n".join(["### 🧭 Practice, step by step", printed(puzzle.clues, ENGLISH), *steps])
    assert read_lock(text) == puzzle.clues, text
