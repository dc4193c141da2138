"""Runs the soak, and reports."""

import asyncio
import shutil
import sys
import tempfile
import textwrap
import time
from collections import defaultdict
from pathlib import Path

import click

from tests import network_guard
from tests.soak.plants import PLANTS
from tests.soak.run import soak

MOST_SHOWN = 20


@click.command()
@click.option("--seed", default=1, show_default=True)
@click.option("--kills", type=click.IntRange(0, 5000), default=200, show_default=True)
@click.option("--days", type=click.IntRange(1, 365), default=28, show_default=True)
@click.option("--minutes", default=90.0, show_default=True, help="Fail if it takes longer.")
@click.option("--plant", "plants", type=click.Choice(PLANTS), multiple=True, help="A bug to find.")
@click.option("--postgres", is_flag=True, help="On PostgreSQL, with two processes.")
def main(**plan):
    """Play for weeks against the real bot, with crashes and faults. Exits 1 on any violation."""
    network_guard.install()
    started, folder = time.monotonic(), Path(tempfile.mkdtemp(prefix="codebreaker-soak-"))
    ledger = asyncio.run(soak(folder, **plan, progress=_progress))
    print(f"Seed {plan['seed']}, {plan['days']} days, {time.monotonic() - started:.0f} s")
    groups = defaultdict(list)
    for key, count in sorted(ledger.counts.items()):
        group, name = key.split(": ")
        groups[group].append(f"{name} {count or 0:,}".replace(" ", "\N{NO-BREAK SPACE}"))
    for group, counts in groups.items():
        lines = textwrap.fill(f"{group:<14}{', '.join(counts)}", 100, subsequent_indent=" " * 14)
        print(lines.replace("\N{NO-BREAK SPACE}", " "))
    if ledger.violations:
        print(f"{len(ledger.violations)} violation(s). The database and the log are in {folder}.")
        print(*list(ledger.violations)[:MOST_SHOWN], sep="\n")
        sys.exit(1)
    print("No violations.")
    shutil.rmtree(folder)


def _progress(done, rounds):
    if sys.stderr.isatty():
        print(f"Round {done} of {rounds}", end="\r" if done < rounds else "\n", file=sys.stderr)
    elif done % 50 == 0:
        print(f"Round {done} of {rounds}", file=sys.stderr)


if __name__ == "__main__":
    main()
