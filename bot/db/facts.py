"""Single stored values, by name, such as the install's secret and its schema version."""

from bot.db.database import Transaction


async def get(tx: Transaction, name: str) -> str | None:
    value: str | None = await tx.value("SELECT value FROM facts WHERE name = ?", name)
    return value


async def put(tx: Transaction, name: str, value: str) -> None:
    await tx.run(
        """INSERT INTO facts (name, value) VALUES (?, ?)
           ON CONFLICT (name) DO UPDATE SET value = excluded.value""",
        name,
        value,
    )
