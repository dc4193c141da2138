import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.core.language import ENGLISH
from bot.core.themes import Theme
from bot.features.pegs.text.review_chart import review_picture
from tests.drawing.looking import assert_told_apart, drawing

MOST_CODES = 9**6


def test_each_count_is_written_at_its_height_on_a_log_scale():
    chart = drawing(review_picture, [2000, 200, 20, 2], [True] * 3, Theme.TOMB)

    counts = chart.labels[::-1]  # "2" also numbers a guess, and is written there first
    heights = [next(c.y for c in counts if c.text == text) for text in ("2,000", "200", "20", "2")]
    drop = heights[1] - heights[0]
    assert drop > 0
    assert heights == pytest.approx([heights[0] + drop * step for step in range(4)])
    assert chart.label("10").y - chart.label("100").y == pytest.approx(drop, abs=1)


@pytest.mark.parametrize("theme", Theme)
def test_a_guess_already_ruled_out_differs_without_colour(theme):
    assert_told_apart(
        {could: review_picture([1296, 256], [could], theme, ENGLISH) for could in (True, False)}
    )


@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(st.lists(st.integers(1, MOST_CODES), min_size=1, max_size=16))
@example([MOST_CODES] * 16)
@example([MOST_CODES] + [1] * 15)
@example([24])
def test_any_game_is_charted_tidily(counts):
    counts = sorted(counts, reverse=True)

    chart = drawing(review_picture, counts, [True] * (len(counts) - 1), Theme.CAVERN)

    chart.assert_tidy()
    assert f"{counts[0]:,}" in chart.words
    assert len(chart.png) < 40_000
