"""A lock's board in tiles and as text, and the notes on its places."""

import asyncio
import re
from io import BytesIO
from itertools import combinations
from unittest.mock import AsyncMock

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.core.language import LANGUAGES
from bot.features.locks.rules.typed_lock.reader import read_paste
from bot.features.privacy.service import privacy
from bot.gateway import tiles
from tests.tiles import ALL_TILES, names_in
from tests.world import clues_in, solution


@pytest.fixture(params=["tiles", "text"])
async def either(request, world):
    if request.param == "tiles":
        await world.upload_tiles()
    return world


def places_of(board):
    """The digits shown under each place."""
    upper, lower = (line.split() for line in re.findall(r"(?m)^-# (`[\d·]{5}`.*)$", board.text))
    return [set(re.findall(r"\d", a + b)) for a, b in zip(upper, lower, strict=True)]


async def press(player, board, *labels):
    for label in labels:
        board = await player.press(board, label)
    return board


def test_there_are_at_most_fifty_and_each_is_named_for_what_it_shows():
    names = [tile.name for tile in ALL_TILES]
    assert len(set(names)) == len(names) <= 50
    assert all(re.fullmatch(r"\w{2,32}", name, re.ASCII) for name in names)
    assert sorted(name[0] for name in names if not name[0].islower()) == sorted(
        "0123456789" * 3 + "ROYGBPNWK"
    )


@pytest.mark.parametrize("theme", ["#313338", "#ffffff"])
def test_at_the_size_of_text_and_without_colour_each_differs_from_the_rest_and_its_theme(theme):
    def seen(tile):
        image = Image.open(BytesIO(tile.draw()))
        assert image.size == (128, 128)
        backed = Image.alpha_composite(Image.new("RGBA", image.size, theme), image)
        return backed.convert("L").resize((22, 22), Image.Resampling.LANCZOS)

    pictures = {tile.name: seen(tile) for tile in ALL_TILES}
    pictures["the theme"] = Image.new("RGB", (22, 22), theme).convert("L")
    for (name, one), (other_name, other) in combinations(pictures.items(), 2):
        differing = ImageChops.difference(one, other).point(lambda level: level > 32)
        assert ImageStat.Stat(differing).sum[0] >= 8, (name, other_name)


async def test_a_board_is_played_in_tiles(tiled):
    board = await tiled.ann.slash("daily")
    clues, code = clues_in(board.text), solution(board.text)
    drawn = [f"{digit}_" for guess, _ in clues for digit in guess]
    assert names_in(board.text) == [*drawn, "next", "empty", "empty"]
    board = await tiled.ann.press(board, code[0])
    assert names_in(board.text)[-3:] == [f"{code[0]}_", "next", "empty"]
    assert "Solved" in await press(tiled.ann, board, *code[1:], "Unlock")


async def test_a_note_hides_no_digit_in_a_clue_or_on_a_key(either):
    board = await either.ann.slash("practice", tier="expert")
    clues = clues_in(board.text)
    board = await press(either.ann, board, "Notes", *"0123456789", *"02468", "Done")
    assert clues_in(board.text) == clues
    assert set("0123456789") <= set(board.buttons)
    out = re.findall(r"<:(\d)_out:|~~`(\d)`~~", board.text)
    assert ["".join(each) for each in out] == [d for g, _ in clues for d in g if d in "13579"]


async def test_the_form_shows_the_clues_with_their_notes(either):
    board = await press(either.ann, await either.ann.slash("daily"), "Notes", "1", "2", "2", "Done")
    form = await either.ann.press(board, "Type a code")
    assert clues_in(form.modal["components"][0]["content"]) == clues_in(board.text)


async def test_copied_tiles_are_read_as_their_digits_and_letters(tiled):
    board = await tiled.ann.slash("practice", tier="easy")
    rows = "\n".join(line for line in board.text.splitlines() if re.match("(-# )?<:", line))
    for copied in (rows, re.sub(r"<(:\w+:)\d+>", r"\1", rows)):
        read = [(clue.guess, (clue.placed, clue.misplaced)) for clue in read_paste(copied).clues]
        assert read == clues_in(board.text)
    code = "".join(f":{digit}_in:" for digit in solution(board.text))
    assert "Solved" in await tiled.ann.slash("guess", code=code)
    await tiled.ann.slash("play", solo=True, private=True)
    picker = await tiled.ann.slash("guess", code=":R_::B_::Y_:<:G_:1234>")
    assert "RBYG" in picker


async def test_the_clues_that_a_hint_names_are_marked(either):
    board = await either.ann.slash("practice", tier="medium")
    assert "__" not in board.text
    board = await either.ann.press(board, "Hint")
    [hint] = re.findall(r"💡.*", board.text)
    marked = clues_in("\n".join(line for line in board.text.splitlines() if line.endswith("__")))
    assert {guess for guess, _ in marked} == set(re.findall(r"\d{4}", hint)) != set()


async def test_a_digit_is_noted_out_of_one_place_and_back(either):
    ann, everything = either.ann, set("0123456789")
    board = await ann.slash("daily")
    board = await press(ann, board, "Notes", "5", "3rd", "7", "8")
    assert places_of(board) == [everything - {"5"}] * 2 + [everything - set("578")]
    assert "5" not in board.buttons  # it is out of the whole code
    board = await press(ann, board, "8", "3rd", "5", "Done")  # 5 is now in
    await either.restart()
    assert places_of(await ann.slash("daily")) == [everything] * 2 + [everything - {"7"}]
    [lock] = (await privacy.export_data(either.app, ann.id))["locks"]
    assert lock["not_at"] == [{"digit": "7", "place": 3}]


async def test_hints_narrow_the_places_to_the_code_and_never_past_it(world):
    board = await world.ann.slash("practice", tier="hard")
    code = solution(board.text)
    while board.dial != code:
        board = await press(world.ann, board, "Hint", "Hint")
        assert all(digit in place for digit, place in zip(code, places_of(board), strict=True))
    assert places_of(board) == [*map(set, code)]


async def test_a_hint_mends_a_wrong_note_on_a_place(world):
    board = await world.ann.slash("daily")
    digit = solution(board.text)[1]
    board = await press(world.ann, board, "Notes", "2nd", digit, "Done", "Hint")
    assert "Check your notes" in board
    board = await world.ann.press(board, "Hint")
    assert f"You noted that {digit} is not second, but it is." in board
    assert places_of(board)[1] == {digit}


@pytest.mark.parametrize("code", LANGUAGES)
async def test_the_biggest_lock_fits_discord_in_tiles(tiled, code):
    """The fixture holds every message to Discord's limits."""
    await tiled.speak({"en": "en-GB", "es": "es-ES"}.get(code, code))
    board = await tiled.ann.slash("practice", tier="expert")
    for control in ("lock.hint",) * 6 + ("lock.give_up", "lock.concede", "lock.walkthrough"):
        board = await tiled.ann.use(board, control)
        assert names_in(board.text) or control != "lock.hint"


@pytest.mark.parametrize("pegs", [4, 5, 6])
async def test_the_biggest_picker_fits_discord_in_tiles(tiled, pegs):
    await tiled.ann.slash("play", solo=True, private=True, pegs=pegs, colours=9, guesses=15)
    for guess in range(14):
        code = "".join(str(1 + (guess + place * (1 + guess // 9)) % 9) for place in range(pegs))
        picker = await tiled.ann.slash("guess", code=code)
    assert sum(name[0].isupper() for name in names_in(picker.text)) == 14 * pegs
    assert names_in((await tiled.ann.press(picker, "K")).text)[-pegs:][:2] == ["K_", "next"]


async def test_the_upload_is_tried_again_after_an_unexpected_error(monkeypatch, caplog):
    monkeypatch.setattr(tiles, "SECONDS_BETWEEN_LOOKS", 0)
    keeper = tiles.TileKeeper(None, [], lambda: True)
    keeper.refresh = AsyncMock(side_effect=[KeyError("items"), asyncio.CancelledError])
    with pytest.raises(asyncio.CancelledError):
        await keeper.keep()
    assert "KeyError: 'items'" in caplog.text
