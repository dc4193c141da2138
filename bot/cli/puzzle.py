"""`codebreaker puzzle`: print Crack the Code puzzles."""

import json
import re
import secrets
import sys
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime
from functools import partial
from pathlib import Path
from random import Random

import click
from msgspec.structs import asdict

from bot.app.refusals import explain
from bot.core.days import FIRST_DATE, Day, date_of, day_of
from bot.core.language import ENGLISH
from bot.core.markdown import long_date
from bot.core.refusal import Refusal
from bot.features.locks.hooks import FEATURE as LOCKS
from bot.features.locks.rules.chosen_codes import read_choice
from bot.features.locks.rules.generator import daily_puzzle, generate, hard_puzzle, lock_around
from bot.features.locks.rules.labels import printed_rows
from bot.features.locks.rules.puzzle import Puzzle, Tier, Twist

MAX_COUNT = 1_000_000
MOST_IN_A_BOOKLET = 500
_WORTH_A_PROGRESS_BAR = 100


@click.command()
@click.option("--tier", type=click.Choice(Tier, case_sensitive=False), help="Easy by default.")
@click.option(
    "--twist", type=click.Choice(Twist, case_sensitive=False), help="A hard lock's twist."
)
@click.option(
    "--date",
    "first",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="Print daily puzzles, from this date on.",
)
@click.option(
    "--hard",
    is_flag=True,
    help="With --date, print each date's hard lock instead. Monday to Thursday have twists.",
)
@click.option(
    "--plain", is_flag=True, help="With --hard, no twists: as on dates before an install had them."
)
@click.option(
    "--count", type=click.IntRange(1, MAX_COUNT), default=1, metavar="N", help="How many."
)
@click.option(
    "--seed",
    metavar="S",
    help="Any text; makes the output reproducible. With --date it stands for the install's secret.",
)
@click.option("--code", metavar="C", help="Build each lock around this code.")
@click.option(
    "--pdf",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    metavar="FILE",
    help="Write a PDF instead: a page for each lock, and then the answers.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
def command(
    tier: Tier | None,
    twist: Twist | None,
    first: datetime | None,
    count: int,
    seed: str | None,
    as_json: bool,
    hard: bool,
    plain: bool,
    code: str | None,
    pdf: Path | None,
) -> None:
    """Print Crack the Code puzzles, with their codes.

    \b
    Examples:
      codebreaker puzzle --tier hard
      codebreaker puzzle --twist liar
      codebreaker puzzle --code 2512 --pdf birthday.pdf
      codebreaker puzzle --tier medium --count 100 --seed club --json
      codebreaker puzzle --date 2026-01-01 --count 7 --seed club
      codebreaker puzzle --date 2026-01-02 --hard --seed club
    """
    if tier and first:
        raise click.UsageError("A date has its own tier. Give --tier or --date, not both.")
    if hard and not first:
        raise click.UsageError("--hard picks a date's hard lock. Add --date, or use --tier hard.")
    if twist and first:
        raise click.UsageError("A date has its own twist. Give --twist or --date, not both.")
    if twist and tier not in (None, Tier.HARD):
        raise click.UsageError("Every twist is hard. Give --tier or --twist, not both.")
    if plain and not hard:
        raise click.UsageError("--plain leaves out a hard lock's twist. Add --date and --hard.")
    if first and code is not None:
        raise click.UsageError("A date has its own code. Give --code or --date, not both.")
    if pdf and as_json:
        raise click.UsageError("Give --pdf or --json, not both.")
    if pdf and count > MOST_IN_A_BOOKLET:
        raise click.UsageError(f"A PDF holds {MOST_IN_A_BOOKLET} locks. Give a smaller --count.")
    if first:
        make = partial(hard_puzzle, twisted=not plain) if hard else daily_puzzle
        puzzles = _dailies(first.date(), count, seed, make)
    else:
        rng, maker = (
            Random(None if seed is None else seed.encode(errors="surrogatepass")),
            _maker(code, tier, twist),
        )
        puzzles = ((None, maker(rng)) for _ in range(count))
    # On a terminal the puzzles themselves show the progress.
    is_seen = sys.stdout.isatty() and not pdf
    hidden = count < _WORTH_A_PROGRESS_BAR or is_seen or not sys.stderr.isatty()
    with click.progressbar(puzzles, length=count, file=sys.stderr, hidden=hidden) as progress:
        if pdf:
            _write_pdf(pdf, progress)
            return
        for index, (day, puzzle) in enumerate(progress):
            if as_json:
                click.echo(json.dumps(_as_json(puzzle)))
            else:
                click.echo(("\n" if index else "") + _as_text(day, puzzle))


def _maker(text: str | None, tier: Tier | None, twist: Twist | None) -> Callable[[Random], Puzzle]:
    if text is None:
        return partial(generate, twist or tier or Tier.EASY)
    try:
        return partial(lock_around, *read_choice(text, tier, twist))
    except Refusal as refusal:
        why = explain(refusal, [LOCKS], quote=str, say=ENGLISH)
        raise click.UsageError(re.sub(r"`(tier|twist):", r"`--\1 ", why).replace("`", "")) from None


def _write_pdf(file: Path, puzzles: Iterable[tuple[Day | None, Puzzle]]) -> None:
    from bot.features.locks.text.printing import Printed, pdf_of  # slow to load

    content = pdf_of([Printed(puzzle, day) for day, puzzle in puzzles], ENGLISH)
    try:
        file.write_bytes(content)
    except OSError as error:
        raise click.FileError(str(file), error.strerror) from None
    click.echo(f"Wrote {file}")


def _dailies(
    first: date, count: int, secret: str | None, make: Callable[[str, Day], Puzzle]
) -> Iterator[tuple[Day | None, Puzzle]]:
    if first < FIRST_DATE:
        raise click.UsageError(
            f"The first daily puzzle is on {FIRST_DATE}. Give a date from then on."
        )
    days = range(day_of(first), day_of(first) + count)
    if days[-1] > day_of(date.max):
        raise click.UsageError(f"The calendar ends on {date.max}. Give a smaller --count.")
    if secret is None:
        secret = secrets.token_hex()
        click.echo("No --seed, so this uses a random secret: not your bot's puzzles.", err=True)
    return ((day, make(secret, day)) for day in days)


def _as_json(puzzle: Puzzle) -> dict[str, object]:
    fields = {
        "tier": puzzle.tier,
        "twist": puzzle.twist,
        "code": puzzle.code,
        "clues": [asdict(clue) for clue in puzzle.clues],
        "rules": [condition.to_json() for condition in puzzle.conditions],
    }
    return {key: value for key, value in fields.items() if value}


def _as_text(day: Day | None, puzzle: Puzzle) -> str:
    title = "Crack the Code" + (f" #{day}, {long_date(date_of(day), ENGLISH)}" if day else "")
    rows = printed_rows(puzzle.clues, puzzle.conditions, puzzle.twist, ENGLISH)
    return "\n".join((f"{title} ({puzzle.tier})", *rows, f"Code: {puzzle.code}"))
