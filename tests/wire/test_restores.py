"""An old backup is put back, under a Discord that has seen all that happened since."""

import shutil
from contextlib import asynccontextmanager

import pytest

from bot.db import backups
from tests.loopback import button, text_of, until
from tests.loopback.payloads import EPHEMERAL
from tests.operating import codebreaker
from tests.soak.rig import accepted
from tests.wire.test_matches import GUEST, HOST, challenge, crack, duel, last_action, set_secrets
from tests.wire.test_rush import crack as crack_a_lock


@pytest.fixture
def saved(tmp_path):
    return tmp_path / "saved.db"


async def restore(rig, saved, by="restore"):
    await rig.stop()
    if by == "restore":
        assert (
            await codebreaker("restore", saved, CODEBREAKER_DATABASE=rig.database)
        ).exit_code == 0
    else:
        for file in rig.database.parent.glob("codebreaker.db*"):
            file.unlink()
        shutil.copy(saved, rig.database)
    await rig.restart(minutes=10)
    await rig.settle()


@pytest.mark.parametrize("by", ["restore", "cp"])
async def test_nothing_is_sent_again_and_only_games_that_were_still_going_play_on(rig, saved, by):
    discord = rig.discord
    await discord.slash("setup", time="9am")
    await discord.slash("settings", user=9, reminder="9am")
    ended, going = await duel(rig), await duel(rig)
    declined, taken_up = await challenge(rig), await challenge(rig)
    await backups.back_up(str(rig.database), saved)

    await rig.pass_time(hours=2)
    await crack(rig, ended, HOST)
    await discord.slash("guess", user=GUEST, where=ended, code="PPPP")
    await discord.slash("guess", user=GUEST, where=going, code="PPPP")
    await discord.click(declined, "Decline", user=GUEST)
    await discord.click(taken_up, "Accept", user=GUEST)
    await rig.settle()
    await set_secrets(rig, taken_up["id"])  # which edits its board, as a solve does the post
    await discord.slash("daily", user=10)
    await discord.slash("guess", user=10, code=rig.value("SELECT code FROM puzzles"))
    await rig.pass_time(minutes=5)
    await rig.settle()
    sent, told = {m["id"] for m in discord.public()}, len(discord.notifications)
    shown = [text_of(m) for m in (*discord.public(ended), discord.messages[ended], declined)]

    await restore(rig, saved, by)
    assert {m["id"] for m in discord.public()} <= sent
    assert len(discord.notifications) == told
    assert [
        text_of(m) for m in (*discord.public(ended), discord.messages[ended], declined)
    ] == shown
    assert not accepted(await crack(rig, ended, GUEST))
    assert last_action(rig, ended) == "lost"
    assert not rig.rows("SELECT * FROM duel_results")

    assert "P P P P" not in text_of(discord.public(going)[0])
    await discord.click(taken_up, "Accept", user=GUEST)
    await rig.settle()
    await set_secrets(rig, taken_up["id"])
    for thread in (going, taken_up["id"]):
        for user in (HOST, GUEST):
            await crack(rig, thread, user)
        await rig.settle()
        assert sum("🎯" in text_of(m) for m in discord.public(thread)) == 1
        assert sum(bool(button(m, "Review")) for m in discord.public(thread)) == 1
    assert rig.column("SELECT outcome FROM duel_results") == ["draw"] * 4

    await rig.pass_time(days=1)
    await rig.settle()
    assert len(discord.public(discord.dm(9))) == 2
    assert rig.column("SELECT day FROM posts ORDER BY day") == [61, 62]


async def test_a_rush_that_has_ended_stays_ended_and_its_repeat_keeps_its_card(rig, saved):
    discord = rig.discord
    card = (await discord.slash("rush", starts="in 5 minutes", weekly=True, minutes=3)).message
    await rig.pass_time(minutes=5)
    await rig.settle()
    await discord.click(card, "Play", user=7)
    await backups.back_up(str(rig.database), saved)
    for wait in ({"minutes": 3}, {"days": 6}):
        await rig.pass_time(**wait)
    await rig.settle()
    shown = [text_of(message) for message in discord.public()]
    assert len(shown) == 3  # its card, its result, and the next card

    await restore(rig, saved)
    await rig.pass_time(minutes=5)
    await rig.settle()
    assert [text_of(message) for message in discord.public()] == shown
    assert accepted(await discord.click(discord.public()[-1], "Join", user=8))


async def sent_after_restoring(rig, saved):
    sent = {message["id"] for message in rig.discord.public()}
    await restore(rig, saved)
    await rig.pass_time(minutes=11)
    await rig.settle()
    return [text_of(message) for message in rig.discord.public() if message["id"] not in sent]


@asynccontextmanager
async def backed_up_amid(rig, saved, route, **effects):
    """Discord has the message, and the backup does not know it."""
    async with rig.dying_in(route, **effects):
        yield
        await until(lambda: not rig.alive)
        await backups.back_up(str(rig.database), saved)


def is_public_reply(request):
    return request.body["type"] == 4 and not request.body["data"].get("flags", 0) & EPHEMERAL


async def test_a_result_is_found_though_a_name_was_since_taken_off_it(rig, saved):
    discord = rig.discord
    thread = await duel(rig)
    await crack(rig, thread, HOST)
    await rig.settle()
    async with backed_up_amid(rig, saved, f"POST /channels/{thread}/messages"):
        await crack(rig, thread, GUEST)
    asked = await discord.click((await discord.slash("privacy", GUEST)).message, "Delete")
    await discord.click(asked.message, "Delete everything")
    await rig.settle()
    [result] = rig.showing(thread, "match.rematch")
    assert result["edited_timestamp"]
    await restore(rig, saved)
    assert [each for each in discord.public(thread) if button(each, "Review")] == [result]


async def test_a_rushs_result_is_found_though_a_name_was_since_taken_off_it(rig, saved):
    discord = rig.discord
    card = (await discord.slash("rush", minutes=3)).message
    await rig.pass_time(minutes=1)
    await rig.settle()
    await discord.click(card, "Play", user=7)
    await crack_a_lock(rig, 7)
    async with backed_up_amid(rig, saved, f"POST /channels/{discord.general[0]}/messages"):
        await rig.pass_time(minutes=3)
    await discord.slash("settings", user=7, hidden=True)
    await rig.settle()
    assert discord.public()[-1]["edited_timestamp"]
    assert await sent_after_restoring(rig, saved) == []


async def test_a_board_that_replaced_a_deleted_one_is_found_and_set_back(rig, saved):
    discord = rig.discord
    thread = await duel(rig)
    await backups.back_up(str(rig.database), saved)
    discord.delete_message(discord.public(thread)[0])
    for code in ("PPPP", "YYYY"):
        await discord.slash("guess", user=GUEST, where=thread, code=code)
        await rig.settle()
    [board] = rig.showing(thread, "match.resign")
    assert "Y Y Y Y" in text_of(board)
    await restore(rig, saved)
    assert rig.showing(thread, "match.resign") == [board]
    assert "Y Y Y Y" not in text_of(board)


async def test_a_card_is_found_though_it_was_since_redrawn(rig, saved):
    async with backed_up_amid(rig, saved, "POST /interactions/*", when=is_public_reply):
        card = await challenge(rig)
    await rig.discord.click(card, "Decline", user=GUEST)
    await rig.settle()
    assert card["edited_timestamp"]
    assert await sent_after_restoring(rig, saved) == []


@pytest.mark.parametrize("backup_has_its_id", [False, True])
async def test_a_game_whose_card_is_gone_is_not_begun_again(rig, saved, backup_has_its_id):
    if backup_has_its_id:
        card = await challenge(rig)
        await rig.settle()
        await backups.back_up(str(rig.database), saved)
    else:
        async with backed_up_amid(rig, saved, "POST /interactions/*", when=is_public_reply):
            card = await challenge(rig)
    await rig.discord.click(card, "Decline", user=GUEST)
    await rig.settle()
    rig.discord.delete_message(card)
    assert await sent_after_restoring(rig, saved) == []
    assert rig.column("SELECT is_open FROM matches") == [0]


async def test_a_rematchs_board_is_found_though_it_was_since_redrawn(rig, saved):
    discord = rig.discord
    thread = await duel(rig)
    for user in (HOST, GUEST):
        await crack(rig, thread, user)
    await rig.settle()
    [result] = rig.showing(thread, "match.rematch")
    async with backed_up_amid(rig, saved, "POST /interactions/*", when=is_public_reply):
        await discord.click(result, "Rematch", user=HOST)
    await discord.click(result, "Rematch", user=GUEST)
    await rig.settle()
    await set_secrets(rig, thread)
    assert await sent_after_restoring(rig, saved) == []


async def test_a_busy_channels_lost_time_is_read_once_and_no_further(rig, saved):
    discord = rig.discord
    channel = discord.general[0]
    route = f"GET /channels/{channel}/messages"

    def chat(messages):
        for _ in range(messages):
            discord.messages.create(channel, discord.user(7), {"content": "hello"})

    def pages_read():
        return sum(f"{each.method} {each.path}" == route for each in discord.requests)

    await discord.slash("setup", time="9am")
    await backups.back_up(str(rig.database), saved)
    chat(950)
    await restore(rig, saved)
    await rig.pass_time(minutes=20)
    chat(3000)
    # No one try at the post gets through more than three pages.
    for _ in range(3):
        discord.faults.add(route, skip=3, status=429, retry_after=40)
    before = pages_read()
    for _ in range(5):
        await rig.pass_time(minutes=35)
    await rig.settle()
    assert rig.column("SELECT day FROM posts") == [61]
    assert pages_read() - before == 10 + 3

    await rig.pass_time(hours=21, minutes=40)
    await rig.settle()
    assert rig.column("SELECT day FROM posts ORDER BY day") == [61, 62]
    assert pages_read() - before == 10 + 3


async def test_a_deletion_survives_a_kill_and_a_damaged_database(rig, saved):
    discord = rig.discord
    discord.names[GUEST] = "Zebedee"
    await discord.slash("setup", time="7am")
    thread = await duel(rig)
    await backups.back_up(str(rig.database), saved)
    await crack(rig, thread, GUEST)
    await discord.slash("guess", user=HOST, where=thread, code="PPPP")
    await rig.settle()
    asked = await discord.click((await discord.slash("privacy", GUEST)).message, "Delete")
    await discord.click(asked.message, "Delete everything")
    await rig.stop()
    for file in rig.database.parent.glob("codebreaker.db*"):
        file.write_bytes(b"\xff" * 5000)

    await restore(rig, saved)
    await rig.pass_time(minutes=5)
    await rig.settle()
    assert rig.column("SELECT user_id FROM players") == [HOST]
    assert not rig.rows("SELECT * FROM duel_results")
    assert not rig.showing(thread, "match.resign")
    assert not [
        m for m in discord.public() if "Zebedee" in text_of(m) or f"<@{GUEST}>" in text_of(m)
    ]
