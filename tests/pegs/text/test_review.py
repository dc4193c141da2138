import pytest

from bot.core.language import ENGLISH
from bot.core.scoring import Feedback
from bot.features.pegs.rules.review import GradedGuess, Lesson, Review, review
from bot.features.pegs.rules.typed_code import read_code
from bot.features.pegs.rules.variants import BULLS_AND_COWS, CLASSIC, choose_variant
from bot.features.pegs.text.review import ADVICE, detail, overview


def pages(graded):
    guesses = (detail(graded, n, ENGLISH) for n in range(1, len(graded.moves) + 1))
    return [overview(graded, ENGLISH), *guesses]


def described(secret, guesses, variant=CLASSIC):
    codes = [read_code(guess, variant, ENGLISH) for guess in guesses.split()]
    return "\n".join(pages(review(variant, read_code(secret, variant, ENGLISH), codes)))


def test_each_guess_shows_codes_left_skill_and_luck():
    text = described("1513", "1123 1435 1243 1531 1513")
    assert text.startswith("**Cracked in 5 guesses.**\nPerfect play averages 4.34.\nSkill: ")
    assert (
        "`RROY` ●●◇·\n\n**Guess 1** could be the secret.\nCodes left: 1,296 → 40.\n"
        "Skill: a best guess.\nLuck: good" in text
    )
    assert (
        "ruled out by guess 1.\nCodes left: 1 → 1.\n"
        "Skill: cost 1.00 guesses.\nLuck: none.\nBest: 🔴🔵🔴🟡 `RBRY`" in text
    )
    assert "Graded exactly" in text


def test_larger_variants_say_that_they_are_estimates():
    text = described("0472", "0123", BULLS_AND_COWS)
    assert text.startswith("**Not cracked in 1 guess.** 720 codes were left.")
    assert "one step ahead" in text


@pytest.mark.parametrize(
    ("secret", "guesses", "words"),
    [
        ("1513", "", "Make a guess"),
        ("1513", "1123", "Keep playing"),
        ("1513", "1111", "like 🔴🔴🟠🟡 `RROY`"),
        ("1513", "1123 1435 1243 1531", "by guess 4, only 🔴🔵🔴🟡 `RBRY`"),
        ("4456", "1123 1223", "guess 1 had already ruled out guess 2"),
        ("4456", "1123 4444", "split the 81 codes"),
        ("1126", "1123 1124 1125", "could not win"),
    ],
)
def test_gives_one_sentence_of_advice(secret, guesses, words):
    [advice] = [line for line in described(secret, guesses).splitlines() if "Advice" in line]
    assert words in advice
    assert advice.index(".") == len(advice) - 1


def test_it_says_when_the_limit_counted():
    short = choose_variant(None, pegs=4, colours=6, guesses=4, language=ENGLISH)
    won = described("RYPY", "BYPY BYBY PYPY RYPY", short)
    assert "4.34 with no limit." in won
    assert "Limit: +0.38 guesses, with a loss counted as 6." in won
    assert "could be the secret.\nCodes left: 4 → 1.\nSkill: a best guess." in won
    assert "a loss counts as 6 guesses" in won
    lost = described("RYPY", "BYPY BYBY PYPY RRRO", short)
    assert "could win, like 🔴🟡🟣🟡 `RYPY`: guess 1 had already ruled out guess 4." in lost
    roomy = described("RYPY", "BYPY BYBY PYPY RYPY")
    assert "limit" not in roomy.lower()
    assert "loss" not in roomy


def test_every_lesson_has_words():
    assert set(ADVICE) == set(Lesson)


def test_the_longest_review_fits_in_a_message():
    variant = choose_variant(None, pegs=6, colours=9, guesses=15, language=ENGLISH)
    move = GradedGuess((0,) * 6, Feedback(0, 0), 531_441, 531_440, 13, (1,) * 6, 0.001, -1.25)
    text = max(pages(Review(variant, (move,) * 15, exact=False, par=6.7, limit=-1.25)), key=len)
    assert len(text.encode("utf-16-le")) // 2 < 3300 - max(map(len, ADVICE.values()))
