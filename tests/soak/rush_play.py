"""A simulated player in a rush. They peek at the database for the code."""

from tests.soak.rig import accepted, control

# After 30 days a rush's locks are erased, and only its scores stay.
SOLVED = """SELECT 1 FROM attempts WHERE user_id = ?1 AND puzzle_id = ?2 AND solved_at IS NOT NULL
            UNION SELECT 1 FROM runs WHERE user_id = ?1 AND rush_id = ?3 AND score > 0
            AND NOT EXISTS (SELECT 1 FROM rush_locks WHERE rush_id = ?3)"""


async def take_part(me):
    channel = me.town.channel
    if cards := _running(me):
        await _race(me, await me.press(cards[0], "rush.play"))
    elif cards := me.rig.showing(channel, "rush.join"):
        await me.press(cards[-1], "rush.join")
    elif me.dice.random() < 0.3:
        await _race(me, await me.slash("rush", solo=True, minutes=3))
    elif me.dice.random() < 0.3:
        reply = await me.slash("rush", minutes=me.dice.choice([3, 5]))
        me.ledger.promise(reply, "rush opened", "SELECT 1 FROM rushes WHERE host_id = ?", me.user)


def _running(me):
    sql = "SELECT rush_id FROM rushes WHERE state = 'running' AND channel_id = ?"
    rush_id = me.rig.value(sql, int(me.town.channel))
    return me.rig.showing(me.town.channel, f"rush.play:{rush_id}")


async def _race(me, reply):
    for _ in range(me.dice.randrange(4)):
        if not (accepted(reply) and (skip := control(reply.message, "rush.skip"))):
            return
        lock = int(skip.split(":")[1])
        if (end := control(reply.message, "rush.ask_to_end")) and me.dice.random() < 0.15:
            if accepted(asked := await me.press(reply.message, end)):
                reply = await me.press(asked.message, me.dice.choice(["rush.end", "rush.back"]))
            continue
        if me.dice.random() < 0.1:
            reply = await me.press(reply.message, skip)
            continue
        code = me.rig.value("SELECT code FROM puzzles WHERE puzzle_id = ?", lock) or "012"
        asked = await me.press(reply.message, "lock.type")
        reply = await me.discord.submit(asked, code) if asked.modal else asked
        if "✅" in reply.text:
            run = me.rig.value("SELECT rush_id FROM run_locks WHERE puzzle_id = ?", lock)
            me.ledger.promise(reply, "rush solve", SOLVED, me.user, lock, run)
