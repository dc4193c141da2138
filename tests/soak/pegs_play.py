"""A simulated player at the daily Code Breaker. They peek at the database for the secret."""

from tests.soak.rig import accepted, control

ATTEMPT = "SELECT 1 FROM peg_attempts WHERE user_id = ? AND day = ?"
LETTERS = "ROYGBP"


async def daily(me):
    posts = me.town.posts(me.rig, "pegs.play")
    if posts and me.dice.random() < 0.5:
        reply = await me.press(posts[-1], "pegs.play")
    else:
        past = {"date": f"#{me.dice.randint(1, 50)}"} if me.dice.random() < 0.2 else {}
        reply = await me.slash("pegs", **past)
    if not (accepted(reply) and (form := control(reply.message, "pegs.type"))):
        return
    mine, promise = (me.user, int(form.split(":")[1])), me.ledger.promise
    promise(reply, "Code Breaker opened", ATTEMPT, *mine)
    secret = me.rig.value(ATTEMPT.replace("1", "secret"), *mine)
    while secret and control(reply.message, "pegs.type") and me.dice.random() < 0.95:
        guess = secret if me.dice.random() < 0.3 else "".join(me.dice.choices("012345", k=4))
        asked = await me.press(reply.message, "pegs.type")
        if not asked.modal:
            return
        reply = await me.discord.submit(asked, "".join(LETTERS[int(peg)] for peg in guess))
        if not (accepted(reply) and "🎯" in reply.text) or "⚠️" in reply.text:
            return
        promise(
            reply, "Code Breaker guess", f"{ATTEMPT} AND guesses LIKE '%' || ? || '%'", *mine, guess
        )
    for name in ("pegs.share", "pegs.review"):
        if control(reply.message, name) and me.dice.random() < 0.3:
            await me.press(reply.message, name)
            return
