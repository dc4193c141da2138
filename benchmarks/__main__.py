"""Runs every benchmark in turn, or those named, and prints each figure beside its target."""

import argparse
import asyncio
import os
import platform
import sqlite3
import subprocess
import sys
import time
from importlib import import_module
from importlib.metadata import version

import psutil

from benchmarks import rig

ENGINES = ("puzzles", "solve", "solver", "ratings", "pictures")
LOADS = (
    "start",
    "guesses",
    "tiles",
    "crowd",
    "pegs",
    "practice",
    "rush",
    "boards",
    "postgres",
    "postgres_writes",
    "posts",
    "reminders",
    "fairness",
    "erasure",
    "reset",
    "zones",
    "veteran",
    "solo_rushes",
    "memory",
)
EXAMPLES = """examples:
  python -m benchmarks
  python -m benchmarks guesses boards --solves 100000 --effort 0.2
"""


def machine():
    return (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 1e9:.0f} GB, load {psutil.getloadavg()[0]:.1f}; "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, "
        f"discord.py {version('discord.py')}"
    )


def main():
    parser = argparse.ArgumentParser(
        "python -m benchmarks",
        description=__doc__,
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    everything = ENGINES + LOADS
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(everything))
    rig.add_options(parser)
    options = parser.parse_args()
    names = options.names or everything
    if unknown := [name for name in names if name not in everything]:
        parser.error(f"there is no benchmark {unknown[0]}; choose from {', '.join(everything)}")

    start = time.monotonic()
    print(machine())
    for name in (name for name in names if name in ENGINES):
        module = import_module(f"benchmarks.{name}")
        print(f"\n# {module.__doc__.splitlines()[0]}", flush=True)
        # A process each, since they measure cold caches and their own memory.
        subprocess.run([sys.executable, "-m", module.__name__], check=True)
    if loads := [import_module(f"benchmarks.{name}") for name in names if name in LOADS]:
        asyncio.run(rig.run(loads, options))
    print(f"\nThat took {time.monotonic() - start:.0f} s.")


if __name__ == "__main__":
    main()
