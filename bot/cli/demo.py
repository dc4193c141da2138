"""`codebreaker demo`: the bot in a browser."""

import asyncio
import os
import socket
import sys
import webbrowser
from importlib.util import find_spec
from threading import Thread

import click

from bot.cli._signals import stop_signal
from bot.db.engines import require_sqlite

NEEDS = ("simcord", "markdown_it", "linkify_it", "regex")  # what the demo extra brings
NO_EXTRA = 'The demo needs its extra. In Codebreaker\'s folder, run: pip install ".[demo]"'


@click.command("demo")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    help="The port on 127.0.0.1 (any free one if left out).",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(port: int, no_browser: bool) -> None:
    """Try the bot in a browser, with no Discord and no token.

    It is the real bot in a pretend server, with a few players to switch between and some weeks
    of play behind it. Its database is temporary, and yours is left alone.

    \b
    Examples:
      codebreaker demo
      codebreaker demo --port 8080 --no-browser
    """
    if not all(map(find_spec, NEEDS)):
        raise click.ClickException(NO_EXTRA)
    require_sqlite()
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise click.ClickException(f"Cannot use port {port}: {reason}. Try another.") from None
    with listener:
        asyncio.run(_serve(listener, browse=not no_browser and _has_browser()))


async def _serve(listener: socket.socket, *, browse: bool) -> None:
    with stop_signal() as stop:
        if sys.stderr.isatty():
            click.echo("Playing a few weeks of history…", err=True)

        from bot.demo.server import open_server  # only now is the extra known to be there
        from bot.demo.site import open_site

        async with open_server() as server, open_site(server, listener) as address:
            if stop.done():
                return
            click.echo(f"The demo is at {address} (Ctrl-C stops it)")
            if browse:  # some browsers do not return until they are closed
                Thread(target=webbrowser.open, args=[address], daemon=True).start()
            await stop


def _has_browser() -> bool:
    """Whether there is a desktop. With none, Python would open a text browser in the terminal."""
    desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return desktop or sys.platform in ("darwin", "win32")
