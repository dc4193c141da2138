import asyncio
import logging
import os

import click

from bot.client import Codebreaker
from bot.config import Settings
from bot.services.install import open_install


async def serve(settings: Settings, token: str) -> None:
    async with open_install(settings) as install, Codebreaker(install) as bot:
        bot.sweeper.start()
        await bot.start(token)


@click.command("run")
def command() -> None:
    """Run the bot."""
    logging.basicConfig(level=logging.INFO)
    asyncio.run(serve(Settings(), os.environ["DISCORD_TOKEN"]))
