"""`/solve` knows the bot's own screens, and its locks in play, in any language."""

import re

import pytest

from bot.core.language import ENGLISH, LANGUAGES
from bot.core.time import HOUR, MINUTE
from bot.features.daily.rules.dated_locks import DatedLock
from bot.features.daily.service.puzzles import puzzle_of
from bot.features.locks.rules.labels import label
from bot.features.locks.rules.puzzle import Clue
from tests import pseudo
from tests.locks.rules.samples import read_lock
from tests.locks.test_solve import LOCK
from tests.world import clues_in

NOTHING = Clue("738", 0, 0)
TRANSLATED = [
    code for code, say in LANGUAGES.items() if label(NOTHING, say) != label(NOTHING, ENGLISH)
]


def in_french(clue):
    return f"{clue.guess} : {clue.placed} bien placés et {clue.misplaced} mal placés"


def pastes(clues, say):
    yield "\n".join(map(in_french, clues))
    yield "\n".join(f"{' '.join(clue.guess)}: {label(clue, say)}" for clue in clues)


def copies(message):
    return message.text, re.sub(r"(?m)^-?#+ |[*`~]|__|<(?=:)|(?<=:)\d+>", "", message.text)


async def todays(world):
    await world.until("2026-03-05 06:00")
    async with world.app.db.write() as tx:
        return await puzzle_of(world.app, tx, 64, DatedLock.DAILY)


async def test_a_live_daily_is_refused(world, greek):
    for text in pastes((await todays(world)).clues, greek):
        assert "still playing" in await world.ann.paste(text)


async def test_a_lock_in_a_rush_is_refused(world, greek):
    card = await world.ann.slash("rush", minutes=3)
    await world.wait(MINUTE)
    board = await world.ann.press(card, "Play")
    for text in pastes([Clue(guess, *counts) for guess, counts in clues_in(board.text)], greek):
        assert "in a rush" in await world.bob.paste(text)


@pytest.mark.parametrize("clues", ["open"])
@pytest.mark.parametrize("code", ["en-GB", *TRANSLATED, pseudo.CODE])
@pytest.mark.parametrize("in_tiles", [True, False])
@pytest.mark.slow
async def test_whole_screens_read_back(world, greek, code, in_tiles):
    if in_tiles:
        await world.upload_tiles()
    ann = world.ann
    await world.admin.slash("setup")
    await world.speak({"es": "es-ES"}.get(code, code))
    puzzle = await todays(world)
    await world.wait(12 * HOUR)
    board = await ann.slash("daily")
    texts = [*copies(world.public()[-1]), *copies(board)]
    for _ in range(2):
        texts += copies(await ann.use(board, "lock.hint"))
    texts += copies(await ann.slash("guess", code=puzzle.code[1:] + puzzle.code[0]))
    solved = await ann.slash("guess", code=puzzle.code)
    texts += copies(await ann.use(solved, "lock.walkthrough"))
    for text in texts:
        assert read_lock(text) == puzzle.clues, text
    # In English, the code that heads an answer looks like a clue, and is asked about.
    for text in copies(await ann.paste(LOCK)) if code != "en-GB" else ():
        assert read_lock(text) == read_lock(LOCK), text
