"""A simulated player at a lock. They peek at the database for the code."""

import copy
import json
from contextlib import suppress

from tests.loopback import until
from tests.soak.rig import accepted, control
from tests.world import dial_in

STALE = "⚠️"  # in any language
ATTEMPT = "SELECT 1 FROM attempts WHERE user_id = ? AND puzzle_id = ?"


async def daily(me):
    posts = me.town.posts(me.rig, "lock.play")
    if posts and me.dice.random() < 0.5:
        opening = me.press(posts[-1], "lock.play")
    else:
        elsewhere = me.dice.choice([me.discord.dm(me.user), me.town.group])
        opening = me.slash("daily", where=elsewhere if me.dice.random() < 0.3 else None)
    await _work_on(me, await opening, "daily")


async def hard(me):
    await _work_on(me, await me.slash("daily", lock="hard"), "hard lock")


async def practice(me):
    tier = {"tier": me.dice.choice(["easy", "medium", "hard", "expert"])}
    twist = {"twist": me.dice.choice(["mixed", "rule", "liar", "repeats"])}
    await _work_on(
        me, await me.slash("practice", **me.dice.choice([tier, twist, {}, {}])), "practice"
    )


async def challenge(me):
    """Plays the latest card, or makes a lock and posts one."""
    cards = me.rig.showing(me.town.channel, "challenge.play")
    if cards and me.dice.random() < 0.8:
        await _work_on(me, await me.press(cards[-1], "challenge.play"), "challenge")
    elif _shows(
        made := await me.slash("make", code="".join(me.dice.sample("0123456789", 4))), "made.post"
    ):
        await me.press(made.message, "made.post")


async def archive(me):
    await _work_on(me, await me.slash("archive", date=f"#{me.dice.randint(1, 50)}"), "archive")


async def solve(me, reply):
    """At once, where the board was opened. True if they saw it solved."""
    if not reply.message:
        return False
    if unlock := control(reply.message, "lock.unlock"):
        lock = int(unlock.split(":")[1])
        code = me.rig.value("SELECT code FROM puzzles WHERE puzzle_id = ?", lock)
        reply = await _type(me, reply.message, code)
        if _is_result(reply):
            solved = f"{ATTEMPT} AND solved_at IS NOT NULL"
            me.ledger.promise(reply, "daily solved", solved, me.user, lock)
    return _is_result(reply)


def _is_result(reply, of_lock=""):
    return any(_shows(reply, name + of_lock) for name in ("lock.walkthrough", "lock.more"))


async def _work_on(me, reply, kind):
    if not (accepted(reply) and (unlock := control(reply.message, "lock.unlock"))):
        return
    board, lock = reply.message, int(unlock.split(":")[1])
    unlock = f"lock.unlock:{lock}"
    # A challenge's attempts go when it closes, or its sender deletes their data.
    promise = me.ledger.promise_for_now if kind == "challenge" else me.ledger.promise
    mine = me.user, lock
    promise(reply, f"{kind} opened", ATTEMPT, *mine)
    code = me.rig.value("SELECT code FROM puzzles WHERE puzzle_id = ?", lock) or "012"

    if me.dice.random() < 0.25:
        reply = await me.press(board, "lock.hint")
        if _shows(reply, unlock) and STALE not in reply.text:
            promise(reply, "hint", f"{ATTEMPT} AND hints <> '[]'", *mine)
    if me.dice.random() < 0.15 and (keys := (await me.press(board, "lock.notes")).message):
        if note := control(keys, f"lock.note:{lock}:{code[0]}:none"):
            reply = await me.press(keys, note)
            if _shows(reply, f"lock.note:{lock}:{code[0]}:out"):
                noted = f"{ATTEMPT} AND crossed_off LIKE '%' || ? || '%'"
                me.ledger.promise_for_now(reply, "note", noted, *mine, code[0])
        place = (await me.press(keys, f"lock.notes:{lock}:0")).message
        if place and (note := control(place, f"lock.note_place:{lock}:{code[1]}:0:1")):
            reply = await me.press(place, note)
            if _shows(reply, f"lock.note_place:{lock}:{code[1]}:0:0"):
                noted = f"{ATTEMPT} AND not_at LIKE '%' || ? || '%'"
                promise(reply, "note on a place", noted, *mine, f"0{code[1]}")
        await me.press(keys, f"lock.result:{lock}")
    if me.dice.random() < 0.2:
        await _press_a_stale_board(me, board, lock, code)
    wrong = "".join(me.dice.sample("0123456789", len(code)))
    if wrong != code and me.dice.random() < 0.5:
        reply = await _try(me, board, wrong)
        if _shows(reply, unlock):
            promise(
                reply, "wrong try", f"{ATTEMPT} AND tries LIKE '%' || ? || '%'", *mine, f'"{wrong}"'
            )
    if me.dice.random() < 0.15:
        return

    reply = await _try(me, board, code)
    if _is_result(reply, f":{lock}"):
        promise(reply, f"{kind} solved", f"{ATTEMPT} AND solved_at IS NOT NULL", *mine)
        if control(reply.message, "lock.share") and me.dice.random() < 0.4:
            await _share(me, reply.message, lock)
        elif control(reply.message, "challenge.send") and me.dice.random() < 0.3:
            await me.press(reply.message, "challenge.send")
        elif control(reply.message, "lock.more") and me.dice.random() < 0.5:
            await _discuss(me, await me.press(reply.message, "lock.more"), lock)


async def _discuss(me, more, lock):
    if _shows(more, "lock.discuss"):
        noted = "SELECT 1 FROM discussions WHERE puzzle_id = ?"
        me.ledger.promise(await me.press(more.message, "lock.discuss"), "discussion", noted, lock)


async def _share(me, result, lock):
    """The button stays until the share is posted, so after a failure they press it again."""
    for _ in range(2):
        pressed = await me.press(result, "lock.share")
        with suppress(TimeoutError):  # or the next jump in time would expire its token
            await until(lambda: not (control(result, "lock.share") and me.rig.alive), within_s=2)
        if not control(result, "lock.share"):
            me.ledger.promise(pressed, "share", f"{ATTEMPT} AND shared = 1", me.user, lock)
            return


async def _press_a_stale_board(me, board, lock, code):
    """Keys in a wrong code, changes it to the right one, and presses Unlock on the first."""
    wrong, press = code[1:] + code[0], me.discord.press
    if wrong[0] == code[0]:  # a repeated digit, so the second press would change nothing
        return
    for place, digit in enumerate(wrong):
        reply = await press(board, f"lock.key:{lock}:{digit}:{place}", me.user)
    if not (_shows(reply, "lock.unlock") and dial_in(reply.text) == wrong):
        return
    stale = copy.deepcopy(reply.message)
    await press(board, f"lock.key:{lock}:{code[0]}:0", me.user)

    def tried():
        sql = "SELECT tries FROM attempts WHERE user_id = ? AND puzzle_id = ?"
        return [code for code, *_ in json.loads(me.rig.value(sql, me.user, lock) or "[]")]

    before = tried()
    reply = await me.press(stale, "lock.unlock")
    me.ledger.counts["checked: stale presses on locks"] += STALE in reply.text
    me.ledger.require({*tried()} <= {*before, wrong}, "A stale Unlock tried what it did not show")


def _try(me, board, code):
    if me.dice.random() < 0.5 or not control(board, "lock.type"):
        return me.slash("guess", code=code)
    return _type(me, board, code)


async def _type(me, board, code):
    asked = await me.press(board, "lock.type")
    return await me.discord.submit(asked, code) if asked.modal else asked


def _shows(reply, name):
    return reply.message and control(reply.message, name)
