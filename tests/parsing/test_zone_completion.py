"""The choices offered while a time zone is being typed."""


async def test_each_choice_shows_its_present_time(world):
    await world.until("2026-03-02 20:00")
    offered = await world.ann.member.autocomplete(world.channel, "settings", "timezone", "IST")
    assert [(choice["name"], choice["value"]) for choice in offered[:2]] == [
        ("Asia/Kolkata · Tue 01:30 · UTC+5:30", "Asia/Kolkata"),
        ("Europe/Dublin · Mon 20:00 · UTC+0", "Europe/Dublin"),
    ]


async def test_a_place_is_completed_in_the_players_language(world):
    await world.until("2026-03-02 20:00")
    await world.speak("ru")
    offered = await world.ann.member.autocomplete(world.channel, "settings", "timezone", "Япон")
    assert offered[0]["name"] == "Asia/Tokyo · вт 05:00 · UTC+9"
