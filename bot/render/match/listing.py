"""A game's entry in `/games`: who it is with, how it stands, and what tells it from the rest."""

from bot.render.match.boards import name
from bot.render.match.public import TITLES
from bot.render.text import listed, timestamp
from bot.rules.match.game import Game
from bot.rules.match.setup import COMPUTER, Seat
from bot.rules.match.state import Phase

HEADING = "### 🎯 Your games"
RECENT = "### Recent"
MOST_NAMED = 2


def entry(game: Game, user_id: int) -> str:
    match, seat = game.match, game.seat_of(user_id)
    facts = [match.setup.variant.name.capitalize()]
    if match.at_stake and (rows := match.rows_of(seat)):
        facts.append(f"{len(rows)} of {match.setup.variant.guesses} guessed")
    facts.append(timestamp(match.moves[0].at, "f"))
    state = _state(game, seat) if match.at_stake else _outcome(game, seat)
    return f"**{_title(game, seat)}**\n{state}\n-# {' · '.join(facts)}"


def is_their_move(game: Game, user_id: int) -> bool:
    seat = game.seat_of(user_id)
    return seat in (*game.match.awaited, *game.invitees) or _can_start(game, seat)


def _can_start(game: Game, seat: Seat) -> bool:
    players = game.match.players
    return game.match.phase is Phase.GATHERING and len(players) > 1 and seat == players[0]


def _some(game: Game, seats: list[Seat]) -> str:
    names = [name(game, seat) for seat in seats]
    if len(names) > MOST_NAMED + 1:
        names[MOST_NAMED:] = [f"{len(names) - MOST_NAMED} more"]
    return listed(names)


def _title(game: Game, seat: Seat) -> str:
    setup = game.match.setup
    if setup.mode.rival == COMPUTER:
        return f"{TITLES[setup.mode]} with the {setup.level} computer"
    seated = game.match.players if setup.mode.is_round else range(len(game.sitters))
    others = _some(game, [other for other in seated if other != seat])
    return f"{TITLES[setup.mode]} with {others}" if others else TITLES[setup.mode]


def _state(game: Game, seat: Seat) -> str:
    match, deadlines = game.match, game.deadlines
    if seat in deadlines:
        what = "Set your secret" if match.phase is Phase.SETTING else "Your move"
        ends = "lapses" if match.setup.mode.is_against_computer else "due"
        return f"{what} · {ends} {timestamp(deadlines[seat])}"
    if deadlines:
        return f"Waiting for {_some(game, [*deadlines])} · due {timestamp(min(deadlines.values()))}"
    if match.phase is not Phase.GATHERING:
        return "The computer is thinking"
    if seat in game.invitees:
        state = "You are invited"
    elif _can_start(game, seat):
        state = "Ready for you to start"
    elif seat != match.players[0]:
        state = f"Waiting for {name(game, match.players[0])} to start"
    else:
        state = "Waiting for an answer" if game.is_challenge else "Waiting for players"
    return f"{state} · expires {timestamp(game.closes_at)}"


def _outcome(game: Game, seat: Seat) -> str:
    match = game.match
    if match.called_off:
        return "No result"
    if match.setup.mode.has_one_board:
        [board] = match.boards
        return f"Cracked in {len(board.rows)}" if board.cracked else "Not cracked"
    if match.winner is None:
        return "A draw" if match.setup.mode.is_two_sided else "Nobody cracked it"
    won = "You won" if match.winner == seat else f"{name(game, match.winner)} won"
    return won + " · you can still finish" * match.can_guess(seat)
