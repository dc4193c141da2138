import pytest

from bot.core.language import ENGLISH
from bot.features.locks.rules.puzzle import Tier
from bot.features.locks.text.banner import lock_picture
from tests.drawing.looking import assert_told_apart, drawing, opened


@pytest.mark.parametrize(
    ("tier", "length"), [(Tier.EASY, 3), (Tier.MEDIUM, 4), (Tier.HARD, 4), (Tier.EXPERT, 5)]
)
def test_the_banner_names_the_puzzle_and_its_wheels_show_no_digits(tier, length):
    banner = drawing(lock_picture.__wrapped__, 9888, tier, length)

    titles = ["Crack", "the Code", "Sun 26 Jan 2053", "#9888", tier.title()]
    assert banner.words == ["?"] * length + titles
    banner.assert_tidy()
    width, height = opened(banner.png).size
    assert width >= 2 * height
    assert len(banner.png) < 40_000


def test_tiers_differ_without_colour():
    assert_told_apart({tier: lock_picture(273, tier, 4, ENGLISH) for tier in Tier})


def test_every_server_gets_the_one_drawing():
    assert lock_picture(273, Tier.EASY, 4, ENGLISH) is lock_picture(273, Tier.EASY, 4, ENGLISH)
