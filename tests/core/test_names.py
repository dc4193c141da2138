"""Players' names in a line of text: whole characters, and no effect on their neighbours."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.markdown import NAME_LENGTH, cut, escape

MARK = "\N{LEFT-TO-RIGHT MARK}"
STAR = "نجمة"
GRAPHEMES = ["a", "🇫🇷", "🇩🇪", "👩‍👩‍👧", "👍🏽", "e\u0301", "7️⃣", "\u1112\u1161\u11ab", "कि"]


@given(st.lists(st.sampled_from(GRAPHEMES), min_size=1), st.integers(1, 40))
def test_a_cut_keeps_as_many_whole_graphemes_as_fit(graphemes, limit):
    shorter = ["".join(graphemes[:count]) + "…" for count in range(len(graphemes))]
    fitting = [text for text in [*shorter, "".join(graphemes)] if len(text) <= limit]
    assert cut("".join(graphemes), limit) == fitting[-1]


def test_a_long_name_is_not_cut_inside_a_flag():
    assert escape("Aaaaaaaaaaaaaaaaaa🇫🇷🇩🇪", NAME_LENGTH) == "Aaaaaaaaaaaaaaaaaa…"


@pytest.mark.parametrize(
    "name", [STAR, "כוכב", "Ann ١٢", "Ann\N{RIGHT-TO-LEFT MARK}", "\U00010d50"]
)
def test_right_to_left_text_is_fenced_off(name):
    assert escape(name) == MARK + name + MARK


async def test_a_right_to_left_name_leaves_its_row_of_a_leaderboard_in_order(world):
    await world.join(STAR).solve()
    assert f"`1` {MARK}{STAR}{MARK} 🥇 · " in (await world.ann.slash("leaderboard")).text


async def test_a_threads_name_keeps_its_order_and_its_flags(world):
    guest = world.join("A" * 30 + "🇫🇷🇩🇪")
    await guest.press(await world.join(STAR).slash("duel"), "Accept")
    [thread] = world.channel.threads
    assert thread.name.endswith(f"{MARK}{STAR}{MARK} vs {'A' * 30}…")
