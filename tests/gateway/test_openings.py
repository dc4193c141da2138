from bot.core.time import MINUTE, SECOND
from bot.gateway.dm_openings import Openings


def test_a_crowd_is_let_through_evenly_and_each_asks_only_a_few_times():
    openings, asking, opened, asked = Openings(), [0] * 200, [], 0
    for now in range(0, 20 * MINUTE, 2 * SECOND):  # the sweeper's ticks
        due, asking = [at for at in asking if at <= now], [at for at in asking if at > now]
        asked += len(due)
        for _ in due:
            turn = openings.take_turn(now)
            (opened if turn == now else asking).append(turn)
    assert (len(opened), asked < 450, opened[-1] < 11 * MINUTE) == (200, True, True)
    assert max(sum(start <= at < start + MINUTE for at in opened) for start in opened) <= 25


def test_none_is_opened_for_a_minute_after_a_refusal():
    openings = Openings()
    openings.refused(0)
    assert openings.take_turn(SECOND) == MINUTE == openings.take_turn(MINUTE)
