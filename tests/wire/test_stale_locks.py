"""No press on a lock's board, however old, spends anything on what it did not show."""

import copy
import json
import random
import re

import pytest

from tests.loopback import text_of, walk
from tests.wire.test_daily import DAY, tries_of
from tests.world import dial_in

ME = 7


def stored(rig):
    row = rig.rows("SELECT * FROM attempts")[0]
    notes = dict.fromkeys(row["crossed_off"], "out") | dict.fromkeys(row["marked"], "in")
    return tries_of(rig, ME), len(json.loads(row["hints"])), notes


def dial_shown(message):
    options = (part for part in walk(message["components"]) if part.get("default"))
    return dial_in(text_of(message)) or "".join(option["value"] for option in options)


@pytest.mark.parametrize("seed", range(3))
async def test_copies_of_every_screen_pressed_in_any_order(rig, seed):
    discord, dice, stale = rig.discord, random.Random(seed), 0
    if seed == 2:
        await discord.select(
            (await discord.slash("settings", user=ME)).message, "settings.entry", "True"
        )
    copies = [copy.deepcopy((await discord.slash("practice", user=ME, tier="hard")).message)]
    code = rig.value("SELECT code FROM puzzles")
    weights = {"unlock": 25, "note": 2, "notes": 4, "key": 2, "turn": 9, "hint": 0.6, "concede": 0}
    for _ in range(400):
        discord.clock.jump(seconds=6)
        message = dice.choice(copies) if dice.random() < 0.35 else copies[-1]
        parts = [
            p for p in walk(message["components"]) if "custom_id" in p and not p.get("disabled")
        ]
        names = [re.split(r"[.:]", part["custom_id"])[1] for part in parts]
        [(name, part)] = dice.choices(
            [*zip(names, parts, strict=True)], [weights.get(n, 1) for n in names]
        )
        if name == "unlock" and dial_shown(message) == code:
            continue
        tries, hints, notes = stored(rig)
        pressed = copy.deepcopy(message)
        if "options" in part:
            reply = await discord.select(pressed, part["custom_id"], str(dice.randrange(10)))
        else:
            reply = await discord.press(pressed, part["custom_id"])
        now_tries, now_hints, now_notes = stored(rig)

        assert now_tries in (tries, [*tries, dial_shown(message)] if name == "unlock" else tries)
        if now_hints != hints:
            assert (name, "Press Hint again" in text_of(message)) == ("hint", False)
        changed = {digit for digit, _ in notes.items() ^ now_notes.items()}
        if changed and name != "hint":
            digit, note_shown = part["emoji"]["name"].split("_")
            assert (name, changed) == ("note", {digit})
            assert notes.get(digit, "") == note_shown
        stale += "out of date" in reply.text
        if reply.message and any("custom_id" in each for each in walk(reply.message["components"])):
            copies.append(copy.deepcopy(reply.message))
    assert (len(stored(rig)[0]) > 3, stale > 3) == (True, True)


@pytest.mark.parametrize("old_id", ["lock.cross_off:{}", "lock.unlock:{}", "lock.hint:{}"])
async def test_a_private_control_that_is_not_known_is_refused_and_spends_nothing(rig, old_id):
    board = copy.deepcopy((await rig.discord.slash("daily", user=ME)).message)
    key = next(part for part in walk(board["components"]) if "custom_id" in part)
    key["custom_id"] = old_id.format(DAY)
    assert "no longer works" in (await rig.discord.press(board, key["custom_id"], ME)).text
    assert stored(rig) == ([], 0, {})
