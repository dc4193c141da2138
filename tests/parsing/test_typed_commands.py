"""The commands hand the player's language to the readers."""

from bot.core.time import SECOND
from tests.clock import at


async def test_a_date_a_place_and_a_start_are_typed_in_german(world):
    await world.until("2026-03-02 12:00")
    await world.speak("de")
    assert "#60" in await world.ann.slash("archive", date="gestern")
    assert "Europe/Vienna" in await world.ann.slash("settings", timezone="Österreich")
    await world.admin.slash("rush", starts="Freitag 20 Uhr")
    assert f"<t:{at('2026-03-06 20:00') // SECOND}" in world.public()[-1]
