from hypothesis import given
from hypothesis import strategies as st

from bot.core.refusal import Refusal
from bot.features.leaderboards.rules.leaderboards import Period
from bot.gateway.client import cog_modules
from bot.gateway.controls import CONTROLS, LONGEST_ID, read_id
from cogs.leaderboards import ids as leaderboard_ids

cog_modules()

ARGUMENTS = st.text(max_size=25) | st.integers().map(str) | st.sampled_from(["1", "easy", "daily"])


def test_every_control_has_a_handler():
    assert [name for name, control in CONTROLS.items() if not hasattr(control, "handle")] == []


def test_the_longest_id_fits_and_reads_back():
    arguments = [(1 << 63) - 1, "best streaks", Period.LAST_MONTH, 99_999, 9_999_999]
    custom_id = leaderboard_ids.turn(*arguments)
    assert len(custom_id) <= LONGEST_ID
    assert read_id(custom_id)[1] == arguments


@given(st.sampled_from([*sorted(CONTROLS), "", "lock"]), st.lists(ARGUMENTS, max_size=4))
def test_any_id_gives_arguments_of_the_right_types_or_a_refusal(name, texts):
    try:
        _, arguments = read_id(":".join([name, *texts]))
    except Refusal:
        return
    for argument, parameter in zip(arguments, CONTROLS[name].parameters, strict=False):
        assert isinstance(argument, parameter.annotation)
        assert not isinstance(argument, int) or abs(argument) < 1 << 63
