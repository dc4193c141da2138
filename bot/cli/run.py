"""`codebreaker run`: the bot itself."""

import os
import signal
from pathlib import Path

import click

from bot.cli._collector import loading_code
from bot.cli._options import config_option


class CommandWithShardIds(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Lets `--shard-ids` take several words, which click's options cannot."""
        joined: list[str] = []
        for word in args:
            follows_ids = bool(joined) and joined[-1].startswith("--shard-ids=")
            if (follows_ids or joined[-2:-1] == ["--shard-ids"]) and not word.startswith("-"):
                joined[-1] += f",{word}"
            else:
                joined.append(word)
        return super().parse_args(ctx, joined)


@click.command(cls=CommandWithShardIds)
@config_option
@click.option("--shards", metavar="N", help="How many shards all processes have together.")
@click.option(
    "--shard-ids", metavar="IDS", multiple=True, help="Those that this one runs: 0 1, 0,1 or 0-3."
)
@click.option("--new", is_flag=True, help="Start afresh, though an earlier install has left signs.")
def command(config: Path | None, shards: str | None, shard_ids: tuple[str, ...], new: bool) -> None:
    """Run the bot, until Ctrl-C or SIGTERM.

    It needs only its token: from DISCORD_TOKEN, DISCORD_TOKEN_FILE or a .env file in this
    folder. At a terminal it asks for one that is missing.

    It makes a database only at a true first start. If there are backups, or Discord already has
    the bot's commands, restore a backup or say --new.

    \b
    Examples:
      codebreaker run
      DISCORD_TOKEN=... codebreaker run
      codebreaker run --config /etc/codebreaker/config.toml
      codebreaker run --shards 8 --shard-ids 0-3
    """
    # Or pydantic would read every installed package's metadata, to look for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # The imports take a while, in which there is nothing to tidy up.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: os._exit(0))
    with loading_code():
        from bot.cli._token_prompt import find_or_ask_for_token
        from bot.core.config import load_settings

        settings = load_settings(config, shards=shards, shard_ids=",".join(shard_ids) or None)
        token = find_or_ask_for_token()
        from bot.cli._process import run_until_stopped
        from bot.gateway.client import cog_modules

        cog_modules()
    run_until_stopped(settings, token, new=new)
