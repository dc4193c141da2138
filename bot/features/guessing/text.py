"""Asking which board a code is for."""

import re

from bot.core.language import Language
from bot.core.markdown import escape, sentences
from bot.features.accounts.service.in_hand import LONGEST_LABEL, HeldBoard
from bot.features.guessing.choosing import Unclear


def question(text: str, unclear: Unclear, say: Language) -> str:
    """Asks which board. `code_in` reads the code back, since a button's id must never hold one."""

    def name(board: HeldBoard) -> str:
        label = board.label().replace("`", "'")  # only the code may have backticks
        return escape(label, LONGEST_LABEL) if board.has_names else label

    code = f"`{' '.join(text.replace('`', ' ').split())}`"
    notes = [say("Your code has not been tried yet.")]
    if unclear.misfit:
        # Translators: "It" is a code. {board} is a title, such as "Hard lock #61".
        notes.append(
            say("It does not fit {board}, which you used last.", board=name(unclear.misfit))
        )
    if len(unclear.boards) == 1:
        # Translators: One line, with no backticks. {board} is a title, such as "Hard lock #61".
        asked = say("Is {code} for {board}?", code=code, board=name(unclear.boards[0]))
    else:
        # Translators: One line, with no backticks: the bot reads the code back from it.
        asked = say("Which board is {code} for?", code=code)
    return f"{asked}\n-# {sentences(*notes)}"


def code_in(asked: str) -> str | None:
    """The code in a `question`: in any language, what its first line has in backticks."""
    found = re.match(r"[^`\n]*`([^`\n]+)`", asked)
    return found[1] if found else None
