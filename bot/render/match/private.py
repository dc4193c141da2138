"""What one player reads of a match: their feedback, their picker, their list of games."""

from bot.render.breaker.codes import answered, feedback_words, letters, numbered, pegs, slots
from bot.render.match.boards import name, owner, standing
from bot.render.match.listing import entry
from bot.render.match.public import verdict
from bot.render.pictures.review import review_picture
from bot.render.text import count, listed
from bot.rules.breaker.coach import contradiction
from bot.rules.breaker.review import Review
from bot.rules.match import turns
from bot.rules.match.game import Game
from bot.rules.match.setup import Seat
from bot.rules.match.state import Board, Phase
from bot.rules.themes import Theme

CONFIRM_RESIGN = "### Resign this game?\nYou cannot take it back."
CONFIRM_CALLING_OFF = "### Resign this game?\nThe guessing has not begun, so there is no result."
CONFIRM_STOPPING = "### Resign this game?\nThe result stands, and you see the secret."
BESIDE = "This thread's game is still going, so yours gets a new one."
LEFT = "You have left."
PLAYING_ON = "The game goes on."
RESIGNED = "You have resigned."
OUT_OF_DATE = "⚠️ That was out of date, so your press was free."
SECRET_KEPT = "⚠️ You already have a secret, so I kept it."
EACH_GUESS = "-# Look at a guess:"
NO_GAMES = "You have no open games. Start one with `/duel`, `/round` or `/play`."
GAMES_LISTED = 15


def welcome(game: Game) -> str:
    if game.match.phase is Phase.GATHERING:
        return "You are in. The host will start the round."
    return "The game is on."


def feedback(game: Game, seat: Seat) -> str:
    match = game.match
    board = match.board_of(seat)
    if board is None or not board.rows:
        return ""
    lines = [f"### {'🔓 ' * board.cracked}{feedback_words(board.rows[-1][1])}"]
    if match.decided and len(match.boards) > 1:
        lines.append(verdict(game))
    elif board.ended and not match.over:
        lines.append("Your board is done. The result comes when everyone's is.")
    return "\n".join(lines)


def confirm_resign(game: Game, *, has_no_result: bool) -> str:
    if has_no_result:
        return CONFIRM_CALLING_OFF
    return CONFIRM_STOPPING if game.match.decided else CONFIRM_RESIGN


def coach(codes_left: int | None) -> str:
    return f"🧠 {count(codes_left, 'code')} could be the secret." if codes_left else ""


def own_secret(game: Game, seat: Seat) -> str:
    secret = pegs(game.match.secrets[seat], game.match.setup.variant)
    return f"### 🔒 Your secret is set\n{secret}"


def secret_set(game: Game, seat: Seat) -> str:
    match = game.match
    awaited = listed([name(game, other) for other in match.awaited]) or "the start"
    playing = match.phase is Phase.PLAYING
    then = "The guessing has started." if playing else f"Waiting for {awaited}."
    return f"{own_secret(game, seat)}\n-# {then}"


def picker(game: Game, seat: Seat, *, secret: bool) -> str:
    """The draft stands under the guesses, as their next row."""
    match, variant = game.match, game.match.setup.variant
    draft, board = slots(game.sitters[seat].draft, variant), match.board_of(seat)
    if secret or board is None:
        return f"### Pick your secret\n{draft}"
    *made, making = numbered([*(answered(row, variant) for row in board.rows), draft], variant)
    rivals = [b for b in match.boards if b is not board and match.setup.mode.is_two_sided]
    lines = [f"-# {standing(game, rival)}" for rival in rivals if rival.rows]
    lines.append(f"### Guess {len(made) + 1} of {variant.guesses}")
    if made:
        lines += [*made, f"-# ↳ {feedback_words(board.rows[-1][1])}"]
    return "\n".join([*lines, making])


def doubt(game: Game, seat: Seat) -> str:
    """What is wrong with the guess that they have picked, if anything."""
    setup, rows, code = game.match.setup, game.match.rows_of(seat), turns.picked(game, seat)
    if any(guess == code for guess, _ in rows):
        return "-# Already played. Pick a place to change:"
    coached = setup.coach and len(code) == setup.variant.pegs
    if coached and (clash := contradiction(rows, code)) is not None:
        if game.sitters[seat].suggested and turns.is_fresh(game, seat):
            return "🧠 This cannot be the secret. I chose it to learn more."
        return f"⚠️ Guess {clash + 1} rules this one out. Submit it only to learn more."
    return ""


def typing(game: Game, seat: Seat, *, secret: bool) -> tuple[str, str, str]:
    """The title, label and example of the form for a code."""
    variant, number = game.match.setup.variant, len(game.match.rows_of(seat)) + 1
    heading = "Your secret" if secret else f"Guess {number} of {variant.guesses}"
    colours = " ".join(letters(tuple(range(variant.symbols)), variant))
    wanted = "different digits" if variant.digits else f"pegs from {colours}"
    example = tuple(place % variant.symbols for place in range(variant.pegs))
    return heading, f"{variant.pegs} {wanted}", letters(example, variant)


def address(game: Game) -> str:
    venue = game.venue
    path = venue.thread_id or venue.card_id, venue.board_id  # a thread takes its card's id
    if not path[0] or (game.is_challenge and not venue.thread_id):
        path = venue.channel_id, venue.card_id
    return "/".join(
        ["https://discord.com/channels", *map(str, filter(None, (venue.guild_id, *path)))]
    )


def games(open_games: list[Game], user_id: int) -> str:
    """With links, for those that a screen has no room to give a button."""
    lines = (
        entry(game, user_id) + f" · [Open]({address(game)})" * (not game.venue.is_private)
        for game in open_games[:GAMES_LISTED]
    )
    return "\n".join(lines) or NO_GAMES


def review_heading(game: Game, board: Board) -> str:
    return f"### 🔍 Review: {owner(game, board)}"


def review_chart(review: Review, theme: Theme) -> tuple[bytes, str]:
    left = [review.moves[0].before, *(move.after for move in review.moves)]
    png = review_picture(left, [move.possible for move in review.moves], theme)
    return png, f"A chart of the codes left after each guess: {', '.join(map(str, left))}."
