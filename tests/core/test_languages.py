"""Who reads which language, and the screens of settings, records and admins in each."""

import json
import re
from functools import partial

import discord
import pytest
from msgspec.structs import replace

from bot.assembly import LEADERBOARD_NAMES
from bot.core.language import LANGUAGES
from bot.core.time import DAY, HOUR, MINUTE
from bot.features.admin import service as admin
from bot.features.leaderboards.rules.leaderboards import Period
from bot.gateway import delivery
from tests.accounts.test_players import dms
from tests.matches.table import Table
from tests.pseudo import english_in

NAMES = ("Ann", "Bob", "Cat", "Admin")


def is_greek(seen):
    own_names = "|".join(re.escape(each.name) for each in LANGUAGES.values())
    return not english_in(re.sub(own_names, "", seen.words), NAMES)


async def solve(person, board):
    async with person.world.app.db.read() as tx:
        code = await tx.value("SELECT code FROM puzzles WHERE puzzle_id = ?", puzzle_of(board))
    await person.world.wait(MINUTE, sweep=False)
    return await person.slash("guess", code=code)


def puzzle_of(board):
    return int(board.ids[0].split(":")[1])


async def test_private_screens_follow_discord_until_a_player_chooses(world, greek):
    ann = world.ann
    world.locales[ann.id] = "el"
    assert is_greek(await ann.slash("privacy"))
    assert not is_greek(await world.bob.slash("privacy"))
    assert "Your settings" in await ann.slash("settings", language="en")
    await world.restart()
    assert "Your data" in await ann.in_dm.slash("privacy")
    assert "I cannot read" in await ann.slash("archive", date="?")
    assert is_greek(await ann.choose(await ann.slash("settings"), "Language", "auto"))
    world.locales[ann.id] = "ko"
    assert "Your data" in await ann.slash("privacy")


async def test_a_reminder_is_in_the_language_last_seen(world, greek):
    await world.ann.slash("settings", reminder="13")
    world.locales[world.ann.id] = "el"
    await world.ann.slash("practice")
    await world.wait(HOUR)
    await world.ann.slash("settings", language="en")
    await world.wait(DAY)
    assert [is_greek(each) for each in dms(world, world.ann)] == [True, False]


async def test_a_choice_is_exported_and_goes_with_a_deletion(world, greek):
    ann = world.ann
    await ann.choose(await ann.slash("settings"), "Language", "el")
    exported = await ann.use(await ann.slash("privacy"), "privacy.export")
    [stored] = json.loads(await exported.handle.attachments[0].read())["players"]
    assert (stored["language"], stored["locale"]) == ("el", "en-US")
    await ann.use(await ann.use(await ann.slash("privacy"), "privacy.delete"), "privacy.decide")
    assert "Your data" in await ann.slash("privacy")


async def test_public_messages_follow_the_server_until_an_admin_chooses(world, greek):
    await world.speak("el")
    world.locales.clear()
    shown = await world.admin.slash("setup")
    await world.sweep()
    assert "Language Ελληνικά" in shown
    [post] = world.public()
    board = await world.ann.slash("leaderboard")
    assert is_greek(post)
    assert is_greek(board)
    assert is_greek(await world.ann.choose(board, greek("Leaderboard"), "duels"))
    assert "Duels" in await world.bob.choose(board, greek("Leaderboard"), "duels")
    assert "Daily" in await world.ann.slash("leaderboard", private=True)

    await world.admin.choose(await world.admin.press(shown, "Language"), "Language", "en")
    await world.wait(MINUTE)
    [post] = world.posts()
    assert "padlock" in post.pictures[0]
    assert [body for body in world.sent(["PATCH"]) if body.get("attachments")]


def pictures_redrawn(world):
    edits = world.sent(["PATCH"])
    return [a for body in edits for a in body.get("attachments", ()) if int(a["id"]) == 0]


async def test_a_posts_picture_follows_a_change_in_discords_own_settings(world, greek):
    await world.admin.slash("setup")
    await world.sweep()
    await world.speak("el")
    await world.wait(MINUTE)
    [post] = world.public()
    assert is_greek(post)
    assert len(pictures_redrawn(world)) == 1


@pytest.mark.sql
async def test_a_change_during_a_posts_edit_still_redraws_its_picture(world, monkeypatch):
    await world.admin.slash("setup")
    await world.sweep()
    await world.ann.solve()

    async def overtaken(*args, redraw=delivery.redraw, **named):
        await redraw(*args, **named)
        await admin.configure(world.app, world.guild.id, partial(replace, language="de"))

    monkeypatch.setattr(delivery, "redraw", overtaken)
    for _ in range(2):
        await world.wait(MINUTE)
    assert len(pictures_redrawn(world)) == 1


async def test_a_zone_is_read_in_the_language_chosen_with_it(world):
    assert "Berlin" in await world.ann.slash("settings", language="de", timezone="Deutschland")


async def test_a_language_survives_a_doubtful_zone(world):
    asked = await world.admin.slash("setup", language="de", timezone="IST")
    [zones] = asked.selects
    done = await world.admin.choose(asked, zones, asked.selects[zones]["options"][0]["value"])
    assert "Language Deutsch" in done


async def tour(world):
    """Every screen that is neither a lock's nor a game's."""
    ann, admin = world.ann, world.admin
    yield await ann.slash("stats")
    for board in LEADERBOARD_NAMES:
        yield await ann.slash("leaderboard", board=board)
    yield (shown := await admin.slash("setup"))
    for ask in ("channel", "ping", "champion", "language"):
        yield (asked := await admin.use(shown, f"setup.ask_{ask}"))
        yield (shown := await admin.use(asked, "setup.check"))
    yield await admin.use(shown, "setup.pause")
    mods = world.guild.create_role("Mods", permissions=discord.Permissions(kick_members=True))
    yield await admin.slash("setup", champion=mods)
    await solve(ann, await ann.slash("daily"))
    await solve(ann, await ann.slash("practice"))
    for period in Period:
        yield await ann.slash("leaderboard", period=period)
    for board in LEADERBOARD_NAMES:
        yield await ann.slash("leaderboard", board=board)
    yield await ann.slash("stats")
    yield await ann.slash("stats", player=world.cat)
    yield await ann.slash("settings", hidden=True, reminder="7:10")
    yield await ann.slash("leaderboard")
    for command in ("bar", "unbar"):
        yield await admin.slash(f"admin {command}", player=ann)
    yield (asked := await admin.slash("admin remove", player=ann))
    yield await admin.use(asked, "admin.remove")
    yield await admin.slash("admin titles", staff=False)
    yield (asked := await admin.slash("admin reset"))
    yield await admin.use(asked, "admin.reset")
    yield await admin.slash("admin selftest")
    yield (shown := await ann.slash("privacy"))
    yield await ann.use(shown, "privacy.export")
    yield (asked := await ann.use(shown, "privacy.delete"))
    yield await ann.use(asked, "privacy.decide")


async def test_no_word_bypasses_the_catalogue(world, greek):
    await world.speak("el")
    assert not [seen.words async for seen in tour(world) if not is_greek(seen)]


async def test_nor_does_one_about_duels(world, greek):
    table = await Table.duel(world)
    await table.guess(world.ann, "GGOP")
    await world.speak("el")
    await world.wait(2 * DAY)
    assert is_greek(await world.ann.slash("stats", player=world.bob))
    assert is_greek(await world.ann.slash("leaderboard", board="duels"))


@pytest.mark.parametrize("locale", ["de", "es-419", "fr", "ja", "pt-BR", "ru"])
@pytest.mark.slow
async def test_each_screen_fits_in_each_language(world, locale):
    """The `world` holds every request to Discord's limits."""
    await world.speak(locale)
    assert not [seen async for seen in tour(world) if "Leaderboard" in seen.words]
