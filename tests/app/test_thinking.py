"""One player's searches hold up nobody's quicker ones."""

import asyncio
import threading
from contextlib import suppress

import pytest

from bot.app import thinking
from bot.app.thinking import Lane
from bot.core.language import ENGLISH
from bot.core.refusal import Denied, Refusal
from bot.core.themes import Theme
from bot.features.accounts.rules.players import Caller
from bot.features.locks.rules.puzzle import Tier
from bot.features.locks.service import pasted_locks, practice
from bot.features.matches.rules import moves
from bot.features.matches.rules.game import Venue
from bot.features.matches.rules.setup import Mode, Pace, Setup
from bot.features.matches.service import coaching, lobbies, matches
from bot.features.pegs.rules.variants import choose_variant
from bot.features.privacy.service import privacy
from tests.refusals import explain

ANN, BOB, CAT = (Caller(n, name, None) for n, name in enumerate(("Ann", "Bob", "Cat"), 1))
STUCK_S = 10  # only a failing test waits this long


class Stalled:
    """A search that ends when it is told to."""

    def __init__(self):
        self.calls, self.may_end = [], threading.Event()

    def __call__(self, *arguments):
        self.calls.append(arguments)
        self.may_end.wait(3 * STUCK_S)
        return arguments

    async def begun(self):
        async with asyncio.timeout(STUCK_S):
            while not self.calls:  # noqa: ASYNC110
                await asyncio.sleep(0.01)


@pytest.fixture
def stalled(monkeypatch):
    search = Stalled()
    monkeypatch.setattr(coaching, "review", search)
    yield search
    search.may_end.set()


async def review_of_a_big_board(app, who):
    setup = Setup(
        Mode.SOLO,
        choose_variant(None, pegs=6, colours=9, language=ENGLISH),
        Pace.RELAXED,
        Theme.TOMB,
    )
    game = await lobbies.open_game(app, who, setup, Venue(None, who.user_id))

    def resign(game, seat, now):
        return game.with_match(moves.walk_out(game.match, seat, now))

    await matches.take_turn(app, who, game.match_id, resign)
    return lambda: asyncio.create_task(coaching.review_board(app, who, game.match_id, None))


async def test_long_reviews_hold_up_no_lock_and_each_is_searched_once(app, stalled):
    presses = [await review_of_a_big_board(app, who) for who in (ANN, BOB)]
    reviews = [press() for press in presses * 3]
    await stalled.begun()
    async with asyncio.timeout(STUCK_S):
        for tier in Tier:
            await practice.practise(app, CAT, tier)
        await practice.practise(app, ANN, Tier.EASY)
    assert not any(review.done() for review in reviews)
    stalled.may_end.set()
    await asyncio.gather(*reviews)
    await presses[0]()
    assert len(stalled.calls) == 2


async def test_a_player_has_one_heavy_task_at_a_time(app, stalled):
    other_review = await review_of_a_big_board(app, ANN)
    review = (await review_of_a_big_board(app, ANN))()
    await stalled.begun()
    for ask in (
        other_review,
        lambda: practice.practise(app, ANN, Tier.EXPERT),
        lambda: pasted_locks.solve(app, "682 nothing", ANN.user_id),
        lambda: privacy.export_files(app, ANN.user_id, 1 << 20),
    ):
        with pytest.raises(Refusal) as refused:
            await ask()
        assert "still working" in explain(refused.value)
    stalled.may_end.set()
    await review
    await other_review()


async def test_the_queue_has_an_end(app, stalled, monkeypatch):
    monkeypatch.setattr(thinking, "MOST_WAITING", 1)
    first = asyncio.create_task(app.think(stalled, lane=Lane.LONG, user_id=1))
    await stalled.begun()
    with pytest.raises(Refusal) as refused:
        await app.think(int, lane=Lane.LONG, user_id=2)
    assert refused.value.reason is Denied.TOO_BUSY
    stalled.may_end.set()
    await first


async def test_a_rush_waits_for_no_player_to_finish(app, stalled):
    order = []
    slow = asyncio.create_task(app.think(stalled, lane=Lane.SLOW, user_id=1))
    await stalled.begun()
    await asyncio.wait_for(app.think(order.append, "rush", lane=Lane.SPARE), STUCK_S)
    assert (order, slow.done()) == (["rush"], False)
    stalled.may_end.set()
    await slow


async def test_an_answer_outlives_whoever_asked_first(app, stalled):
    first, second = (
        asyncio.create_task(app.think(stalled, 7, user_id=n, keep=True)) for n in (1, 2)
    )
    await stalled.begun()
    first.cancel()
    stalled.may_end.set()
    assert (await second, len(stalled.calls)) == ((7,), 1)


async def test_neither_a_failure_nor_the_oldest_answer_is_kept(app):
    calls = []

    def invert(number):
        calls.append(number)
        return 1 / number

    asked = [0, 0, *range(1, thinking.KEPT + 2), 1]
    for number in (*asked, thinking.KEPT):
        with suppress(ZeroDivisionError):
            await app.think(invert, number, user_id=1, keep=True)
    assert calls == asked
