"""Walks a mode from its opening to an ending. It presses by id, so in any language."""

from typing import NamedTuple

from bot.core.time import HOUR
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.setup import COMPUTER, Mode
from bot.features.matches.rules.state import Phase
from bot.features.matches.service import finding, refereeing
from tests.matches.table import Table

ENDINGS = ("cracked", "resigned", "abandoned")
LOOKS = ("match.picker:", "match.resign:", "match.review:")  # which change nothing
OPENINGS = {
    Mode.DUEL: ("duel", {}),
    Mode.VERSUS: ("play", {}),
    Mode.SOLO: ("play", {"solo": True}),
} | {mode: ("round", {"mode": mode.value}) for mode in Mode if mode.is_round}


class Stop(NamedTuple):
    """What can be seen between two moves."""

    table: Table
    game: Game
    public: list
    listings: dict  # each person's `/games`
    answers: dict  # by who pressed, and the id that they pressed

    @property
    def private(self):
        return [*self.listings.values(), *self.answers.values()]


async def look_around(world, table, game):
    """As every player, and as a spectator."""
    public = [table.card, *(table.messages if game.venue.thread_id else ())]
    looks = {each: seen for seen in public for each in seen.ids if each.startswith(LOOKS)}
    stop = Stop(table, game, public, {}, {})
    for person in (*[world.ann, world.bob][: len(game.participants)], world.cat):
        stop.listings[person] = await person.slash("games")
        for control, message in looks.items():
            stop.answers[person, control] = await person.use(message, control)
    return stop


async def walk(world, mode, ending):
    command, options = OPENINGS[mode]
    table = Table(world, await world.ann.slash(command, pace="relaxed", **options))
    [game], people = await finding.open_games(world.app, world.ann.id), (world.ann, world.bob)
    while True:
        game = await refereeing.find(world.app, game.match_id)
        yield await look_around(world, table, game)
        if (match := game.match).over:
            return
        if match.phase is Phase.GATHERING and len(match.players) == 1:
            await world.bob.use(table.card, "match.join")
        elif match.phase is Phase.GATHERING:
            await world.ann.use(table.board, "match.start")
        elif match.phase is Phase.SETTING:
            await table.slash(people[match.awaited[0]], "secret", "RBRY")
        elif ending == "abandoned" and any(board.rows for board in match.boards):
            await world.wait(12 * HOUR)
        else:
            person = people[seat := match.awaited[-1]]
            secret, wrong = await table.peek() if COMPUTER in match.secrets else ("RBRY", ["GGGG"])
            if not match.rows_of(seat):
                await table.guess(person, wrong[0])
            elif ending == "resigned":
                asked = await person.use(table.board, "match.resign")
                await person.use(asked, f"match.decide_resign:{game.match_id}:1")
            else:
                await table.guess(person, secret)
