"""Bugs to patch into the bot's process, to show that the soak finds them."""

import asyncio
from unittest.mock import patch

from msgspec.structs import replace

from bot.app import sends
from bot.app.context import App
from bot.app.thinking import Lane, Thinker
from bot.features.locks.rules.board import PracticeBoard
from bot.features.locks.service import locks
from bot.features.locks.store import attempts
from bot.features.matches.rules.state import Match
from bot.features.matches.service import results


def _swap(owner, name, bug):
    """Fails if the name has gone, since the bug would then not be planted."""
    patch.object(owner, name, bug).start()


def no_history():
    """Resends without looking for an earlier try."""

    async def never(*_):
        return None

    _swap(sends, "earlier_try", never)


def early_reply():
    """Answers a move on a lock, and stores it a moment later."""
    play, storing = locks.play, set()

    async def store_later(*args):
        await asyncio.sleep(0.5)
        await play(*args)

    async def answer_first(app, who, puzzle_id, move):
        async with app.db.read() as tx:
            attempt = await attempts.find(tx, who.user_id, puzzle_id)
        if attempt is None or attempt.over:
            return await play(app, who, puzzle_id, move)
        board = PracticeBoard(move(attempt, app.now()), app.now())
        storing.add(asyncio.create_task(store_later(app, who, puzzle_id, move)))
        return board

    _swap(locks, "play", answer_first)


def double_rating():
    """Applies each change of rating twice."""
    rate = results.rate

    def twice(player, *against):
        return replace(rate(rate(player, *against), *against), games=player.games + 1)

    _swap(results, "rate", twice)


def open_secret():
    """Shows every secret from the start."""
    _swap(Match, "reveals", lambda *_: True)


def broken_seal():
    """Takes every screen for the current one."""
    _swap(App, "seal", lambda *_: "same")


def one_queue():
    """Makes every search wait for those before it."""
    turn = Thinker.turn
    _swap(Thinker, "turn", lambda self, _, user_id: turn(self, Lane.LONG, user_id))


PLANTS = {
    plant.__name__.replace("_", "-"): plant
    for plant in (no_history, early_reply, double_rating, open_secret, broken_seal, one_queue)
}
