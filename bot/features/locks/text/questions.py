"""Asking what a pasted line means."""

from bot.core.language import Language, phrase
from bot.core.markdown import escape
from bot.core.scoring import Feedback
from bot.features.locks.rules.labels import label
from bot.features.locks.rules.puzzle import Clue
from bot.features.locks.rules.typed_lock.questions import LONGEST_QUOTE, Columns, Question

_MOST_QUOTES = 4
_COLUMNS = {
    # Translators: In a menu: what the two numbers after each clue's digits count.
    Columns.PLACED_MISPLACED: phrase("Well placed, then misplaced"),
    Columns.MISPLACED_PLACED: phrase("Misplaced, then well placed"),
    Columns.CORRECT_PLACED: phrase("Total correct, then well placed"),
    Columns.PLACED_CORRECT: phrase("Well placed, then total correct"),
}


def asking(question: Question, number: int, total: int, say: Language) -> str:
    """The question, with the pasted words that it is about."""
    if question.guess:
        title = say("What does this say about {digits}?", digits=question.guess)
    else:
        title = say("What do the two numbers count?")
    quotes = [f"> {escape(line.typed, LONGEST_QUOTE)}" for line in question.quotes[:_MOST_QUOTES]]
    progress = say("Question {number} of {total}", number=number, total=total)
    return "\n".join([*([f"-# {progress}"] if total > 1 else []), f"### {title}", *quotes])


def prompt(question: Question, say: Language) -> str:
    """The words on the closed menu, which can stand alone."""
    line = question.line.number
    if question.guess:
        # Translators: On a closed menu of verdicts, such as "1 correct but misplaced": 22 letters.
        return say("Line {line}: {digits} has…", line=line, digits=question.guess)
    return say("Line {line}: the columns", line=line)


def choice(answer: Feedback | Columns, say: Language) -> str:
    return say(_COLUMNS[answer]) if isinstance(answer, Columns) else label(Clue("", *answer), say)
