"""Code Breaker through crashes of the real process, and races between its players."""

import asyncio

from tests.loopback import until
from tests.soak.rig import accepted, control, is_notice, is_warning

HOST, GUEST = 7, 8
SECRETS = {HOST: "RRGG", GUEST: "BBYY"}


async def challenge(rig, **options):
    return (await rig.discord.slash("duel", user=HOST, opponent=GUEST, **options)).message


async def set_secrets(rig, thread):
    for user, code in SECRETS.items():
        assert accepted(await rig.discord.slash("secret", user=user, where=thread, code=code))
    await rig.settle()


async def duel(rig, **options):
    """Its thread, once the guessing has started."""
    card = await challenge(rig, **options)
    await rig.discord.click(card, "Accept", user=GUEST)
    await rig.settle()
    await set_secrets(rig, card["id"])
    return card["id"]


def crack(rig, thread, user):
    return rig.discord.slash("guess", user=user, where=thread, code=SECRETS[HOST + GUEST - user])


def last_action(rig, thread):
    return rig.value(
        "SELECT action FROM moves JOIN matches USING (match_id) WHERE thread_id = ? "
        "ORDER BY number DESC, place DESC",
        int(thread),
    )


async def test_each_message_and_the_thread_come_once_though_it_dies_at_every_step(rig):
    discord = rig.discord
    async with rig.dying_in("POST /interactions/*", when=lambda request: request.body["type"] == 4):
        card = await challenge(rig, pace="live")
    thread, sends = card["id"], f"POST /channels/{card['id']}/messages"
    assert rig.column("SELECT card_id FROM matches") == [int(card["id"])]

    async with rig.dying_in("POST /channels/*/threads"):
        discord.faults.add(sends, status=503, stored=True)  # and the board's reply is lost too
        await discord.click(card, "Accept", user=GUEST)
    await rig.restart(minutes=4)
    await set_secrets(rig, thread)
    [board] = discord.public(thread)
    picker = (await discord.click(board, "Guess", user=HOST)).message
    await discord.click(picker, "B")

    async with rig.dying_in(sends):
        await rig.pass_time(minutes=4, seconds=5)
    assert [is_warning(message) for message in discord.public(thread)] == [False, True]

    await rig.restart(minutes=20)  # past the deadline, and the picker's token
    for label in ("B", "Y", "Y", "Submit"):
        assert accepted(await discord.click(picker, label))
    await discord.slash("guess", user=GUEST, where=thread, code="PPPP")
    async with rig.dying_in(sends):
        await crack(rig, thread, GUEST)

    assert discord.public(discord.general[0]) == [card]
    assert [t["id"] for t in discord.threads()] == [thread]
    _, result = discord.public(thread)  # the warning has gone
    assert control(result, "match.rematch")
    assert rig.column("SELECT outcome FROM duel_results ORDER BY user_id") == ["win", "loss"]
    assert rig.column("SELECT games FROM ratings") == [1, 1]


async def test_each_notice_comes_once_and_goes_though_it_dies_as_it_sends_them(rig):
    discord = rig.discord
    card = await challenge(rig)
    thread, sends = card["id"], f"POST /channels/{card['id']}/messages"

    def dying_in_a_notice():
        return rig.dying_in(sends, when=lambda request: request.body.get("content"))

    await rig.pass_time(hours=1)
    async with dying_in_a_notice():
        await discord.click(card, "Accept", user=GUEST)
    await rig.restart(minutes=10)
    await set_secrets(rig, thread)
    await crack(rig, thread, HOST)
    async with dying_in_a_notice():
        await rig.pass_time(hours=12, minutes=1)
    await discord.slash("guess", user=GUEST, where=thread, code="PPPP")
    await rig.settle()
    assert not any("forfeit" in m["content"] for m in discord.public(thread))
    heard = [(told.to, told.words.split()[-1]) for told in discord.notifications]
    assert [to for to, _ in heard].count(HOST) == 2  # accepted, and the result
    assert len(heard) == len(set(heard))


async def test_a_private_game_plays_on_after_kill_9(rig):
    discord, dm = rig.discord, rig.discord.dm(HOST)
    board = (await discord.slash("play", user=HOST, where=dm)).message
    await discord.click(board, "Random")
    await discord.slash("guess", user=HOST, where=dm, code="RRGG")
    await rig.restart(hours=3)
    await discord.slash("guess", user=HOST, where=dm, code="RRGB")
    assert rig.column("SELECT seat FROM moves WHERE action = 'guess' ORDER BY place") == [0, -1] * 2
    assert not discord.public(dm)


async def test_taps_and_wins_at_the_same_moment_count_once(rig):
    discord = rig.discord
    card = await challenge(rig)
    taps = await asyncio.gather(*(discord.click(card, "Accept", user=GUEST) for _ in range(2)))
    assert sorted(map(accepted, taps)) == [False, True]
    await rig.settle()
    [thread] = (thread["id"] for thread in discord.threads())
    await set_secrets(rig, thread)

    wins = await asyncio.gather(*(crack(rig, thread, user) for user in [HOST, GUEST] * 2))
    assert sum(map(accepted, wins)) == 2
    await rig.settle()
    [result] = rig.showing(thread, "match.rematch")
    assert rig.column("SELECT outcome FROM duel_results") == ["draw", "draw"]
    assert rig.column("SELECT games FROM ratings") == [1, 1]

    await asyncio.gather(*(discord.click(result, "Rematch", user=user) for user in SECRETS))
    assert rig.column("SELECT number FROM matches ORDER BY 1") == [1, 2]
    assert last_action(rig, thread) == "start"

    card = (await discord.slash("round", user=HOST, mode="hosted")).message
    await rig.settle()
    [lobby] = await until(lambda: discord.public(card["id"]))
    racers = [GUEST, 9, 10]
    await asyncio.gather(*(discord.click(card, "Join", user=user) for user in racers))
    await discord.slash("secret", user=HOST, where=card["id"], code="RRGG")
    await discord.click(lobby, "Start", user=HOST)
    await asyncio.gather(*(discord.slash("guess", u, card["id"], code="RRGG") for u in racers))
    first = """SELECT user_id FROM moves JOIN seats USING (match_id, seat)
               JOIN matches USING (match_id) WHERE thread_id = ? AND action = 'guess'
               ORDER BY place"""
    assert rig.column("SELECT user_id FROM wins") == [rig.value(first, int(card["id"]))]


async def test_threads_that_are_archived_locked_or_deleted_while_it_is_down(rig):
    discord = rig.discord
    archived, locked, deleted = [await duel(rig, pace="live") for _ in range(3)]
    await rig.stop()
    discord.set_thread(archived, archived=True)
    discord.set_thread(locked, archived=True, locked=True)
    discord.delete_channel(deleted)
    await rig.restart(hours=3)
    await until(lambda: rig.value("SELECT SUM(is_open) FROM matches") == 1)
    assert last_action(rig, locked) == "thread_closed"
    assert last_action(rig, deleted) == "thread_gone"
    assert last_action(rig, archived) == "secret"  # the downtime ran no clock
    assert not rig.rows("SELECT * FROM duel_results")

    await crack(rig, archived, HOST)
    await rig.settle()
    for minutes in (4.1, 1.1):
        discord.set_thread(archived, archived=True)
        await rig.pass_time(minutes=minutes)
        await rig.settle()
    assert last_action(rig, archived) == "time_out"
    assert [is_notice(m) for m in rig.showing(archived, "match.rematch")] == [False, True]
    await rig.pass_time(days=1)
    await rig.settle()
    assert discord.channels[archived]["thread_metadata"]["archived"]
    assert not rig.rows("SELECT * FROM jobs WHERE kind = 'match'")
    assert last_action(rig, await duel(rig)) == "secret"


async def test_a_private_game_needs_no_bot_in_the_server(rig):
    discord = rig.discord
    discord.add_without_bot()
    channel = discord.general[-1]
    assert (await discord.slash("play", where=channel, private=True)).ephemeral
    for command in ("secret", "guess"):
        assert accepted(await discord.slash(command, where=channel, code="RRGG"))
    await rig.settle()
    assert "computer" in (await discord.slash("games", where=channel)).text
    assert not discord.public(channel)


async def test_two_games_in_one_archived_thread_are_unnamed_without_a_clash(rig):
    discord = rig.discord
    thread = await duel(rig)
    for game in range(3):
        if game:
            for user in SECRETS:
                await discord.click(rig.showing(thread, "match.rematch")[-1], "Rematch", user=user)
            await rig.settle()
            await set_secrets(rig, thread)
        for user in SECRETS:
            await crack(rig, thread, user)
        await rig.settle()
    await rig.pass_time(days=2)
    await rig.settle()
    await rig.stop()
    async with rig.locked() as writer:  # as a deletion leaves them, once its edits are all due
        writer.execute("UPDATE seats SET user_id = NULL WHERE user_id = ?", [GUEST])
        writer.execute(
            "INSERT INTO jobs (kind, subject, guild_id, due_at)"
            " SELECT 'match', match_id, guild_id, 0 FROM matches"
        )
    discord.network.delay_s = 0.02
    await rig.start()
    await rig.settle()
    assert rig.column("SELECT unnamed FROM matches") == [1, 1, 1]
    assert "archived" not in rig.log
    assert discord.channels[thread]["thread_metadata"]["archived"]
