import importlib
import pkgutil

from hypothesis import given
from hypothesis import strategies as st

import cogs.ui
from bot.rules.boards import Leaderboard, Period
from bot.rules.refusal import Refusal
from cogs.ui import leaderboard
from cogs.ui.controls import CONTROLS, LONGEST_ID, read_id

for module in pkgutil.iter_modules(cogs.ui.__path__):
    importlib.import_module(f"cogs.ui.{module.name}")

ARGUMENTS = st.text(max_size=25) | st.integers().map(str) | st.sampled_from(["1", "easy", "daily"])


def test_the_longest_id_fits_and_reads_back():
    arguments = [(1 << 63) - 1, Leaderboard.BEST_STREAKS, Period.LAST_MONTH, 99_999, 9_999_999]
    custom_id = leaderboard.turn(*arguments)
    assert len(custom_id) <= LONGEST_ID
    assert read_id(custom_id)[1] == arguments


@given(st.sampled_from([*sorted(CONTROLS), "", "lock"]), st.lists(ARGUMENTS, max_size=4))
def test_any_id_gives_arguments_of_the_right_types_or_a_refusal(name, texts):
    try:
        _, arguments = read_id(":".join([name, *texts]))
    except Refusal:
        return
    for argument, parameter in zip(arguments, CONTROLS[name][1], strict=False):
        assert isinstance(argument, parameter.annotation)
        assert not isinstance(argument, int) or abs(argument) < 1 << 63
