"""Applies the numbered SQL files in migrations/, and reads a database's schema version."""

from importlib.resources import files

from bot.core.problem import Problem
from bot.db import facts
from bot.db.database import Dialect, Transaction

FOLDER = files("bot.db") / "migrations"


def migrations(dialect: Dialect = "sqlite") -> list[str]:
    """The scripts, in order. Each is `N_name.sql`, or `N_name.<dialect>.sql` for both dialects."""
    scripts = sorted(FOLDER.iterdir(), key=lambda script: script.name)
    ours = ("sql", f"{dialect}.sql")
    return [
        script.read_text("utf-8") for script in scripts if script.name.partition(".")[2] in ours
    ]


async def version(tx: Transaction, name: str) -> int:
    """The schema version, or 0 if empty. A foreign or newer database is refused, by its `name`."""
    tables = await tx.tables()
    if not tables:
        return 0
    stored = await facts.get(tx, "version") if tables.get("facts") == ["name", "value"] else None
    if not str(stored).isdecimal():
        raise Problem(f"{name} is not a Codebreaker database, so it was left alone. Name another.")
    number, known = int(str(stored)), len(migrations())
    if number > known:
        raise Problem(
            f"{name} is from a newer Codebreaker (schema {number}; this one knows {known}), "
            "so it was left alone. Upgrade Codebreaker, or restore an older backup."
        )
    return number


async def migrate(tx: Transaction, current: int, wanted: int) -> None:
    for number, script in enumerate(migrations(tx.dialect)[current:wanted], start=current + 1):
        await tx.run_script(script)
        await facts.put(tx, "version", str(number))
