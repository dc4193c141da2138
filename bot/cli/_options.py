"""What the commands that operate an install have in common."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

config_option = click.option(
    "--config",
    type=click.Path(path_type=Path, readable=False),
    envvar="CODEBREAKER_CONFIG",
    metavar="FILE",
    help="The settings file. By default config.toml, if there is one.",
)


@contextmanager
def progress(doing: str) -> Iterator[Callable[[int], None]]:
    """Shows a count of rows while work runs, on a terminal only."""

    def show(text: str) -> None:
        if sys.stderr.isatty():
            click.echo(f"\r\x1b[K{text}", nl=False, err=True)

    show(f"{doing}...")
    try:
        yield lambda rows: show(f"{doing}... {rows:,} rows")
    finally:
        show("")
