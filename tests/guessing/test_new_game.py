"""A game that `/guess` has never heard of takes codes by registering itself."""

from dataclasses import dataclass

import pytest
from msgspec.structs import replace

from bot.app.feature import Feature
from bot.features.accounts.service.in_hand import HeldBoard, TakesGuesses
from bot.gateway.boards import show_board
from bot.gateway.screen import Screen


@dataclass
class Heard:
    board_id: int
    text: str


class Parrot(TakesGuesses):
    """It has one board, used last of all, which any text fits."""

    name = "parrot"

    async def in_hand(self, typed):
        board = HeldBoard(
            game=self.name,
            board_id=7,
            label=lambda: "Parrot",
            recency=(typed.app.now() + 1,),
            is_open=True,
            misfit=None,
        )
        return [board]

    async def try_code(self, typed, board_id):
        async def heard():
            return Heard(board_id, typed.text)

        return heard


@show_board.register
async def _(heard: Heard, reply):
    await reply.show(Screen(f"Board {heard.board_id} heard {heard.text}"))


@pytest.fixture
def app(app):
    return replace(app, features=[*app.features, Feature(extensions=[Parrot()])])


async def test_it_takes_a_code_that_fits_no_other_board(world):
    await world.ann.slash("daily")
    assert "Board 7 heard hello" in await world.ann.slash("guess", code="hello")


async def test_it_is_offered_beside_a_lock_that_the_code_also_fits(world):
    await world.ann.slash("daily")
    asked = await world.ann.slash("guess", code="012")
    assert asked.buttons == ["Parrot", "Crack the Code #61"]
    assert "Board 7 heard 012" in await world.ann.press(asked, "Parrot")
