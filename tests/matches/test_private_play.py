"""The computer needs no thread."""

import json

import discord
import pytest

from bot.core.time import DAY, HOUR, SECOND
from bot.features.matches.rules.moves import MatchFault
from bot.features.matches.rules.setup import COMPUTER
from bot.features.matches.service import finding
from bot.features.pegs.text.codes import digits
from bot.gateway.permissions import NEEDED
from tests.matches.table import Table


async def peek(world, person):
    game = (await finding.open_games(world.app, person.id))[-1]
    secret = digits(game.match.secrets[COMPUTER], game.match.setup.variant)
    return secret, [
        code for code in (f"{a}{a}{b}{b}" for a in "123" for b in "456") if code != secret
    ]


async def somewhere(world, place):
    if place == "a DM":
        return world.ann.in_dm, {}
    if place == "a voice channel":
        return world.ann.inside(world.guild.create_voice_channel("lounge")), {}
    if place == "a forum post":
        forum = world.guild.create_forum_channel("ideas")
        await world.env.settle()
        await world.env.bot.get_channel(forum.id).create_thread(name="Hello", content="Hello")
        return world.ann.inside(forum.threads[0]), {}
    denied = {world.env.bot.user: discord.PermissionOverwrite(**dict.fromkeys(NEEDED, False))}
    channel = world.guild.create_text_channel("closed", overwrites=denied)
    assert "private:True" in await world.ann.inside(channel).slash("play")
    return world.ann.inside(channel), {"private": True}


@pytest.mark.parametrize("place", ["a DM", "a voice channel", "a forum post", "a closed channel"])
async def test_a_whole_game_is_private_and_survives_a_restart(world, place):
    ann, options = await somewhere(world, place)
    requests = len(world.env.http_requests)
    board = await ann.slash("play", level="hard", **options)
    assert (board.private, board.main) == (True, ["Set secret"])
    assert "Your secret is set" in await ann.slash("secret", code="PPBG")
    secret, wrong = await peek(world, ann)
    assert "Computer · 7 guesses left" in await ann.slash("guess", code=wrong[0])

    await world.restart()
    listing = await ann.slash("games")
    assert "Duel with the hard computer" in listing
    board = await ann.press(listing, "Open")
    assert "Computer, 7 guesses left" in board.pictures[0]
    await ann.submit(await ann.use(await ann.use(board, "match.picker"), "match.type"), secret)
    assert "You win" in board
    assert "Review: You" in await ann.use(board, "match.review")
    assert "Rematch: You vs Computer" in await ann.use(board, "match.again")
    await world.wait(HOUR)
    assert not [r for r in world.env.http_requests[requests:] if r.path.startswith("/channels")]


async def test_a_duel_still_needs_a_text_channel(world):
    ann, _ = await somewhere(world, "a forum post")
    assert MatchFault.NO_THREADS_HERE in await ann.slash("duel")


async def test_it_follows_its_player_to_another_server(world):
    await world.ann.slash("play", solo=True, private=True)
    secret, _ = await peek(world, world.ann)
    guild, channel, _ = world.new_server()
    assert "You cracked it in 1" in await world.join(world.ann, guild, channel).slash(
        "guess", code=secret
    )


async def test_in_a_games_thread_a_guess_goes_to_the_board_used_last(world):
    table = await Table.duel(world)
    await world.wait(SECOND)
    await world.ann.inside(table.thread).slash("play", solo=True, private=True)
    _, wrong = await peek(world, world.ann)
    assert "Board" in (await table.guess(world.ann, wrong[0])).buttons
    await world.wait(SECOND)
    await world.ann.use(table.board, "match.picker")
    await table.guess(world.ann, "RRRR")
    assert "Player 1, 7 guesses left. R R R R" in table.spoken


async def test_resigning_stays_on_the_one_message(world):
    board = await world.ann.in_dm.slash("play")
    for label in ("Random", "Board", "Resign", "Cancel", "Resign", "Resign"):
        assert (await world.ann.in_dm.press(board, label)).id == board.id
    assert "Computer wins\nYou · resigned" in board


async def test_it_lapses_and_is_exported_and_erased(world):
    ann = world.ann.in_dm
    picker = await ann.slash("play", solo=True)
    await world.wait(DAY)
    assert "no open games" in await ann.slash("games")
    assert "lapsed" in await ann.press(picker, "Board")
    await ann.use(picker, "match.again")
    exported = await ann.use(await ann.slash("privacy"), "privacy.export")
    games = json.loads(await exported.handle.attachments[0].read())["games"]
    assert [game["guild_id"] for game in games] == [None, None]
    await ann.delete_data()
    for _ in range(2):
        await world.wait(HOUR)
    async with world.app.db.read() as tx:
        assert not await tx.rows("SELECT 1 FROM matches")
