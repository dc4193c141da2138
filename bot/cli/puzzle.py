"""`codebreaker puzzle`: print Crack the Code puzzles."""

import json
import secrets
import sys
from collections.abc import Callable, Iterator
from dataclasses import asdict
from datetime import date, datetime
from functools import partial
from random import Random

import click

from bot.core.days import FIRST_DATE, Day, date_of, day_of
from bot.core.language import ENGLISH
from bot.core.markdown import long_date
from bot.features.locks.rules.generator import daily_puzzle, generate, hard_puzzle
from bot.features.locks.rules.labels import printed_rows
from bot.features.locks.rules.puzzle import Puzzle, Tier, Twist, Variety

MAX_COUNT = 1_000_000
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
) -> None:
    """Print Crack the Code puzzles, with their codes.

    \b
    Examples:
      codebreaker puzzle --tier hard
      codebreaker puzzle --twist liar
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
    if first:
        make = partial(hard_puzzle, twisted=not plain) if hard else daily_puzzle
        puzzles = _dailies(first.date(), count, seed, make)
    else:
        puzzles = _practice(twist or tier or Tier.EASY, count, seed)
    # On a terminal the puzzles themselves show the progress.
    hidden = count < _WORTH_A_PROGRESS_BAR or sys.stdout.isatty() or not sys.stderr.isatty()
    with click.progressbar(puzzles, length=count, file=sys.stderr, hidden=hidden) as progress:
        for index, (title, puzzle) in enumerate(progress):
            if as_json:
                click.echo(json.dumps(_as_json(puzzle)))
            else:
                click.echo(("\n" if index else "") + _as_text(title, puzzle))


def _practice(variety: Variety, count: int, seed: str | None) -> Iterator[tuple[str, Puzzle]]:
    rng = Random(None if seed is None else seed.encode(errors="surrogatepass"))
    return (("Crack the Code", generate(variety, rng)) for _ in range(count))


def _dailies(
    first: date, count: int, secret: str | None, make: Callable[[str, Day], Puzzle]
) -> Iterator[tuple[str, Puzzle]]:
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
    return (
        (f"Crack the Code #{day}, {long_date(date_of(day), ENGLISH)}", make(secret, day))
        for day in days
    )


def _as_json(puzzle: Puzzle) -> dict[str, object]:
    fields = {
        "tier": puzzle.tier,
        "twist": puzzle.twist,
        "code": puzzle.code,
        "clues": [asdict(clue) for clue in puzzle.clues],
        "rules": [condition.to_json() for condition in puzzle.conditions],
    }
    return {key: value for key, value in fields.items() if value}


def _as_text(title: str, puzzle: Puzzle) -> str:
    rows = printed_rows(puzzle.clues, puzzle.conditions, puzzle.twist, ENGLISH)
    return "\n".join((f"{title} ({puzzle.tier})", *rows, f"Code: {puzzle.code}"))
