from bot.core.time import DAY, HOUR, MINUTE, SECOND
from tests.matches.table import Table


async def test_a_warning_that_comes_late_still_gives_full_notice(world):
    table = await Table.duel(world, pace="live")
    await table.guess(world.ann, "GGOP")
    await world.wait(10 * MINUTE)
    await world.wait(MINUTE - SECOND)
    assert "forfeit" in table.last
    await world.wait(SECOND)
    assert table.last.winner == "Ann"


async def test_a_clock_stands_still_while_the_bot_is_down(world):
    table = await Table.duel(world)
    await world.restart(down_for=DAY)
    await world.wait(12 * HOUR - SECOND)
    assert len(table.messages) == 1
    await world.wait(SECOND)
    deadline = f"<t:{(world.clock.now + 12 * HOUR) // SECOND}:R>"
    assert f"forfeit {deadline}" in table.last
    assert deadline in table.board


async def test_a_duel_in_which_nobody_guesses_has_no_result(world):
    table = await Table.duel(world, pace="live")
    await world.wait(4 * MINUTE)
    await world.wait(MINUTE)
    assert "expired" in table.last
    assert "Nobody is here" in await world.ann.slash("leaderboard", board="duels")


async def test_changing_a_secret_gives_the_opponent_no_more_time(world):
    table = await Table.duel(world, secrets=["RBRY"], pace="live")
    await world.wait(3 * MINUTE)
    await table.slash(world.ann, "secret", "RRRR")
    await world.wait(MINUTE)
    assert f"<@{world.bob.id}>, set your secret" in table.last
