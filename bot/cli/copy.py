"""`codebreaker copy`: move an install to another database."""

import asyncio

import click

from bot.cli._options import progress
from bot.core.config import read_database, redacted
from bot.core.problem import Problem
from bot.db.backups import copy


@click.command()
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
def command(source: str, target: str) -> None:
    """Copy a whole install into an empty database, and verify every row. Stop the bot first.

    FROM and TO are each a file's path or a postgresql:// address. FROM is not changed.

    \b
    Examples:
      codebreaker copy data/codebreaker.db postgresql://codebreaker@localhost/codebreaker
      codebreaker copy postgresql://codebreaker@localhost/codebreaker data/codebreaker.db
    """
    source, target = _address("FROM", source), _address("TO", target)
    with progress("Copying") as count:
        rows = asyncio.run(copy(source, target, count))
    click.echo(f"Copied and verified {rows:,} rows, from {redacted(source)} to {redacted(target)}.")
    click.echo("To use the copy, set CODEBREAKER_DATABASE to it.")


def _address(name: str, text: str) -> str:
    try:
        return read_database(text)
    except ValueError as rule:
        raise Problem(f"{name} {rule}.") from None
