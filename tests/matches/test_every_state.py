"""Walks each mode from its opening to each ending, looking as every player and a spectator."""

import re

import pytest

from bot.features.matches.rules.setup import Mode
from bot.features.matches.rules.state import Phase
from tests.matches.walk import ENDINGS, walk

pytestmark = pytest.mark.slow


def check(stop):
    game, match = stop.game, stop.game.match
    for person, listing in stop.listings.items():
        is_waited_for = match.at_stake and game.seat_of(person.id) in match.awaited
        assert is_waited_for == bool(re.search("Your move|Set your secret", listing.text))
    for (person, control), answer in stop.answers.items():
        assert answer.private
        if control == f"match.picker:{game.match_id}:0":
            assert ("Type" in answer.buttons) == match.can_guess(game.seat_of(person.id))
    for seen in (*stop.public, *stop.private):
        assert not re.search(r"None|Former player|Sorry|\{|, ,|: \n", seen.text), seen
        assert len(seen.main) <= 1, seen
    if match.at_stake and match.phase is not Phase.GATHERING:
        assert "<t:" in stop.table.board


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("mode", Mode)
async def test_every_screen_makes_sense_to_everyone(world, mode, ending):
    phases = set()
    async for stop in walk(world, mode, ending):
        check(stop)
        phases.add(stop.game.match.phase)
    assert Phase.PLAYING in phases
    assert stop.game.match.decided != (ending == "abandoned" and mode.is_against_computer)
