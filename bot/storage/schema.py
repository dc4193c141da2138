"""Brings a database up to date with the numbered files in migrations/."""

from importlib.resources import files

from bot.storage import facts
from bot.storage.database import Database, Transaction


def migrations() -> list[str]:
    scripts = sorted(files("bot.storage").joinpath("migrations").iterdir(), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


async def version(tx: Transaction) -> int:
    return int(await facts.get(tx, "version") or 0) if await tx.has_table("facts") else 0


async def migrate(db: Database) -> None:
    async with db.write() as tx:
        current = await version(tx)
        for number, script in enumerate(migrations()[current:], start=current + 1):
            await tx.run_script(script)
            await facts.put(tx, "version", str(number))
