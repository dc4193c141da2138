"""Playing the daily Code Breaker, with a look at the database for its secret."""

from itertools import islice, product


async def peek(person):
    """The secret and the opening of the board that they used last."""
    async with person.world.app.db.read() as tx:
        sql = "SELECT secret, guesses FROM peg_attempts WHERE user_id = ?"
        secret, guesses = await tx.row(f"{sql} ORDER BY viewed_at DESC, day DESC", person.id)
    return ["".join("ROYGBP"[int(peg)] for peg in code) for code in (secret, guesses[:4])]


async def miss(person, times):
    known = await peek(person)
    wrong = (code for code in map("".join, product("ROYGBP", repeat=4)) if code not in known)
    for code in islice(wrong, 7, 151 * times, 151):
        seen = await person.slash("guess", code=code)
    return seen


async def crack(person, wrong=0, **options):
    await person.slash("pegs", **options)
    if wrong:
        await miss(person, wrong)
    return await person.slash("guess", code=(await peek(person))[0])
