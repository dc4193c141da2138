"""The records of the bot's public messages, a transaction a call, for code that has no SQL."""

from collections.abc import Sequence

from bot.app.context import App
from bot.core.messages import Message
from bot.db import messages


async def matching(app: App, **wanted: object) -> list[Message]:
    async with app.db.read() as tx:
        return await messages.matching(tx, **wanted)


async def find(app: App, **wanted: object) -> Message | None:
    return next(iter(await matching(app, **wanted)), None)


async def save(app: App, message: Message, names: Sequence[int] = ()) -> None:
    async with app.db.write() as tx:
        await messages.save(tx, message, names, app.now())


async def forget(app: App, message: Message) -> None:
    async with app.db.write() as tx:
        await messages.forget(tx, message.job, message.subject)


async def names_anyone(app: App, message: Message) -> bool:
    async with app.db.read() as tx:
        return await messages.names_anyone(tx, message.key)
