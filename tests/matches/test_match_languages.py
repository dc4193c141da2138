"""Code Breaker in other languages.

`WALK_LANGUAGES=de,ru` takes every walk in each of those. The world checks Discord's limits.
"""

import os
import re
from itertools import cycle, product

import pytest

from bot.app.refusals import APOLOGY
from bot.core.language import LANGUAGES
from bot.core.time import SECOND
from bot.features.matches.rules.setup import Mode
from bot.features.matches.text.boards import LONGEST_ALT
from tests.matches.table import Table
from tests.matches.walk import ENDINGS, walk
from tests.pseudo import CODE, disguised, english_in

pytestmark = pytest.mark.usefixtures("greek")

NAMES = ("Ann", "Bob", "Cat")
ASKED_FOR = filter(None, os.environ.get("WALK_LANGUAGES", "").split(","))
WALKS = [*product(ASKED_FOR, Mode, ENDINGS)] or [*zip(cycle([CODE]), Mode, cycle(ENDINGS))]


def assert_no_english(*screens):
    for seen in screens:
        assert not english_in(seen.words, NAMES), seen
        assert disguised(APOLOGY) not in seen


def assert_english(*screens):
    for seen in screens:
        assert not re.search("[α-ω]", seen.words), seen


@pytest.mark.parametrize(("code", "mode", "ending"), WALKS)
@pytest.mark.slow
async def test_every_state_is_translated_and_fits(world, code, mode, ending):
    await world.speak(code)
    async for stop in walk(world, mode, ending):
        for seen in (*stop.public, *stop.private):
            assert not re.search(r"[{}]", seen.words), seen
            assert LANGUAGES[code](APOLOGY) not in seen
            assert all(len(alt) <= LONGEST_ALT for alt in seen.pictures)
        if code == CODE:
            assert_no_english(*stop.public, *stop.private)
    assert code != CODE or not english_in(stop.table.thread.name, NAMES)


async def test_a_private_game_from_its_secret_to_its_review(world):
    await world.speak(CODE)
    ann = world.ann
    board = await ann.slash("play", private=True, coach=True, level="easy")
    for control in ("picker", "pick", "undo", "board", "random"):
        assert_no_english(board)
        board = await ann.use(board, f"match.{control}")

    form = await ann.use(board, "match.type")
    [box] = form.modal["components"]
    assert not english_in(f"{form.modal['title']} {box['label']}")
    board = await ann.submit(form, "RRGG")
    for control in ("copy_last", "suggest", "submit", "board", "resign", "decide_resign"):
        assert_no_english(board, await ann.slash("games"))
        board = await ann.use(board, f"match.{control}")
    assert_no_english(board)

    assert_no_english(review := await ann.use(board, "match.review"))
    assert_no_english(await ann.use(review, "match.review_page"))


@pytest.mark.parametrize("is_the_server_greek", [True, False])
async def test_a_player_reads_their_own_language_and_the_thread_the_servers(
    world, is_the_server_greek
):
    await world.speak(CODE if is_the_server_greek else "en-US")
    ann, bob = world.ann, world.bob
    world.locales[ann.id] = "en-US" if is_the_server_greek else CODE
    checks = assert_no_english, assert_english
    as_the_server, as_ann = checks if is_the_server_greek else reversed(checks)

    table = Table(world, await ann.slash("duel", opponent=bob))
    as_the_server(table.card, await bob.use(table.card, "match.join"), *table.messages)
    as_ann(await table.slash(ann, "secret", "RBRY"))
    as_the_server(await table.slash(bob, "secret", "GGOP"), *table.messages)
    as_ann(await table.guess(ann, "RRRR"), await ann.slash("games"), await table.guess(ann, "GGOP"))
    await table.guess(bob, "RBRY")
    as_the_server(table.card, *table.messages)
    assert (table.thread.name == "Duel: Ann vs Bob") != is_the_server_greek

    result = next(seen for seen in table.messages if "###" in seen and "🏆" in seen)
    as_ann(await ann.use(result, "match.review"))
    as_the_server(await ann.use(result, "match.rematch"), table.card, *table.messages)


async def test_which_board_is_asked_in_the_players_language_and_outlives_a_change_of_it(world):
    await world.until("2026-03-06 12:00")  # when the daily has four digits
    await world.ann.slash("daily")
    await world.wait(SECOND)
    await Table.duel(world, secrets=("4567", "8901"), variant="bulls and cows")
    world.locales[world.ann.id] = CODE
    assert_no_english(asked := await world.ann.slash("guess", code="8901"))

    del world.locales[world.ann.id]
    assert "Cracked in" in await world.ann.use(asked, "guess.board:match")


async def test_a_deleted_name_leaves_a_thread_that_was_named_in_another_language(world):
    table = await Table.duel(world)
    await world.speak(CODE)
    world.locales[world.ann.id] = "en-US"
    await world.ann.delete_data()
    await world.sweep()
    assert table.thread.name == disguised("Duel")
    assert_no_english(table.card, *table.messages)
    assert disguised("Former player") in table.card
