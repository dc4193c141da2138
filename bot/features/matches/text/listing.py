"""A game's entry in `/games`: who it is with, how it stands, and what tells it from the rest."""

from bot.core.language import Language, phrase
from bot.core.markdown import timestamp
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.setup import COMPUTER, Mode, Seat
from bot.features.matches.rules.state import Phase
from bot.features.matches.text.boards import name
from bot.features.matches.text.public import EXPIRES, TITLES
from bot.features.pegs.rules.strategies import Level
from bot.features.pegs.text.codes import variant_name

WITH_PEOPLE = {
    Mode.DUEL: phrase("Duel with {names}"),
    Mode.RACE: phrase("Race with {names}"),
    Mode.COOP: phrase("Co-op with {names}"),
    Mode.HOSTED: phrase("Hosted race with {names}"),
}
WITH_THE_COMPUTER = {
    Level.EASY: phrase("Duel with the easy computer"),
    Level.MEDIUM: phrase("Duel with the medium computer"),
    Level.HARD: phrase("Duel with the hard computer"),
}
# Translators: The deadline for a move. {when} reads as "in 5 minutes".
DUE = phrase("due {when}")
# Translators: The game ends with no result if it is left. {when} reads as "in a day".
LAPSES = phrase("expires {when}")
MOST_NAMED = 2


def entry(game: Game, user_id: int, say: Language) -> str:
    match, seat, variant = game.match, game.seat_of(user_id), game.match.setup.variant
    facts = [variant_name(variant, say)]
    if match.at_stake and (made := len(match.rows_of(seat))):
        most = variant.guesses
        # Translators: How many of their guesses they have used.
        facts.append(say.plural("{n} of {most} guessed", "{n} of {most} guessed", made, most=most))
    facts.append(timestamp(match.moves[0].at, "f"))
    state = _state(game, seat, say) if match.at_stake else _outcome(game, seat, say)
    return f"**{_title(game, seat, say)}**\n{state}\n-# {' · '.join(facts)}"


def is_their_move(game: Game, user_id: int) -> bool:
    seat = game.seat_of(user_id)
    return seat in (*game.match.awaited, *game.invitees) or _can_start(game, seat)


def _can_start(game: Game, seat: Seat) -> bool:
    players = game.match.players
    return game.match.phase is Phase.GATHERING and len(players) > 1 and seat == players[0]


def _short_list(game: Game, seats: list[Seat], say: Language) -> str:
    names = [name(game, seat, say) for seat in seats]
    if len(names) > MOST_NAMED + 1:
        # Translators: The end of a list of players: "Ann, Bob and 3 more".
        names[MOST_NAMED:] = [say.plural("{n} more", "{n} more", len(names) - MOST_NAMED)]
    return say.listed(names)


def _title(game: Game, seat: Seat, say: Language) -> str:
    setup = game.match.setup
    if setup.mode.rival == COMPUTER:
        return say(WITH_THE_COMPUTER[setup.level])
    seated = game.match.players if setup.mode.is_round else range(len(game.participants))
    if others := [other for other in seated if other != seat]:
        return say(WITH_PEOPLE[setup.mode], names=_short_list(game, others, say))
    return say(TITLES[setup.mode])


def _state(game: Game, seat: Seat, say: Language) -> str:
    match, deadlines = game.match, game.deadlines
    ends = LAPSES if game.lapses else DUE
    if seat in deadlines:
        what = say("Set your secret") if match.phase is Phase.SETTING else say("Your move")
        return f"{what} · {say(ends, when=timestamp(deadlines[seat]))}"
    if deadlines:
        waiting = say("Waiting for {names}", names=_short_list(game, [*deadlines], say))
        return f"{waiting} · {say(ends, when=timestamp(min(deadlines.values())))}"
    if match.phase is not Phase.GATHERING:
        return say("The computer is thinking")
    if seat in game.invitees:
        state = say("You are invited")
    elif _can_start(game, seat):
        state = say("Ready for you to start")
    elif seat != match.players[0]:
        state = say("Waiting for {name} to start", name=name(game, match.players[0], say))
    else:
        state = say("Waiting for an answer") if game.is_challenge else say("Waiting for players")
    return f"{state} · {say(EXPIRES, when=timestamp(game.closes_at))}"


def _outcome(game: Game, seat: Seat, say: Language) -> str:
    match = game.match
    if match.called_off:
        return say("No result")
    if match.setup.mode.has_one_board:
        [board] = match.boards
        if not board.cracked:
            return say("Not cracked")
        # Translators: {n} counts guesses.
        return say.plural("Cracked in {n}", "Cracked in {n}", len(board.rows))
    if match.winner is None:
        return say("A draw") if match.setup.mode.is_two_sided else say("Nobody cracked it")
    winner = name(game, match.winner, say)
    # Translators: A player's gender is never known. The present tense or a noun can avoid it.
    won = say("You won") if match.winner == seat else say("{name} won", name=winner)
    return f"{won} · {say('you can still finish')}" if match.can_guess(seat) else won
