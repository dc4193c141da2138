from itertools import product

import pytest

from benchmarks.screenshots.time_machine import time_machine
from benchmarks.screenshots.visitor import find_chromium, visiting
from bot.core.language import LANGUAGES
from bot.core.tiles import NO_TILES
from bot.features.locks.rules.attempt import Note
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.text.digits import NO_NOTES, clue_rows
from bot.gateway.screen import Screen, button
from tests.world import LABELS

pytestmark = pytest.mark.skipif(not find_chromium(), reason="needs Chromium")

TOO_WIDE = """texts => texts.flatMap(text => {
    [text, ...text.querySelectorAll("*")].forEach(each => each.style.whiteSpace = "pre");
    const extra = text.scrollWidth - text.closest(".channel-message").offsetWidth + 88;
    return extra > 0 ? [`${extra} px: ${text.innerText}`] : [];
})"""  # 88 px of a message go to the avatar and the margins


def test_no_clue_wraps_at_360_pixels_in_any_language():
    async def post(bot, channel):
        looks = [(bot.tiles.shown, NO_NOTES), (NO_TILES, NO_NOTES), (NO_TILES, (Note.IN,) * 10)]
        for length, (tiles, notes) in product((3, 4, 5), looks):
            clues = tuple(Clue("80468"[:length], *feedback) for feedback in LABELS.values())
            texts = [clue_rows(clues, notes, tiles=tiles, say=say) for say in LANGUAGES.values()]
            for some in (texts[:2], texts[2:4], texts[4:]):  # all would be too long for a message
                screen = Screen(*some, [button("Measure", "lock.play")], accent=None)
                with machine.server.env.time_context():
                    await bot.get_channel(channel.id).send(view=screen.view())

    with time_machine() as machine:
        machine.run(post(machine.server.bot, machine.server.channels[1]))
        with visiting(machine.address) as you:
            you.enter("general")
            texts = you.messages.filter(has_text="Measure").locator(".text-display")
            assert texts.count() == 9 * len(LANGUAGES)
            assert texts.evaluate_all(TOO_WIDE) == []
