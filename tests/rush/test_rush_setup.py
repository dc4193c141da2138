"""A server that uses the bot for rushes alone gets no daily post that it did not ask for."""

from bot.core.time import DAY, MINUTE, SECOND
from tests.clock import at


async def cancel_from_the_list(world, place):
    setup = await world.admin.slash("setup")
    option = setup.selects["Cancel a rush"]["options"][place]
    return await world.admin.choose(setup, "Cancel a rush", option["value"])


async def test_rushes_are_listed_and_cancelled_with_the_daily_off(world):
    card = await world.admin.slash("rush", starts="friday 8pm")
    await world.admin.press(await cancel_from_the_list(world, 0), "Cancel it")
    setup = await world.admin.slash("setup")
    await world.wait(DAY)
    assert ("cancelled" in card, "Daily puzzle: off" in setup, world.posts()) == (True, True, [])

    assert setup.main == ["Start it here"]
    assert "Daily puzzle: on" in await world.admin.press(setup, "Start it here")
    await world.wait(DAY)
    assert world.posts()


async def test_a_language_is_chosen_with_the_daily_off(world):
    await world.admin.slash("setup", language="de")
    setup = await world.admin.slash("setup")
    assert "Daily puzzle: off\nLanguage Deutsch" in setup
    asked = await world.admin.press(setup, "Language")
    assert "As in Server Settings" in asked.words
    assert "Language English" in await world.admin.choose(asked, "Language", "auto")
    await world.wait(DAY)
    assert not world.public()


async def test_the_list_and_the_question_name_each_date_and_channel(world):
    lounge = world.guild.create_text_channel("lounge")
    await world.admin.slash("setup", timezone="Tokyo")
    await world.admin.slash("rush", starts="friday 8pm")
    await world.admin.inside(lounge).slash("rush", starts="saturday 7am")
    options = (await world.admin.slash("setup")).selects["Cancel a rush"]["options"]
    assert [option["label"] for option in options] == [
        "Fri 6 Mar, 20:00 (Asia/Tokyo) · #puzzles",
        "Sat 7 Mar, 07:00 (Asia/Tokyo) · #lounge",
    ]
    starts_at = at("2026-03-07 07:00", "Asia/Tokyo") // SECOND
    assert f"<#{lounge.id}>, <t:{starts_at}:f>" in await cancel_from_the_list(world, 1)


async def test_a_waiting_card_follows_the_servers_language(world):
    card = await world.admin.slash("rush", starts="20 march 8pm")
    await world.sweep()
    await world.speak("de")
    await world.wait(MINUTE)
    assert "5 Minuten" in card
    await world.admin.slash("setup", language="en")
    await world.wait(MINUTE)
    assert "5 minutes" in card


async def test_a_change_of_language_puts_no_repeats_card_up_early(world):
    await world.admin.slash("rush", starts="in 2 minutes", weekly=True, minutes=3)
    await world.wait(2 * MINUTE)
    await world.wait(3 * MINUTE)
    await world.admin.slash("setup", language="de")
    await world.wait(MINUTE)
    assert len(world.public()) == 1
