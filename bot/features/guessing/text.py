"""Asking which board a code is for."""

import re

from bot.core.language import Language, phrase
from bot.core.markdown import escape, sentences
from bot.features.guessing.rules import Board, Doubt
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.text.board import title
from bot.features.matches.text.public import thread_names
from bot.features.pegs.text.codes import titled

LONGEST_LABEL = 80
# Translators: A button, as in "Duel: Ann vs Bob, guess 3". "Guess" is a noun.
GAME_LABEL = phrase("{game}, guess {number}")


def question(text: str, doubt: Doubt, user_id: int, say: Language) -> str:
    """It keeps the code for `code_in`, since a button's id must not."""

    def name(board: Board) -> str:
        title = label(board, user_id, say).replace("`", "'")  # which only the code may have
        return title if isinstance(board, Attempt) else escape(title, LONGEST_LABEL)

    code = f"`{' '.join(text.replace('`', ' ').split())}`"
    notes = [say("Nothing has been tried yet.")]
    if doubt.misfit:
        # Translators: "It" is a code. {board} is a title, such as "Hard lock #61".
        notes.append(say("It does not fit {board}, which you used last.", board=name(doubt.misfit)))
    if len(doubt.boards) == 1:
        # Translators: One line, with no backticks. {board} is a title, such as "Hard lock #61".
        asked = say("Is {code} for {board}?", code=code, board=name(doubt.boards[0]))
    else:
        # Translators: One line, with no backticks: the bot reads the code back from it.
        asked = say("Which board is {code} for?", code=code)
    return f"{asked}\n-# {sentences(*notes)}"


def code_in(asked: str) -> str | None:
    """In any language, it is all that the first line has in backticks."""
    found = re.match(r"[^`\n]*`([^`\n]+)`", asked)
    return found[1] if found else None


def label(board: Board, user_id: int, say: Language) -> str:
    """With enough to tell two of a kind apart."""
    if isinstance(board, Attempt):
        name = title(board, say)
        return name if board.day else titled(name, f"{board.puzzle.clues[0].guess}…", say)
    number = len(board.match.rows_of(board.seat_of(user_id))) + 1
    room = LONGEST_LABEL - len(say(GAME_LABEL, game="", number=number))
    return say(GAME_LABEL, game=thread_names(board, say)[0][:room], number=number)
