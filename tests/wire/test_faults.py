"""The real process with a database, a gateway or a player that misbehaves."""

import asyncio
import copy

import pytest

from bot.gateway.controls import CONTROLS
from tests.loopback import ADMIN, until, walk
from tests.soak.rig import Rig, accepted, control

STRANGER = 66


async def test_behind_a_locked_database_all_are_acknowledged_in_time_and_then_answered(rig):
    discord = rig.discord
    await discord.slash("setup", time="7am")
    [post] = await until(discord.public)
    board = (await discord.slash("daily", user=7)).message
    card = (await discord.slash("duel", user=8)).message
    await rig.settle()
    discord.release()

    async with rig.locked():
        asking = asyncio.gather(
            discord.slash("daily", user=9),
            discord.click(board, "Hint"),
            discord.click(post, "Play", user=10),
            discord.click(card, "Accept", user=11),
            discord.slash("guess", user=7, code="x"),
            discord.slash("round", user=12),
        )
        await until(
            lambda: sum(bool(reply.acknowledged_s) for reply in discord.replies.values()) == 6
        )
        assert not any(reply.message for reply in discord.replies.values())
    replies = await asking
    *private, public = replies
    assert [(r.ephemeral, accepted(r)) for r in private] == [(True, True)] * 4 + [(True, False)]
    assert private[1].message["id"] == board["id"]
    await until(lambda: public.original["id"] in discord.messages.deleted)
    assert (public.ephemeral, bool(control(public.message, "match.join"))) == (False, True)
    assert control(post, "lock.play")


@pytest.mark.skipif(not Rig.can_fill_disk, reason="needs a limit on another process's files")
async def test_a_full_disk_refuses_moves_and_all_is_well_once_there_is_room(rig):
    discord, guild = rig.discord, rig.discord.guilds[0]
    await discord.slash("setup", time="9am")
    await discord.slash("daily", user=7)
    code = rig.value("SELECT code FROM puzzles")
    discord.leave(guild)
    await until(lambda: rig.value("SELECT MAX(removed_at) FROM servers"))
    await rig.settle()

    with rig.full_disk():
        discord.join(guild)
        refused = await discord.slash("guess", user=7, code=code)
        assert (refused.ephemeral, accepted(refused)) == (True, False)
        await until(lambda: "on_guild_join" in rig.log)
    assert rig.value("SELECT tries FROM attempts") == "[]"
    assert "Could not answer an interaction. data/codebreaker.db" in rig.log

    assert control((await discord.slash("guess", user=7, code=code)).message, "lock.share")
    await rig.pass_time(hours=2)
    await until(lambda: rig.showing(discord.general[0], "lock.play"))


@pytest.mark.parametrize("tracebacks", [1])
async def test_an_unexpected_error_gets_a_private_apology_and_one_record(rig):
    await rig.discord.slash("daily", user=7)
    async with rig.locked() as writer:
        writer.execute("UPDATE attempts SET tries = 'not JSON'")
    reply = await rig.discord.slash("daily", user=7)
    assert (reply.ephemeral, accepted(reply)) == (True, False)
    assert len(reply.text) < 100
    assert "JSON" not in reply.text
    assert accepted(await rig.discord.slash("daily", user=8))
    await until(lambda: "JSONDecodeError" in rig.log)
    assert rig.log.count(" ERROR ") + rig.log.count(" WARNING ") == 1
    async with rig.locked() as writer:
        writer.execute("UPDATE attempts SET tries = '[]'")


async def test_it_rides_out_rate_limits_server_errors_and_a_dropped_gateway(rig):
    discord = rig.discord
    faults = [
        discord.faults.add("POST /channels/*", **effects)
        for effects in (
            {"status": 429},
            {"status": 429, "is_global": True},
            {"status": 502, "stored": True},
            {"cut": True},
        )
    ]
    await discord.slash("setup", time="7am")
    await rig.pass_time(minutes=11)
    await rig.settle()
    assert [fault.fired for fault in faults] == [1] * 4
    [post] = discord.public()

    discord.gateway.drop()
    await until(lambda: discord.gateway.resumes)
    assert accepted(await discord.click(post, "Play", user=7))
    await rig.pass_time(days=1)
    await until(lambda: len(discord.public()) == 2)


async def test_a_forged_press_on_any_control_touches_only_the_pressers_own_data(rig):
    discord, guild = rig.discord, rig.discord.guilds[0]
    await discord.slash("setup", time="7am", role=discord.add_role(guild))
    await discord.slash("daily", user=7)
    await discord.slash("guess", user=7, code=rig.value("SELECT code FROM puzzles"))
    await discord.slash("practice", user=7)
    await discord.slash("settings", user=7, reminder="9pm")
    ranks = (await discord.slash("leaderboard", user=7)).message
    await discord.slash("duel", user=7, opponent=8)
    game = (await discord.slash("play", user=7, solo=True, coach=True)).message
    await rig.settle()
    await discord.slash("guess", user=7, where=game["id"], code="RRRR")
    await rig.pass_time(minutes=2)
    await rig.settle()
    stored, shown = _of_others(rig), copy.deepcopy(discord.public())

    matches = rig.column("SELECT match_id FROM matches")
    locks = rig.column("SELECT puzzle_id FROM puzzles")
    arguments = {"match_id": matches, "puzzle_id": locks, "owner": [7], "guild_id": [guild]}
    elsewhere = discord.say(discord.general[1])
    for name in sorted(CONTROLS, key=lambda name: name == "privacy.decide"):
        for custom_id in _ids(name, arguments):
            forgers = [(STRANGER, ranks), (STRANGER, elsewhere)]
            if name.startswith("match."):
                forgers.append((7, elsewhere))
            if name.startswith("admin."):
                forgers.append((ADMIN, elsewhere))
            for user, message in forgers:
                reply = await discord.select(message, custom_id, "1", user=user)
                assert reply.modal or reply.ephemeral, custom_id
                if name.startswith(("match.", "admin.", "setup.")) and name != "match.rules":
                    assert not accepted(reply), custom_id

    await rig.settle()
    assert _of_others(rig) == stored
    assert [*map(_parts, discord.public()[:-1])] == [*map(_parts, shown)]


def _ids(name, arguments):
    ids = [name]
    for parameter in CONTROLS[name].parameters:
        kind = parameter.annotation
        usual = (
            [61] if parameter.name == "day" else [1] if kind in (int, bool, str) else [*kind][:1]
        )
        ids = [
            f"{start}:{value}" for start in ids for value in arguments.get(parameter.name, usual)
        ]
    return ids


def _of_others(rig):
    owned = ("players", "attempts", "results", "standings", "seats")
    queries = [
        *(f"SELECT * FROM {table} WHERE user_id IS NOT {STRANGER}" for table in owned),
        *("SELECT * FROM moves", "SELECT * FROM servers WHERE channel_id IS NOT NULL"),
    ]
    return [[*map(tuple, rig.rows(sql))] for sql in queries]


def _parts(message):
    return [part.get("content") or part.get("custom_id") for part in walk(message["components"])]
