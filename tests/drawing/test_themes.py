import pytest

from bot.core.themes import Theme
from bot.drawing.sheet import TOP, Sheet
from bot.drawing.themes import LOOKS
from tests.drawing.looking import assert_told_apart, contrast


@pytest.mark.parametrize("theme", Theme)
def test_text_and_marks_stand_out_from_every_background(theme):
    look = LOOKS[theme]
    for colour in (look.ink, look.muted, look.accent, look.second):
        for background in (look.ground, look.panel, look.stripe):
            assert contrast(colour, background) >= 4.5, (colour, background)


def test_scenes_differ_without_colour():
    assert_told_apart({theme: Sheet(theme, TOP).png() for theme in Theme})
