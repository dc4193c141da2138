"""The words that only one player sees: their feedback, their picker, their list of games."""

from bot.core.language import Language, phrase
from bot.core.markdown import sentences
from bot.core.tiles import Tiles
from bot.features.matches.rules import turns
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.setup import Seat
from bot.features.matches.rules.state import Board, MoveKind, Phase
from bot.features.matches.text.boards import name, owner, status_line
from bot.features.matches.text.listing import entry
from bot.features.matches.text.verdicts import verdict
from bot.features.pegs.rules.coach import contradiction
from bot.features.pegs.text.codes import (
    feedback_words,
    pegs,
)
from bot.features.pegs.text.picker import draft_line, guessed_before, guessing

CONFIRM_RESIGN = phrase("### Resign this game?\nYou cannot take it back.")
CONFIRM_CALLING_OFF = phrase(
    "### Resign this game?\nThe guessing has not begun, so there is no result."
)
CONFIRM_STOPPING = phrase("### Resign this game?\nThe result stands, and you see the secret.")
GETS_NEW_THREAD = phrase("This thread's game is still going, so yours gets a new one.")
FORFEITED = {
    MoveKind.RESIGN: phrase("You have resigned."),
    MoveKind.TIME_OUT: phrase("You ran out of time."),
}
SECRET_KEPT = phrase("You already have a secret, so I kept it.")
NO_GAMES = phrase("You have no open games. Start one with `/duel`, `/round` or `/play`.")
# Translators: The review of that player's guesses.
REVIEW_OF = phrase("Review: {name}")
OPEN = phrase("Open", "a button that goes to a game")
GAMES_LISTED = 15


def welcome(game: Game, say: Language) -> str:
    if game.match.phase is Phase.GATHERING:
        return say("You are in. The host will start the round.")
    return say("The game is on.")


def farewell(game: Game, seat: Seat, say: Language) -> str:
    """The answer to Leave or Decline."""
    if game.match.over:
        return verdict(game, say)
    had_joined = any(move.seat == seat for move in game.match.made(MoveKind.JOIN))
    return say("You have left.") if had_joined else say("You have declined the invitation.")


def feedback(game: Game, seat: Seat, say: Language) -> str:
    """The feedback to a player's last guess, and the result if there is one."""
    match = game.match
    board = match.board_of(seat)
    if board is None or not board.rows:
        return ""
    cracked = "🔓 " + say.plural("Cracked in {n}", "Cracked in {n}", len(board.rows))
    lines = [f"### {cracked if board.cracked else feedback_words(board.rows[-1][1], say)}"]
    if not (board.cracked or board.guesses_left):
        lines.append(say("You are out of guesses."))
    if match.decided and len(match.boards) > 1:
        lines.append(verdict(game, say))
    elif board.ended and not match.over:
        lines.append(say("The result comes when everyone has finished."))
    return "\n".join(lines)


def confirm_resign(game: Game, *, has_no_result: bool, say: Language) -> str:
    if has_no_result:
        return say(CONFIRM_CALLING_OFF)
    return say(CONFIRM_STOPPING if game.match.decided else CONFIRM_RESIGN)


def how_it_stands(game: Game, seat: Seat, say: Language) -> str:
    """The answer to confirming or cancelling a resignation. The game may have moved on since."""
    match, board = game.match, game.match.board_of(seat)
    own = say(FORFEITED[match.forfeits[seat]]) if seat in match.forfeits else ""
    if own or not match.at_stake:
        return sentences(own, "" if match.at_stake else verdict(game, say))
    return feedback(game, seat, say) if board and board.ended else say("The game goes on.")


def coach(codes_left: int | None, say: Language) -> str:
    if not codes_left:
        return ""
    return "🧠 " + say.plural(
        "{n:,} code could be the secret.", "{n:,} codes could be the secret.", codes_left
    )


def own_secret(game: Game, seat: Seat, say: Language) -> str:
    secret = pegs(game.match.secrets[seat], game.match.setup.variant)
    return f"### 🔒 {say('Your secret is set')}\n{secret}"


def secret_set(game: Game, seat: Seat, say: Language) -> str:
    if game.match.phase is Phase.PLAYING:
        then = say("The guessing has started.")
    elif awaited := [name(game, other, say) for other in game.match.awaited]:
        then = say("Waiting for {names}.", names=say.listed(awaited))
    else:
        then = say("Waiting for the start.")
    return f"{own_secret(game, seat, say)}\n-# {then}"


def picker(game: Game, seat: Seat, *, secret: bool, tiles: Tiles, say: Language) -> str:
    """The picker's text: the guesses so far, and the draft. In tiles, the draft is drawn large."""
    match, variant, board = game.match, game.match.setup.variant, game.match.board_of(seat)
    draft = game.participants[seat].draft
    if secret or board is None:
        return f"### {say('Pick your secret')}\n{draft_line(draft, variant, tiles)}"
    rivals = [b for b in match.boards if b is not board and match.setup.mode.is_two_sided]
    lines = [f"-# {status_line(game, rival, say)}" for rival in rivals if rival.rows]
    return "\n".join([*lines, guessing(board.rows, draft, variant, tiles, say)])


def ruled_out(game: Game, seat: Seat, say: Language) -> str:
    """What is wrong with the guess that they have picked, if anything."""
    setup, rows, code = game.match.setup, game.match.rows_of(seat), turns.picked(game, seat)
    if repeated := guessed_before(rows, code, say):
        return repeated
    coached = setup.coach and len(code) == setup.variant.pegs
    if coached and (clash := contradiction(rows, code)) is not None:
        if game.participants[seat].suggested and turns.is_draft_current(game, seat):
            return f"🧠 {say('This cannot be the secret. I chose it to learn more.')}"
        return "⚠️ " + say(
            "Guess {number} rules this one out. Submit it only to learn more.", number=clash + 1
        )
    return ""


def address(game: Game) -> str:
    """A link to the game's board, or to its card if it has no thread."""
    venue = game.venue
    path = venue.thread_id or venue.card_id, venue.board_id  # a thread takes its card's id
    if not path[0] or venue.group or (game.is_challenge and not venue.thread_id):
        path = venue.channel_id, venue.card_id
    server = (venue.group.outer_server_id or "@me") if venue.group else venue.guild_id
    return "/".join(["https://discord.com/channels", *map(str, filter(None, (server, *path)))])


def games(open_games: list[Game], user_id: int, say: Language) -> str:
    """A list of games with links, for those that `/games` has no room to give a button."""
    lines = (
        entry(game, user_id, say)
        + f" · [{say(OPEN)}]({address(game)})" * (not game.venue.is_private)
        for game in open_games[:GAMES_LISTED]
    )
    return "\n".join(lines) or say(NO_GAMES)


def review_heading(game: Game, board: Board, say: Language) -> str:
    return f"### 🔍 {say(REVIEW_OF, name=owner(game, board, say))}"
