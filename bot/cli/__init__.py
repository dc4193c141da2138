"""The `codebreaker` command. Each public module here is a subcommand, and exports `command`."""

import importlib
import io
import pkgutil
import sys
from pathlib import Path
from typing import Any

import click

from bot.core.problem import Problem, cause, wrong_owner
from bot.core.refusal import Refusal


class Subcommands(click.Group):
    """Imports a subcommand only when it runs, so that `puzzle` does not wait for discord.py."""

    def main(self, *args: Any, **options: Any) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows pipe lacks most characters
            sys.stdout.reconfigure(errors="backslashreplace")
        return super().main(*args, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [m.name for m in pkgutil.iter_modules(__path__) if not m.name.startswith("_")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            from bot.app.refusals import explain
            from bot.assembly import FEATURES
            from bot.core.language import ENGLISH

            raise click.ClickException(explain(refusal, FEATURES, quote=str, say=ENGLISH)) from None
        except Problem as problem:
            raise click.ClickException(str(problem)) from None
        except PermissionError as error:
            why = wrong_owner(Path(error.filename or "")) or f"{cause(error)}."
            raise click.ClickException(f"Cannot use {error.filename}: {why}") from None


@click.group(cls=Subcommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="codebreaker", prog_name="codebreaker")
def main() -> None:
    """A Discord bot for a daily lock puzzle and Code Breaker duels.

    \b
    Examples:
      codebreaker demo                 try it in a browser
      codebreaker run                  put it on Discord
      codebreaker puzzle --tier hard
    """
