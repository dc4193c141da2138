"""What is asked about a paste, and what the answers make of it. The pastes are model-written."""

import unicodedata
from itertools import product

import pytest

from bot.core.refusal import Refusal
from bot.core.scoring import Feedback, score
from bot.features.locks.rules.typed_lock.lines import BadLock
from bot.features.locks.rules.typed_lock.questions import Columns, Unanswered, possible_verdicts
from bot.features.locks.rules.typed_lock.reader import read_paste
from tests.locks.rules.samples import clues_of, read_lock
from tests.locks.rules.test_typed_lock import CLUES, LAYOUTS, WORDS, laid_out

VERDICTS = [clue.feedback for clue in CLUES]
UNREAD = {
    "it": ("Un numero è giusto. È al suo posto", "Uno è giusto ma fuori posto", "Niente è giusto"),
    "nl": ("Een cijfer staat op de juiste plek", "Een cijfer staat verkeerd", "Niets is goed"),
    "ru": ("Одна цифра на своём месте", "Одна верна, но не там", "Всё мимо"),
    "zh": ("一个号码正确，而且位置正确", "一个号码正确，但是位置不正确", "没有一个号码正确"),
    "ar": ("رقم واحد صحيح وفي مكانه", "رقم واحد في غير مكانه", "لا شيء صحيح"),
}
TABLE = "693 0 0\n047 1 1\n549 0 1"
AS_WRITTEN = clues_of(("693", 0, 0), ("047", 1, 1), ("549", 0, 1))
SWAPPED = clues_of(("693", 0, 0), ("047", 1, 1), ("549", 1, 0))


def questions(text, *answers):
    with pytest.raises(Unanswered) as caught:
        read_paste(text, answers)
    return caught.value.questions


def quoted(question):
    return [line.typed for line in question.quotes]


@pytest.mark.parametrize("length", [3, 4, 5])
def test_the_verdicts_on_offer_are_those_that_can_happen(length):
    guess = "01234"[:length]
    happen = {score("".join(code), guess) for code in product(guess + "9", repeat=length)}
    assert sorted(possible_verdicts(length)) == sorted(happen)


@pytest.mark.parametrize("title", ["", "Загадка дня\n"])
@pytest.mark.parametrize("language", UNREAD)
def test_any_language_is_asked_about_in_any_layout(language, title):
    for layout in [*(each for each in LAYOUTS if "{w}" in each), "{w}\n{g}"]:
        text = title + laid_out(layout)
        for english, words in zip(WORDS, UNREAD[language], strict=True):
            text = text.replace(english, words)
        asked = questions(text)
        assert [question.guess for question in asked] == ["682", "014", "738"], text
        for question, words in zip(asked, UNREAD[language], strict=True):
            assert words in " ".join(quoted(question)), text
        assert read_paste(text, VERDICTS).clues == CLUES, text


def test_answers_are_used_in_turn_and_only_where_they_fit():
    text = "682 одна\n014 0 1\n738 ни одной"
    assert [each.guess for each in questions(text, Feedback(1, 0))] == ["738"]
    for misfit in (Feedback(4, 0), Columns.MISPLACED_PLACED):
        assert [each.guess for each in questions(text, misfit, Feedback(0, 0))] == ["682", "738"]


@pytest.mark.parametrize(
    "row",
    [
        "014", "014 one is correct", "014 2 2", "014 1⚪ 0⚫", "014 ⚪1 ⚫0", "014 🟡⚫⚫",
        "0 1 4 1 цифра не там", "Example: 014 one is well placed", "014 1 верна. 1 не на месте",
    ],
)  # fmt: skip
def test_whatever_is_doubtful_about_a_verdict_is_asked(row):
    text = f"682 1 0\n{row}\n738 0 0"
    [question] = questions(text)
    assert (question.guess, quoted(question)) == ("014", [row])
    assert read_paste(text, [Feedback(0, 1)]).clues == CLUES


def test_a_paragraph_is_quoted_by_the_sentence():
    text = f"{'Давным-давно жил король. ' * 20}682 одна верна. Она на месте. 738 всё мимо."
    assert [*map(quoted, questions(text))] == [["682 одна верна. Она на месте."], ["738 всё мимо."]]


def test_a_line_that_is_said_to_be_no_clue_is_named_as_ignored():
    paste = read_paste("Опубликовано в 2023\n682 одна\n014 другая\n738 ничего", [None, *VERDICTS])
    assert paste.clues == CLUES
    assert [line.typed for line in paste.ignored] == ["Опубликовано в 2023"]


@pytest.mark.parametrize(
    ("answer", "reason"), [(None, BadLock.NO_CLUES), (Feedback(0, 0), BadLock.MIXED_LENGTHS)]
)
def test_answered_clues_must_still_make_one_lock(answer, reason):
    with pytest.raises(Refusal) as caught:
        read_paste("682 одна\n0145 две", [answer, answer])
    assert caught.value.reason is reason


@pytest.mark.parametrize(
    "heading",
    [
        "blow hit", "ブロー ヒット", "| guess | cows | bulls |\n|---|---|---|",
        "guess,misplaced,placed", "Zahl | falsche Stelle | richtige Stelle",
        "The first number is misplaced, the second is well placed",
    ],
)  # fmt: skip
def test_a_plain_heading_is_applied(heading):
    paste = read_paste(f"{heading}\n{TABLE}\n614 one is misplaced")
    assert (paste.clues, paste.ignored) == ((*SWAPPED, *clues_of(("614", 0, 1))), ())


@pytest.mark.parametrize(
    "heading",
    [
        "Коровы Быки", "⚪ ⚫", "- +", "B H", "数字 位置違い 位置正解", "Try Near Exact",
        "guess,correct,well placed", "Cows and Bulls", "Kühe Bullen\nViel Spaß!", "Cows\nBulls",
        "The second number is well placed, the first is misplaced", "bulls cows\nblow hit",
    ],
)  # fmt: skip
def test_any_other_heading_is_asked_about(heading):
    text = f"{heading}\n{TABLE}"
    [question] = questions(text)
    assert (question.guess, question.line.number) == (None, 1)
    assert read_paste(text, [Columns.MISPLACED_PLACED]).clues == SWAPPED
    as_a_title = read_paste(text, [None])
    assert as_a_title.clues == AS_WRITTEN
    assert question.line in as_a_title.ignored


@pytest.mark.parametrize(
    "title", ["hit blow", "Bulls and cows", "Knacke den Code", "Number game", "Mastermind"]
)
def test_a_title_or_the_usual_heading_changes_nothing(title):
    assert read_lock(f"{title}\n{TABLE}") == AS_WRITTEN


def test_a_column_may_count_all_that_are_correct_and_a_row_that_then_cannot_be_is_asked():
    text = "Всего Точно\n682 2 2\n614 3 1"
    expected = clues_of(("682", 2, 0), ("614", 1, 2))
    assert read_paste(text, [Columns.CORRECT_PLACED]).clues == expected
    assert [each.guess for each in questions(text, Columns.PLACED_CORRECT)] == ["614"]


@pytest.mark.parametrize(
    "text",
    [
        "682 one is correct and well placed, voilà",
        "682 one número is well placed",
        "Énigme\n682 un chiffre bien placé. Voilà. À vous !",
        "682 0ヒット1ブロー",
        "682 Zwei stimmen, aber an anderen Plätzen",
    ],
)
def test_composed_and_decomposed_accents_read_alike(text):
    def outcome(form):
        try:
            return read_paste(unicodedata.normalize(form, text))
        except Unanswered as unanswered:
            return unanswered.questions

    assert outcome("NFC") == outcome("NFD")


@pytest.mark.parametrize(
    "heading",
    [
        "Versuch\nweiß\nschwarz\n", "blow hit ", "blow hit: ",
        "First number: how many digits are right. Second: how many are in position.\n",
    ],
)  # fmt: skip
def test_a_heading_is_asked_about_however_it_is_laid_out(heading):
    text = heading + TABLE
    assert questions(text)[0].guess is None
    assert read_paste(text, [Columns.MISPLACED_PLACED, Feedback(0, 0)]).clues == SWAPPED


@pytest.mark.parametrize("row", ["549 zero one", "549 0 and 1", "549 1ヒット0ブロー", "549 1A0B"])
def test_a_heading_applies_to_counts_in_words_but_not_to_those_that_name_their_verdict(row):
    assert read_lock(f"blow hit\n693 0 0\n047 1 1\n{row}") == SWAPPED


@pytest.mark.parametrize("space", ["\N{EN SPACE}", "\N{EM SPACE}"])
def test_clues_that_are_spaced_like_a_dial_are_still_clues(space):
    rows = (space.join(row.replace(" ", "")) for row in TABLE.splitlines())
    assert read_lock("\n".join(rows)) == AS_WRITTEN
    above_its_verdict = f"{space.join('693')}\nnothing is correct\n047 1 1\n549 0 1"
    assert read_lock(above_its_verdict) == AS_WRITTEN
