"""`/solve` asks about the lines that it cannot read."""

import pytest

from bot.core.language import ENGLISH
from bot.features.locks.rules.labels import label
from bot.features.locks.rules.puzzle import Clue
from tests.locks.rules.samples import CASES
from tests.locks.test_solve import AWKWARD, filled_in
from tests.locks.test_solve_disguises import REFUSED, dressed_up
from tests.pseudo import english_in
from tests.world import clues_in

LOCK = "682 одна на месте\n614 0 1\n206 две, обе не там\n738 всё мимо"
PLACED, MISPLACED = "1 correct and well placed", "1 correct but misplaced"


def offered(screen):
    menus = screen.selects.items()
    return {each["label"]: (name, each["value"]) for name, m in menus for each in m["options"]}


async def answer(person, screen, *verdicts):
    for verdict in verdicts:
        screen = await person.choose(screen, *offered(screen)[verdict])
    return screen


async def by_answers(person, clues):
    """Pastes the digits with no verdict that can be read, then chooses each."""
    asked = await person.paste("\n".join(f"{guess} что-то" for guess, _ in clues))
    return await answer(person, asked, *(label(Clue(g, *f), ENGLISH) for g, f in clues))


async def test_a_language_that_is_not_read_is_solved_by_asking(world):
    [case] = [each for each in CASES if "asks" in each]
    asked = await world.ann.paste(case["text"])
    assert asked.private
    assert "about 460?\n> 460 одна цифра верна, но стоит не на своём месте" in asked.text
    solved = await answer(world.ann, asked, MISPLACED)
    assert solved.id == asked.id
    assert f"🔓 {case['solutions'][0]}" in solved
    assert "ignored" not in solved


async def test_answers_survive_a_restart_and_can_be_taken_back(world):
    asked = await answer(world.ann, await world.ann.paste(LOCK), PLACED, PLACED)
    assert "Question 3 of 3" in asked
    assert not [each for each in asked.ids if any(guess in each for guess in ("682", "206"))]
    await world.restart()
    asked = await world.ann.press(asked, "Back")
    assert "about 206?" in asked
    assert filled_in(await world.ann.use(asked, "solve.edit")) == LOCK
    solved = await answer(world.ann, asked, "2 correct but misplaced", "Nothing is correct")
    assert "🔓 042" in solved


async def test_a_line_can_be_ignored_and_is_then_named(world):
    asked = await world.ann.paste("682 1 0\n614 0 1\n206 0 2\n738 0 0\nКомната 101")
    solved = await world.ann.press(asked, "Ignore this line")
    assert "🔓 042" in solved
    assert "Line 5: “Комната 101”" in solved


async def test_a_heading_is_asked_about_once(world):
    asked = await world.ann.paste("Коровы Быки\n693 0 0\n047 1 1\n549 1 0\n614 0 0")
    assert "> Коровы Быки" in asked.text
    assert f"549  {MISPLACED}" in await answer(world.ann, asked, "Misplaced, then well placed")


async def test_six_digits_have_more_verdicts_than_one_menu_holds(world):
    asked = await world.ann.paste("123456 всё не там")
    assert len(offered(asked)) == 27
    assert "265 solutions" in await answer(world.ann, asked, "6 correct but misplaced")


async def test_the_line_is_shown_as_text(world):
    asked = await world.ann.paste("682 1 0\n614 @everyone <@&5> **да** [x](y) ```")
    question, _, _ = asked.text.split("```")
    assert "@\u200beveryone \\<@\u200b&5\\> \\*\\*да\\*\\* \\[x\\](y)" in question
    assert not world.pings()


@pytest.mark.parametrize("size", [3800, 3993, 4000])
@pytest.mark.parametrize("filling", [AWKWARD, "🔒"], ids=["markup", "emoji"])
async def test_the_longest_paste_can_be_asked_about(world, size, filling):
    text = (f"{LOCK}\n" + filling * size)[:size]
    asked = await answer(world.ann, await world.ann.paste(text), PLACED, "2 correct but misplaced")
    assert [*asked.selects] == ["Line 4: 738 has…"]
    assert filled_in(await world.ann.use(asked, "solve.edit")) == text
    assert "🔓 042" in await answer(world.ann, asked, "Nothing is correct")


async def test_a_live_daily_is_refused_once_its_verdicts_are_chosen(world):
    clues = clues_in((await world.ann.slash("daily")).text)
    refusal = await by_answers(world.ann, clues)
    assert "still playing" in refusal
    assert refusal.buttons == ["Today's lock", "Edit"]
    assert REFUSED in await by_answers(world.ann, dressed_up(clues))


async def test_the_questions_are_in_the_players_language(world, greek):
    await world.speak("el")
    for text in ("123456 мимо\n234567 мимо", "Коровы Быки\n693 0 1"):
        assert not english_in((await world.ann.paste(text)).words)
