"""Locks, posts, rushes and the guide, in the language of whoever reads them."""

import pytest

from bot.core.language import ENGLISH
from bot.core.time import MINUTE
from bot.features.locks.text import board as words
from bot.features.locks.text import steps
from bot.features.rush.text.public import shows_cancelled
from tests import catalogues, pseudo
from tests.locks.tours import TOURS, choose, crack, set_up_in, words_in
from tests.pseudo import disguised, english_in

NAMES = ("Ann", "Bob", "Cat", "Admin")


def is_in(say, text):
    if say is ENGLISH:
        return english_in(text, NAMES) and not any("α" <= letter <= "ω" for letter in text)
    return text and not english_in(text, NAMES)


def threads(world):
    return [world.env.backend.get_channel(thread.id) for thread in world.channel.threads]


@pytest.fixture(params=["server", "player"])
async def apart(request, world, greek):
    """The server's language and Ann's, of which one is English."""
    if request.param == "server":
        await world.speak(pseudo.CODE)
    world.locales[world.ann.id] = pseudo.CODE if request.param == "player" else "en-US"
    return (greek, ENGLISH) if request.param == "server" else (ENGLISH, greek)


@pytest.mark.parametrize("tour", TOURS)
async def test_no_english_is_left(world, greek, tour):
    start = await set_up_in(world, pseudo.CODE)
    await tour(world, greek)
    shown = {*words_in(world.sent()[start:])}
    assert shown
    assert not {word for text in shown for word in english_in(text, NAMES)}


async def test_the_post_and_a_share_are_the_servers_and_the_board_is_the_players(world, apart):
    servers, anns = apart
    await world.admin.slash("setup")
    [post] = world.public()
    board = await world.ann.use(post, "lock.play")
    assert is_in(anns, board.words)
    shared = await world.ann.share(await crack(world.ann, board, anns))
    assert is_in(anns, board.words)
    assert not shared.private
    assert is_in(servers, shared.words)
    await world.wait(MINUTE)
    assert "🔓" in post
    assert is_in(servers, post.words)


async def test_threads_are_the_servers_and_the_way_to_them_is_the_players(world, apart):
    servers, anns = apart
    await world.admin.use(await world.admin.slash("setup"), "setup.shares")
    solved = await crack(world.ann, await world.ann.slash("daily"), anns)
    for control in ("lock.more", "lock.discuss", "lock.result", "lock.share"):
        assert is_in(anns, (await world.ann.use(solved, control)).words)
    assert [bool(is_in(servers, thread.name)) for thread in threads(world)] == [True, True]
    for thread in world.channel.threads:
        [message] = world.public(thread)
        assert is_in(servers, message.words)


async def test_a_rush_is_the_servers_and_a_run_is_the_players(world, apart):
    servers, anns = apart
    card = await world.ann.slash("rush", minutes=3)
    assert is_in(servers, card.words)
    assert is_in(anns, (await world.ann.use(card, "rush.join")).words)
    await world.wait(MINUTE // 2)
    assert not [r for r in world.env.http_requests if r.path.endswith(f"/{card.id}")]  # no redraw
    await world.wait(MINUTE // 2)
    board = await crack(world.ann, await world.ann.use(card, "rush.play"), anns)
    assert is_in(anns, board.words)
    _, call = world.public()
    assert is_in(servers, call.words)
    await world.wait(3 * MINUTE)
    card, result = world.public()
    assert all(is_in(servers, message.words) for message in (card, result))
    assert is_in(anns, (await world.ann.use(result, "rush.run")).words)


async def test_two_players_at_one_lock_do_not_share_its_words(world, greek):
    world.locales[world.bob.id] = pseudo.CODE
    for person, say in ((world.ann, ENGLISH), (world.bob, greek), (world.cat, ENGLISH)):
        assert is_in(say, (await person.slash("daily")).words)


async def test_the_form_repeats_the_clues(world, greek):
    await world.speak(pseudo.CODE)
    board = await world.ann.slash("daily")
    clues = "\n".join(line for line in board.text.splitlines() if "**`" in line)
    assert clues in words_in((await world.ann.use(board, "lock.type")).modal)


@pytest.mark.sql
async def test_a_discussion_lost_in_a_crash_is_found_after_a_change_of_language(world, greek):
    solved = await world.ann.more(await world.ann.solve())
    first = await world.ann.use(solved, "lock.discuss")
    async with world.app.db.write() as tx:
        await tx.run("DELETE FROM discussions")
    await world.speak(pseudo.CODE)
    assert (await world.ann.use(solved, "lock.discuss")).links == first.links


async def test_a_cancelled_card_is_known_in_any_language(world, greek):
    await world.speak(pseudo.CODE)
    card = await world.ann.slash("rush")
    assert not shows_cancelled(card.text)
    await world.ann.use(await world.ann.use(card, "rush.cancel"), "rush.decide_cancel")
    await world.wait(MINUTE)
    assert shows_cancelled(card.text)


async def test_the_guide_quotes_the_clues_and_names_the_letters_of_the_pegs(world, greek):
    await world.speak(pseudo.CODE)
    page = await world.ann.slash("help")
    assert f"- {disguised('2 correct but misplaced')}:" in page
    assert f"N {disguised('brown')}" in await choose(world.ann, page, "help.browse", "breaker")


def test_the_guide_quotes_the_messages_of_the_real_buttons():
    wanted = catalogues.template()
    for quoted in ("Guess", "Submit", "Review"):
        layers = {path.partition("/")[0] for path, _ in wanted.get(quoted).locations}
        assert layers == {"bot", "cogs"}, quoted


async def test_a_hint_in_wide_characters_is_cut_short_sooner(world, monkeypatch):
    board = await world.ann.slash("daily")
    await world.ann.use(await world.ann.use(board, "lock.hint"), "lock.hint")
    for letter, fits in (("é", True), ("字", False)):
        why = letter * words.LONGEST_HINT
        monkeypatch.setattr(steps, "reasoning", lambda *_, why=why: why)
        assert (why in await world.ann.slash("daily")) == fits
