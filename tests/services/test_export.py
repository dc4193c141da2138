"""Exporting and deleting a long record."""

import asyncio
import gzip
import json
import threading

from bot.rules.breaker.variants import CLASSIC
from bot.rules.lock.puzzle import Tier
from bot.rules.match.game import Venue
from bot.rules.match.setup import Mode, Pace, Setup
from bot.rules.players import Caller
from bot.rules.themes import DEFAULT_THEME
from bot.services import lobbies, locks, privacy
from bot.storage import attempts, jobs, matches

ANN = Caller(1, "Ann", None)


async def test_no_lock_is_decoded_or_encoded_on_the_event_loop(install, monkeypatch):
    await locks.practise(install, ANN, Tier.EASY)
    threads = []

    def watch(owner, name):
        def watched(*arguments):
            threads.append(threading.current_thread())
            return original(*arguments)

        original = getattr(owner, name)
        monkeypatch.setattr(owner, name, watched)

    watch(attempts, "_attempt")
    watch(json.JSONEncoder, "iterencode")
    await privacy.export_files(install, ANN.user_id, 1 << 20)
    assert len(threads) == 2
    assert threading.current_thread() not in threads


async def test_every_file_fits_discords_limit_and_none_is_lost(install):
    await locks.practise(install, ANN, Tier.EASY)
    [(name, whole)] = (await privacy.export_files(install, ANN.user_id, 1 << 20)).items()
    assert (name, len(json.loads(whole)["locks"])) == ("codebreaker.json", 1)
    assert [*await privacy.export_files(install, ANN.user_id, len(whole) - 1)] == [f"{name}.gz"]
    parts = await privacy.export_files(install, ANN.user_id, 100)
    assert max(map(len, parts.values())) == 100
    assert gzip.decompress(b"".join(parts[name] for name in sorted(parts))) == whole


async def test_deletion_lets_other_tasks_run_between_games(install, monkeypatch):
    for channel in range(3):
        setup = Setup(Mode.SOLO, CLASSIC, Pace.RELAXED, DEFAULT_THEME)
        await lobbies.open_game(install, ANN, setup, Venue(None, channel))
    events, wake = [], jobs.wake

    async def watched(*arguments):
        events.append("game")
        asyncio.get_running_loop().call_soon(events.append, "other")
        await wake(*arguments)

    monkeypatch.setattr(matches, "BETWEEN_BREATHS", 1)
    monkeypatch.setattr(jobs, "wake", watched)
    await privacy.delete_data(install, ANN.user_id)
    assert "game game game" not in " ".join(events[-8:])
