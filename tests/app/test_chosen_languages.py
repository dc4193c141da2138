"""Everyone's language comes from one reading, which is repeated only among several processes."""

import asyncio
from unittest.mock import AsyncMock, patch

import pytest
from msgspec.structs import replace

from bot.app.chosen_languages import READ_EVERY, ChosenLanguages
from bot.core.time import DAY
from bot.features.accounts.service import languages
from bot.features.accounts.store import players

ANN, BOB, NOW = 1, 2, 9 * DAY


@pytest.fixture
def chosen():
    return ChosenLanguages()


async def test_a_crowd_shares_one_reading(chosen):
    readings = []

    async def read():
        readings.append(NOW)
        await asyncio.sleep(0)
        return {ANN: "fr"}

    crowd = await asyncio.gather(*(chosen.of(read, user, NOW) for user in (ANN, BOB) * 5))
    assert (crowd, len(readings)) == (["fr", None] * 5, 1)


async def test_a_change_here_shows_at_once_and_one_elsewhere_in_a_minute(chosen):
    read = AsyncMock(side_effect=[{}, {ANN: "de"}])
    assert await chosen.of(read, ANN, NOW) is None
    chosen.note(ANN, "fr")
    assert await chosen.of(read, ANN, NOW) == "fr"
    assert await chosen.of(read, ANN, NOW + READ_EVERY) == "de"


async def test_a_reading_does_not_undo_a_change_made_meanwhile(chosen):
    async def overtaken():
        chosen.note(ANN, None)
        return {ANN: "fr"}

    assert await chosen.of(overtaken, ANN, NOW) is None


async def test_the_last_reading_serves_while_the_database_is_away(chosen):
    read = AsyncMock(side_effect=[{ANN: "fr"}, OSError])
    await chosen.of(read, ANN, NOW)
    assert await chosen.of(read, ANN, NOW + READ_EVERY) == "fr"
    assert read.await_count == 2


@pytest.mark.parametrize(("shard_ids", "readings"), [(None, 1), ((0,), 3)])
async def test_only_a_process_among_others_reads_again(app, clock, shard_ids, readings):
    shards = {"shards": 2, "shard_ids": shard_ids}
    app = replace(app, settings=app.settings.model_copy(update=shards))
    with patch.object(players, "chosen_languages", wraps=players.chosen_languages) as read:
        for _ in range(3):
            await languages.of_player(app, ANN, "en-US")
            clock.now += READ_EVERY
    assert read.await_count == readings
