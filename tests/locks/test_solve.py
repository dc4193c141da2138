"""What `/solve` says of a paste, and the ways on from a refusal."""

import pytest

from bot.core.days import live_days
from bot.core.time import DAY, HOUR
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.rules.faults import DailyFault
from bot.features.daily.service.puzzles import puzzle_of
from tests.loopback import walk
from tests.pseudo import english_in

LOCK = "682 1 0\n614 0 1\n206 0 2\n738 nothing is correct"
UNCLEAR = "682 1 0\n6l4 one is misplaced\n"
AWKWARD = "@everyone <@&5> ```py\n**é** \\ `` https://example.org 🔒\n\n  "


def box_of(form):
    [box] = [part for part in walk(form.modal["components"]) if part.get("custom_id") == "text"]
    return box


def filled_in(form):
    return box_of(form)["value"]


async def daily_rows(world, day, layout="{0.guess} {0.placed} {0.misplaced}"):
    async with world.app.db.write() as tx:
        puzzle = await puzzle_of(world.app, tx, day, DatedLock.DAILY)
    return "\n".join(layout.format(clue) for clue in puzzle.clues)


async def test_the_answer_names_what_it_ignored(world):
    answer = await world.ann.paste(f"{LOCK}\nThe digits add up to 9")
    assert "the code is 042" in answer
    assert "Line 5: “The digits add up to 9”" in answer


async def test_a_refusal_is_edited_into_an_answer_in_its_place(world):
    refusal = await world.ann.paste(UNCLEAR)
    assert refusal.private
    assert "line 2, “6l4 one is misplaced”" in refusal
    form = await world.ann.use(refusal, "solve.edit")
    assert filled_in(form) == UNCLEAR
    answer = await world.ann.submit(form, LOCK)
    assert answer.id == refusal.id
    assert "the code is 042" in answer


@pytest.mark.parametrize("size", [200, 3900, 3992, 3993, 4000])
@pytest.mark.parametrize("filling", [AWKWARD, "`", "🔒"], ids=["markup", "backticks", "emoji"])
async def test_edit_gives_back_every_character_after_a_restart(world, size, filling):
    text = (UNCLEAR + "614 0 1\n" + filling * size)[:size]
    refusal = await world.ann.paste(text)
    assert refusal.private
    assert refusal.text.count("```") == 2  # so all of it is in the box
    assert "could not read line 2" in str(world.sent())
    assert not world.pings()
    await world.restart()
    assert filled_in(await world.ann.use(refusal, "solve.edit")) == text


@pytest.mark.parametrize(("ago", "which"), [(0, "today's"), (1, "yesterday's")])
async def test_a_live_daily_leads_to_its_own_board(world, ago, which):
    await world.until("2026-03-05 06:00")
    refusal = await world.ann.paste(await daily_rows(world, 64 - ago))
    assert f"That is {which} lock, #{64 - ago} " in refusal
    label = f"{which.capitalize()} lock"
    assert refusal.buttons == [label, "Edit"]
    await world.restart()
    assert f"Crack the Code #{64 - ago}" in await world.ann.press(refusal, label)


async def test_tomorrows_daily_is_refused_without_being_named_or_opened(world):
    await world.until("2026-03-05 20:00")
    assert 65 in live_days(world.clock.now)
    refusal = await world.ann.paste(await daily_rows(world, 65))
    assert DailyFault.LIVE_DAILY_PASTED in refusal
    assert "#65" not in refusal
    assert refusal.buttons == ["Edit"]


async def test_the_button_opens_no_day_that_has_since_become_tomorrow(world):
    await world.until("2026-03-05 06:00")
    refusal = await world.ann.paste(await daily_rows(world, 64))
    await world.ann.slash("settings", timezone="Pacific/Honolulu")
    assert DailyFault.FUTURE_DAY in await world.ann.press(refusal, "Today's lock")


@pytest.mark.parametrize(
    "layout",
    [
        "{0.placed} well placed, {0.misplaced} misplaced\n{0.guess}",
        "I tried {0.guess}. It showed {0.placed} bulls and {0.misplaced} cows.",
    ],
)
async def test_a_live_daily_is_refused_however_it_is_laid_out(world, layout):
    await world.until("2026-03-05 06:00")
    text = f"Some other lock\n{await daily_rows(world, 64, layout)}"
    assert "still playing" in await world.ann.paste(text)
    await world.wait(DAY + 8 * HOUR)
    assert "the code is" in await world.ann.paste(text)


async def test_the_forms_example_can_be_pasted(world):
    answer = await world.ann.paste(box_of(await world.ann.slash("solve"))["placeholder"])
    assert "738  Nothing is correct" in answer
    assert "ignored" not in answer


async def test_the_form_and_its_answers_are_in_the_players_language(world, greek):
    await world.speak("el")
    form = await world.ann.slash("solve")
    parts = [form.modal, *walk(form.modal["components"])]
    words = [part.get(key) or "" for part in parts for key in ("title", "label", "placeholder")]
    assert not english_in(" ".join(words))
    await world.until("2026-03-05 06:00")
    for text in (LOCK, await daily_rows(world, 64)):
        assert not english_in((await world.ann.paste(text)).words)
