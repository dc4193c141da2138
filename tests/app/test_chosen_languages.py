"""Everyone's language comes from one reading a minute."""

import asyncio

import pytest

from bot.app.chosen_languages import READ_EVERY, ChosenLanguages
from bot.core.time import DAY
from bot.features.accounts.rules.players import Player
from bot.features.accounts.store import players

ANN, BOB, NOW = 1, 2, 9 * DAY


@pytest.fixture
def chosen():
    return ChosenLanguages()


async def store(app, language):
    async with app.db.write() as tx:
        await players.save(tx, Player(ANN, chosen_language=language))


async def test_a_crowd_shares_one_reading(app, chosen, monkeypatch):
    readings, read = [], players.chosen_languages
    monkeypatch.setattr(players, "chosen_languages", lambda tx: readings.append(tx) or read(tx))
    await store(app, "fr")
    crowd = await asyncio.gather(*(chosen.of(app.db, user, NOW) for user in (ANN, BOB) * 5))
    assert (crowd, len(readings)) == (["fr", None] * 5, 1)


async def test_a_change_here_shows_at_once_and_one_elsewhere_in_a_minute(app, chosen):
    assert await chosen.of(app.db, ANN, NOW) is None
    await store(app, "fr")
    chosen.note(ANN, "fr")
    await store(app, "de")
    assert await chosen.of(app.db, ANN, NOW) == "fr"
    assert await chosen.of(app.db, ANN, NOW + READ_EVERY) == "de"


async def test_a_reading_does_not_undo_a_change_made_meanwhile(app, chosen, monkeypatch):
    async def overtaken(_):
        chosen.note(ANN, None)
        return {ANN: "fr"}

    monkeypatch.setattr(players, "chosen_languages", overtaken)
    assert await chosen.of(app.db, ANN, NOW) is None


async def test_the_last_reading_serves_while_the_database_is_away(app, chosen, monkeypatch):
    async def away(_):
        raise OSError

    await store(app, "fr")
    await chosen.of(app.db, ANN, NOW)
    monkeypatch.setattr(players, "chosen_languages", away)
    assert await chosen.of(app.db, ANN, NOW + READ_EVERY) == "fr"
