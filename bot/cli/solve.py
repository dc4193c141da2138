"""`codebreaker solve`: solve a lock puzzle from a file or standard input."""

import json
from collections.abc import Sequence
from typing import BinaryIO

import click

from bot.core.language import ENGLISH
from bot.core.saved_text import decode
from bot.features.locks.rules.solver import solve_paste
from bot.features.locks.rules.typed_lock.lines import MAX_LOCK_TEXT
from bot.features.locks.rules.typed_lock.questions import LONGEST_QUOTE, Question, Unanswered
from bot.features.locks.rules.typed_lock.reader import read_paste
from bot.features.locks.text.solutions import describe, verdict
from bot.features.locks.text.steps import reasoning

_ENOUGH_BYTES = 4 * (MAX_LOCK_TEXT + 2)  # over the limit in any encoding, so the rest can go unread


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@click.option(
    "--repeats/--no-repeats",
    default=None,
    help="Whether the code may repeat a digit. By default it may only if nothing else fits.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the solutions and steps as one line.")
def command(file: BinaryIO, repeats: bool | None, as_json: bool) -> None:
    """Solve a lock puzzle of 3 to 6 digits and up to 12 clues, and show the steps.

    FILE (standard input by default) has a clue on each line: its digits, then the numbers well
    placed and misplaced, or plain English, Spanish, Portuguese, French or German, or the bot's own
    words in any language. Unclear clues are named, to be written as numbers. Any other text is
    named, and not applied.

    \b
    Examples:
      codebreaker solve <<END
      682 one number is correct and well placed
      614 one is right but wrongly placed
      206 0 2
      738 nothing is correct
      END
      codebreaker solve lock.txt --repeats --json
    """
    if file.isatty():
        click.echo("Type one clue on each line, then Ctrl-D (on Windows, Ctrl-Z).", err=True)
    text = decode(file.read(_ENOUGH_BYTES), "that file").text
    # Text over the limit keeps its terminal colour codes, or a file cut short might seem to fit.
    try:
        paste = read_paste(text if len(text) > MAX_LOCK_TEXT else click.unstyle(text))
    except Unanswered as unanswered:
        raise click.ClickException(_how_to_rewrite(unanswered.questions)) from None
    solution = solve_paste(paste, repeats)
    if not as_json:
        click.echo(describe(solution, _printable))
        return
    steps = [reasoning(step, solution.clues, ENGLISH) for step in solution.steps]
    answer: dict[str, object] = {"solutions": solution.solutions, "steps": steps}
    if paste.ignored:
        answer["ignored"] = [{"line": line.number, "text": line.typed} for line in paste.ignored]
    click.echo(json.dumps(answer))
    if solution.fell_back or not solution.solutions:
        click.echo(verdict(solution, ENGLISH).removesuffix(":"), err=True)


def _how_to_rewrite(questions: Sequence[Question]) -> str:
    """Names each unclear line and says how to mend it."""
    named = dict.fromkeys(
        f"line {each.line.number}, “{_printable(each.line.typed)[:LONGEST_QUOTE]}”"
        for each in questions
    )
    digits = next((each.guess for each in questions if each.guess), "682")
    words = (
        f"I could not read {'; '.join(named)}. Write each clue as its digits and two numbers, "
        f"like “{digits} 0 1” for 0 well placed and 1 misplaced."
    )
    if questions[0].guess is None:
        words += f" Then delete line {questions[0].line.number}, which may name other columns."
    return words


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))
