"""Text of any length is shown whole, a page at a time. The stand-in refuses a message too long."""

import pytest

from bot.core.language import LANGUAGES
from bot.features.locks.rules.solver import solve_lock
from bot.features.locks.text.steps import numbered
from tests.locks.rules.samples import read_lock
from tests.locks.test_solve import LOCK

every_language = pytest.mark.parametrize("say", LANGUAGES.values(), ids=LANGUAGES)

# Its steps come to 12,000 characters in German.
LONG_PASTE = (
    "893212 1 2\n359634 1 1\n947164 1 2\n269232 0 1\n578760 1 1\n996655 0 0\n100748 1 3\n"
    "011141 1 1\n893212 1 2\n359634 1 1\n947164 1 2\n100748 1 3"
)


async def read_through(person, message, say):
    pages, onward = [message.text], say.within("a page", "Next")
    while onward in message.buttons:
        message = await person.press(message, onward)
        pages.append(message.text)
    return pages, message


def holds_in_order(pages, steps):
    lines = iter("\n".join(pages).splitlines())
    return all(line in lines for step in steps for line in step.splitlines())


@pytest.mark.parametrize("code", ["de", "ja"])
@pytest.mark.slow
async def test_a_pasted_lock_has_every_step_and_each_page_says_what_was_ignored(world, code):
    say = LANGUAGES[code]
    await world.speak(code)
    answer = await world.ann.paste(LONG_PASTE + f"\nFrom the {'_' * 99} forum" * 30)
    await world.restart()
    pages, last = await read_through(world.ann, answer, say)
    solution = solve_lock(read_lock(LONG_PASTE))
    assert len(pages) > 2
    assert holds_in_order(pages, numbered(solution.steps, solution.clues, say))
    assert all(solution.solutions[0] in page and "From the" in page for page in pages)
    assert (await world.ann.press(last, say("Previous"))).text == pages[-2]


async def test_a_short_answer_has_no_pages(world):
    assert (await world.ann.paste(LOCK)).buttons == ["Solve another"]
