import pytest

from bot.core.language import ENGLISH
from bot.features.locks.rules.labels import label
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.rules.typed_feedback import read_feedback

WORDINGS = {
    (0, 0): """
        nothing is correct | nothing | none | all wrong | no digits are correct | 0 0 | 0 correct
        none of the numbers are correct | all four digits are incorrect | no correct digits
        nothing is right at all | no match | wrong | everything is wrong | not correct
        none of these digits is in the code | not one is right | zero correct, zero well placed
        all numbers are wrong | not a single digit is correct | no number is correct
        all digits are not correct | nothing matches | there are no correct numbers
    """,
    (1, 0): """
        one number is correct and well placed | 1 0 | (1, 0) | 1/0 | 1-0 | one well-placed
        one digit is right and in its place | one correct digit in the right position
        one number is correct and correctly placed | 1 right number, right place | 1a0b
        only one digit is correct and it's in the correct spot | a number is correct and in place
        one correct and placed correctly | one is right and in the right place, the rest are wrong
        one number is correct and is in its correct position | one correct, well positioned
        one correct number that is well placed | one digit is correct and rightly placed
        one correct, right position | 1 number correct & well placed | one correct placed right
    """,
    (0, 1): """
        one number is correct but in the wrong place | one is right but wrongly placed
        one number is correct but wrong placed | one correct but misplaced | 1 cow
        one digit is correct but not in the right position | one is correct but isn't well placed
        one correct number, incorrectly positioned | one right digit, out of place
        one is in the code but elsewhere | one correct placed wrongly | one correct but mis-placed
        one number is correct but its position is wrong | one correct but placed in the wrong spot
        one is right but not in its place | one number is correct but at wrong place
        one digit is correct but in a different position | one correct but not placed correctly
        one is correct, but it is in the wrong place | one number correct but not well placed
    """,
    (0, 2): """
        two are right but wrongly placed | two digits are right but both in wrong position
        has two correct digits but neither is in the correct place | 2 correct, 0 well placed
        two numbers are correct, but they are in the wrong places | 0 correct, 2 misplaced
        two correct, none in the right spot | two are correct but both are misplaced
        two digits are correct but they're both in the wrong place | 2 correct, both misplaced
        two numbers are correct but none of them are well placed | two correct but wrong positions
    """,
    (2, 0): "two correct, both in the right place | 2 bulls | two are correct and in their places",
    (1, 1): """
        two are correct but only one is well placed | one well placed and one misplaced
        two correct: one in the right place and the other in the wrong place
        one is correct and well placed, another is correct but misplaced
        two are correct, one is well placed and the other one is not
        two digits are right but one is in the wrong place | two correct, one of them misplaced
        one number is correct and well placed and one other number is correct but wrongly placed
    """,
    (1, 2): """
        three correct, one in its place | 1 bull, 2 cows | well placed: 1, misplaced: 2
        2 misplaced, 1 well placed | 1 correct, 2 misplaced | 1 right place, 2 wrong place
        three are correct, one is well placed and the others are not | placed=1 misplaced=2
        1 black 2 white | one well placed, two misplaced, one wrong
        1 hit 2 blows | 2 blow, 1 hit | hit: 1 blow: 2 | 1h2b | 1ヒット2ブロー
        three correct, one well placed and the other two misplaced
    """,
    (0, 4): "all correct but wrongly placed | all four are right but none is in its place",
    (0, 3): "three digits are correct but all are in the wrong place",
}
UNCLEAR = """
    one number is correct | two correct | at least one is well placed | one or two are misplaced
    none is well placed | 2 correct, 1 misplaced | maybe one well placed | 1 | 0 | 1 0 0 | -1 0
    one correct, two well placed | three correct, one well placed, one misplaced | 1.5 0 | 10 0
    one is correct and well placed but misplaced | correct and well placed | two are wrong
    1+ well placed | not all are wrong | all in the wrong place | uno correcto | >1 misplaced
    one well placed, two well placed | nothing is wrong | one is not correct and well placed
    not two are well placed | one well placed, one wrong | 2 hits, 1 misplaced
"""


# Words that no list holds, and slips of one letter.
LOOSE = {
    (0, 0): """
        not one of these is correct, in any place | absolutely nothing is corect, sorry
        none of the four belongs in the password | not a single one of those dials was right
    """,
    (1, 0): """
        one dial is right and sits in its proper place | onr digit is rihgt and well plaecd
        one of the 4 is correct and where it should be | one is right and so is its position
        the keypad says one is correct, and its position is correct
    """,
    (0, 1): """
        one is right but in the wronf place | one is right but sadly lurks in the wrong column
        it told me that one is in the code, just not in that position
        one is right but its position isn't | one is correct but should be in another spot
    """,
    (1, 1): """
        two are right but just one of the two is in place | one well placed, anoter misplaced
        one is in its place and one more is right but out of position
    """,
}
TURNED = """
    up to two are well placed | one or more are misplaced | no idea which is correct
    one is correct, put it in the right place | one is correct and seeks its right place
    one is right but drifts in the right place | one is right, position unknown | wrong again
    one is correct and nto well placed | one is ncorrect and well placed | no telling what is right
    one is correct and awkwardly placed | one is well placed, plus a stray | the 2 is well placed
    one is well placed and another is correct | the first digit is well placed | one pair in place
    one is well placed, digits ascending | 1 correct, 1 correct but misplaced | nothing except the 8
    one can't be well placed | one is well placed and so is its neighbour | no luck
    i hope that one is well placed | one is right and rarely in the right place
"""


def split(text):
    return [part.strip() for line in text.strip().splitlines() for part in line.split("|")]


@pytest.mark.parametrize(
    ("expected", "wordings"),
    [*WORDINGS.items(), *LOOSE.items()],
    ids=lambda value: str(value)[:6].strip(),
)
def test_wordings(expected, wordings):
    read = {words: read_feedback(f" {words}", 4) for words in split(wordings)}
    assert {words: got for words, got in read.items() if got != expected} == {}


@pytest.mark.parametrize("wordings", [UNCLEAR, TURNED], ids=["unclear", "turned by a word"])
def test_what_is_unclear_is_not_guessed_at(wordings):
    assert [words for words in split(wordings) if read_feedback(f" {words}", 4) is not None] == []


def test_every_label_of_ours_reads_back():
    for placed in range(7):
        for misplaced in range(7 - placed):
            words = label(Clue("123456", placed, misplaced), ENGLISH).lower()
            assert read_feedback(words, 6) == (placed, misplaced)
