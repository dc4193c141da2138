"""What one player reads of a match: their feedback, their picker, their list of games."""

from bot.render.breaker.codes import KEY, feedback_words, pegs
from bot.render.match.boards import name, owner, rows
from bot.render.match.public import title, verdict
from bot.render.pictures.review import review_picture
from bot.render.text import count, listed
from bot.rules.breaker.coach import contradiction
from bot.rules.breaker.review import Review
from bot.rules.match.game import Game
from bot.rules.match.setup import Seat
from bot.rules.match.state import Board, Phase
from bot.rules.themes import Theme

CONFIRM_RESIGN = "### Resign this game?\nYou cannot take it back."
LEFT = "You have left."
PLAYING_ON = "The game goes on."
RESIGNED = "You have resigned."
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
    if board.cracked:
        lines.append(f"Cracked in {len(board.rows)}.")
    if match.over:
        lines.append(verdict(game))
    elif board.ended:
        lines.append("Your board is done. The result comes when everyone's is.")
    return "\n".join(lines)


def coach(codes_left: int | None) -> str:
    return f"🧠 {count(codes_left, 'code')} could be the secret." if codes_left else ""


def secret_set(game: Game, seat: Seat) -> str:
    match = game.match
    awaited = listed([name(game, other) for other in match.awaited]) or "the start"
    waiting = f"Waiting for {awaited}. Until then, you can change it."
    then = "The guessing has started." if match.phase is Phase.PLAYING else waiting
    return f"### 🔒 Your secret is set\n{pegs(match.secrets[seat], match.setup.variant)}\n-# {then}"


def picker(game: Game, seat: Seat, *, secret: bool) -> str:
    variant, draft = game.match.setup.variant, game.sitters[seat].draft
    slots = " ".join([pegs(draft, variant), *"＿" * (variant.pegs - len(draft))]).strip()
    board = game.match.board_of(seat)
    if secret or board is None:
        return f"### Pick your secret\n{slots}"
    lines = [f"### Guess {len(board.rows) + 1} of {variant.guesses}", *rows(game, board)]
    if board.rows:
        lines.append(f"-# {KEY}")
    lines.append(f"👉 {slots}")
    coached = game.match.setup.coach and len(draft) == variant.pegs
    if coached and (clash := contradiction(board.rows, draft)) is not None:
        lines.append(f"⚠️ Guess {clash + 1} rules this one out. Submit it only to learn more.")
    return "\n".join(lines)


def address(game: Game) -> str:
    venue = game.venue
    path = venue.thread_id or venue.card_id, venue.board_id  # a thread takes its card's id
    if not path[0] or (game.is_challenge and not venue.thread_id):
        path = venue.channel_id, venue.card_id
    return "/".join(
        ["https://discord.com/channels", *map(str, filter(None, (venue.guild_id, *path)))]
    )


def games(open_games: list[Game], user_id: int) -> str:
    if not open_games:
        return NO_GAMES
    lines = ["### 🎯 Your games"]
    for game in open_games[:GAMES_LISTED]:
        yours = game.seat_of(user_id) in game.match.awaited or game.invited == user_id
        state = "**your move**" if yours else "waiting for others"
        lines.append(f"- {title(game)} · {state} · [Open]({address(game)})")
    return "\n".join(lines)


def review_heading(game: Game, board: Board) -> str:
    return f"### 🔍 Review: {owner(game, board)}"


def review_chart(review: Review, theme: Theme) -> tuple[bytes, str]:
    left = [review.moves[0].before, *(move.after for move in review.moves)]
    png = review_picture(left, [move.possible for move in review.moves], theme)
    return png, f"A chart of the codes left after each guess: {', '.join(map(str, left))}."
