"""Walks each mode from its opening to each ending, looking as every player and a spectator."""

import re

import pytest

from bot.rules.match.setup import COMPUTER, Mode
from bot.rules.match.state import Phase
from bot.rules.time import HOUR
from bot.services import lobbies, refereeing
from tests.table import Table

LOOKS = ("Guess", "Finish", "Finish for fun", "Set code", "Resign", "Review")
OPENINGS = {
    Mode.DUEL: ("duel", {}),
    Mode.VERSUS: ("play", {}),
    Mode.SOLO: ("play", {"solo": True}),
} | {mode: ("round", {"mode": mode.value}) for mode in Mode if mode.is_round}


async def look_around(world, table, game):
    match, seated = game.match, [world.ann, world.bob][: len(game.sitters)]
    public = [table.card, *(table.messages if game.venue.thread_id else ())]
    screens = [*public]
    for person in (*seated, world.cat):
        seat = game.seat_of(person.id)
        screens.append(listing := await person.slash("games"))
        is_waited_for = match.at_stake and seat in match.awaited
        assert is_waited_for == bool(re.search("Your move|Set your secret", listing.text))
        for label, message in {b: m for m in public for b in m.buttons if b in LOOKS}.items():
            screens.append(answer := await person.press(message, label))
            assert answer.private
            if label in ("Guess", "Finish", "Finish for fun"):
                assert ("Type" in answer.buttons) == match.can_guess(seat)
    for seen in screens:
        assert not re.search(r"None|Former player|Sorry|\{|, ,|: \n", seen.text), seen
        assert len(seen.main) <= 1, seen
    if match.at_stake and match.phase is not Phase.GATHERING:
        assert "<t:" in table.board
    return match.phase


@pytest.mark.parametrize("ending", ["cracked", "resigned", "abandoned"])
@pytest.mark.parametrize("mode", Mode)
async def test_every_screen_makes_sense_to_everyone(world, mode, ending):
    command, options = OPENINGS[mode]
    table = Table(world, await world.ann.slash(command, pace="relaxed", **options))
    [game], phases = await lobbies.open_games(world.install, world.ann.id), set()
    people = world.ann, world.bob
    while True:
        game, _ = await refereeing.inspect(world.install, game.match_id)
        phases.add(await look_around(world, table, game))
        if (match := game.match).over:
            break
        if match.phase is Phase.GATHERING and len(match.players) == 1:
            await world.bob.press(table.card, table.card.main[0])
        elif match.phase is Phase.GATHERING:
            await world.ann.press(table.board, "Start")
        elif match.phase is Phase.SETTING:
            await table.slash(people[match.awaited[0]], "secret", "RBRY")
        elif ending == "abandoned" and any(board.rows for board in match.boards):
            await world.wait(12 * HOUR)
        else:
            seat = match.awaited[-1]
            secret, wrong = await table.peek() if COMPUTER in match.secrets else ("RBRY", ["GGGG"])
            if not match.rows_of(seat):
                await table.guess(people[seat], wrong[0])
            elif ending == "resigned":
                await people[seat].press(await people[seat].press(table.board, "Resign"), "Resign")
            else:
                await table.guess(people[seat], secret)
    assert Phase.PLAYING in phases
    assert match.decided != (ending == "abandoned" and mode.is_against_computer)
