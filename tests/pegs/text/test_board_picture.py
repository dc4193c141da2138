import random
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, product

import pytest
from msgspec.structs import replace
from PIL import ImageColor

from bot.core.language import ENGLISH
from bot.core.scoring import Feedback, score
from bot.core.themes import Theme
from bot.drawing.sheet import MARGIN, TOP
from bot.features.pegs.rules.variants import BULLS_AND_COWS, CLASSIC, Variant
from bot.features.pegs.text.board_face import BoardFace
from bot.features.pegs.text.board_picture import boards_picture, race_picture
from bot.features.pegs.text.peg_shapes import COLOUR_PEGS
from tests.drawing.looking import assert_told_apart, drawing, opened

SECRET = (0, 4, 0, 2)
LARGEST = Variant("custom", pegs=6, symbols=9, repeats=True, guesses=15)


def played(*guesses, **shown):
    return BoardFace(tuple((guess, score(SECRET, guess)) for guess in guesses), **shown)


def won_in(guesses, variant, caption="Computer", seed=0):
    rng = random.Random(seed)
    codes = [tuple(rng.choices(range(variant.symbols), k=variant.pegs)) for _ in range(guesses)]
    return BoardFace(tuple((code, score(codes[-1], code)) for code in codes), codes[-1], caption)


def face_down(face):
    return replace(face, rows=tuple((None, feedback) for _, feedback in face.rows), secret=None)


def letters(face):
    words = drawing(boards_picture, [face], CLASSIC, Theme.CAVERN).words
    return "".join(word for word in words if len(word) == 1 and not word.isdigit())


def peg_colours(face):
    image = opened(boards_picture([face], CLASSIC, Theme.CAVERN, ENGLISH))
    patches = [colour for pixels, colour in image.getcolors() if pixels > 500]
    return {
        peg.label
        for peg, colour in product(COLOUR_PEGS[: CLASSIC.symbols], patches)
        if all(abs(a - b) < 8 for a, b in zip(colour, ImageColor.getrgb(peg.colour), strict=True))
    }


def assert_within_bounds(picture):
    picture.assert_tidy()
    image = opened(picture.png)
    width, height = image.size
    assert height <= 1.25 * width
    for left in (0, width - MARGIN):
        assert len(image.crop((left, TOP, left + MARGIN, height)).getcolors()) == 1
    assert len(picture.png) < 50_000


def test_a_board_shows_its_secret_then_its_guesses_in_order():
    face = played((0, 2, 4, 3), (1, 1, 5, 5), secret=SECRET)

    assert letters(face) == "RBRY" + "RYBG" + "OOPP"
    assert peg_colours(face) == set("ROYGBP")


def test_a_covered_secret_shows_neither_letters_nor_colours():
    face = played((1, 1, 5, 5))

    assert letters(face) == "????" + "OOPP"
    assert peg_colours(face) == {"O", "P"}


def test_face_down_guesses_show_only_their_key_pegs():
    face = face_down(played((0, 2, 4, 3), (1, 1, 5, 5)))

    assert letters(face) == "????"
    assert peg_colours(face) == set()


def test_a_race_shows_no_guess_or_secret_even_when_given_them():
    faces = [won_in(guesses, CLASSIC, str(guesses), seed=guesses) for guesses in (3, 5)]

    given = race_picture(faces, CLASSIC, Theme.TOMB, ENGLISH)

    assert given == race_picture([face_down(face) for face in faces], CLASSIC, Theme.TOMB, ENGLISH)


@pytest.mark.parametrize("picture", [boards_picture, race_picture])
def test_each_feedback_looks_different_without_colour(picture):
    feedbacks = [Feedback(p, m) for p, m in product(range(5), repeat=2) if p + m <= 4]
    assert_told_apart(
        {f: picture([BoardFace(((None, f),))], CLASSIC, Theme.NEON, ENGLISH) for f in feedbacks}
    )


@pytest.mark.parametrize(
    ("guesses", "status"),
    [
        ([], "8 guesses left"),
        ([(1, 1, 1, 1)] * 7, "1 guess left"),
        ([(1, 1, 1, 1)] * 8, "Not cracked"),
        ([(1, 1, 1, 1)] * 7 + [SECRET], "Cracked in 8"),
    ],
)
def test_the_heading_says_how_the_board_stands(guesses, status):
    assert status in drawing(boards_picture, [played(*guesses)], CLASSIC, Theme.TOMB).words


def test_guesses_to_come_take_one_row_however_many_they_are():
    words = drawing(boards_picture, [BoardFace(())], LARGEST, Theme.TOMB).words

    assert [word for word in words if word.isdigit()] == ["1"]


@pytest.mark.parametrize(
    ("shape", "theme"),
    list(zip(product((3, 4, 5, 6), (8, 12, 15)), cycle(Theme))),
    ids=str,
)
@pytest.mark.parametrize("boards", [1, 2])
def test_full_boards_of_every_shape_stay_within_bounds(shape, theme, boards):
    pegs, guesses = shape
    variant = replace(LARGEST, pegs=pegs, guesses=guesses)
    faces = [won_in(guesses, variant, seed=seed) for seed in range(boards)]

    assert_within_bounds(drawing(boards_picture, faces, variant, theme))


@pytest.mark.parametrize("variant", [BULLS_AND_COWS, LARGEST], ids=lambda variant: variant.name)
@pytest.mark.parametrize("racers", [1, 8, 9, 25])
def test_every_racer_has_a_line_within_bounds(variant, racers):
    captions = [str(number + 1) for number in range(racers)]
    faces = [won_in(variant.guesses, variant, caption) for caption in captions]

    race = drawing(race_picture, faces, variant, Theme.ALIEN)

    assert [word for word in race.words if word.isdigit()] == captions
    assert race.words.count(f"{variant.guesses}/{variant.guesses}") == racers
    assert_within_bounds(race)


def test_a_crowded_race_keeps_the_latest_guesses():
    def race(*placed):
        face = BoardFace(tuple((None, Feedback(count, 0)) for count in placed), caption="1")
        return race_picture([face] * 9, CLASSIC, Theme.TOMB, ENGLISH)

    assert race(0, 1, 1, 1, 1, 1) == race(3, 1, 1, 1, 1, 1) != race(0, 1, 1, 1, 1, 3)


def test_threads_drawing_at_once_get_the_same_pictures():
    def draw(theme):
        return boards_picture([won_in(3, BULLS_AND_COWS)], BULLS_AND_COWS, theme, ENGLISH)

    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(draw, [*Theme] * 3))

    assert together == [draw(theme) for theme in Theme] * 3
