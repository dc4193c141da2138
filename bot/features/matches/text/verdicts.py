"""How a match ended, in one sentence."""

from bot.core.language import Language, counted, phrase
from bot.features.matches.rules.game import Game
from bot.features.matches.rules.setup import COMPUTER, HOST, Mode
from bot.features.matches.rules.state import Move, MoveKind
from bot.features.matches.text.boards import forfeit, is_addressed_as_you, name

CALLED_OFF: dict[MoveKind, str] = {
    # Translators: A player's gender is never known. The present tense or a noun can avoid it.
    MoveKind.DECLINE: phrase("{name} declined the challenge."),
    # Translators: "It" is a game, here and in the other reasons why one ended.
    MoveKind.WITHDRAW: phrase("{name} called it off."),
    MoveKind.EXPIRE: phrase("It expired before anyone played."),
    MoveKind.LAPSE: phrase("It lapsed unfinished, with no result."),
    MoveKind.THREAD_GONE: phrase("It ended with no result, because its thread was deleted."),
    MoveKind.THREAD_CLOSED: phrase(
        "It ended with no result, because I cannot write in its thread."
    ),
    MoveKind.THREAD_FORBIDDEN: phrase(
        "I could not open a thread. An admin can check that I have **Create Public Threads** here."
    ),
    MoveKind.THREAD_LIMIT: phrase(
        "I could not open a thread: this server has too many. Close some first."
    ),
    MoveKind.LOST: phrase("It is over, but its result was lost when my data was restored."),
    MoveKind.NOT_POSTED: phrase("I could not post it. Please start again."),
}
# How a game with one board ends: cracked, out of guesses, or by the way that it was given up.
_TEAM = {
    # Translators: A heading, with no full stop. {n} counts guesses.
    "cracked": counted("**The team** cracked it in {n}", "**The team** cracked it in {n}"),
    None: phrase("**The team** did not crack it"),
    MoveKind.RESIGN: phrase("**The team** resigned"),
    MoveKind.TIME_OUT: phrase("**The team** ran out of time"),
}
_READER = {
    "cracked": counted("**You** cracked it in {n}", "**You** cracked it in {n}"),
    None: phrase("**You** did not crack it"),
    MoveKind.RESIGN: phrase("**You** resigned"),
}
_PLAYER = {
    # Translators: A heading. The player's gender is not known. {n} counts guesses.
    "cracked": counted("**{name}** cracked it in {n}", "**{name}** cracked it in {n}"),
    None: phrase("**{name}** did not crack it"),
    MoveKind.RESIGN: phrase("**{name}** resigned"),
    MoveKind.TIME_OUT: phrase("**{name}** ran out of time"),
}


def verdict(game: Game, say: Language) -> str:
    if off := game.match.called_off:
        return _called_off(game, off, say)
    # Translators: Only the full stop is yours. It makes a heading, such as "Ann wins", a sentence.
    return say("{heading}.", heading=headline(game, say))


def headline(game: Game, say: Language) -> str:
    """The result of a decided match as a heading, such as "Ann wins"."""
    match = game.match
    if match.setup.mode.has_one_board:
        return _one_board_headline(game, say)
    if match.winner is None:
        is_draw = match.setup.mode.is_two_sided
        return f"🤝 {say('It is a draw')}" if is_draw else say("Nobody cracked it")
    if is_addressed_as_you(game, match.winner):
        return f"🏆 {say('**You** win')}"
    return f"🏆 {say('**{name}** wins', name=name(game, match.winner, say))}"


def _one_board_headline(game: Game, say: Language) -> str:
    [board], is_team = game.match.boards, game.match.setup.mode is Mode.COOP
    endings = _TEAM if is_team else _READER if is_addressed_as_you(game, HOST) else _PLAYER
    ending = endings["cracked" if board.cracked else forfeit(game, board)]
    return "🏆 " * board.cracked + say(ending, name=name(game, HOST, say), n=len(board.rows))


def _called_off(game: Game, off: Move, say: Language) -> str:
    who, is_you = name(game, off.seat, say), is_addressed_as_you(game, off.seat)
    if off.action is MoveKind.EXPIRE and off.seat != COMPUTER:
        if is_you:
            return say("It expired, because you set no secret.")
        return say("It expired, because {name} set no secret.", name=who)
    if off.action is MoveKind.WITHDRAW and game.match.made(MoveKind.START):
        if is_you:
            return say("You resigned before the guessing began, so there is no result.")
        return say("{name} resigned before the guessing began, so there is no result.", name=who)
    if off.action is MoveKind.WITHDRAW and game.match.setup.mode is Mode.DUEL:
        return say("{name} withdrew the challenge.", name=who)
    return say(CALLED_OFF[off.action], name=who)
