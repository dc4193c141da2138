"""Output on a code page that lacks most characters."""

import os
import subprocess
import sys

import click
import pytest

from bot.cli import main
from tests.operating import fill


def narrow(*args, encoding="cp437", clues=b"", **env):
    assert args[0] != "run" or "--help" in args
    env = os.environ | {"PYTHONIOENCODING": encoding, "DISCORD_TOKEN": "a-token"} | env
    command = [sys.executable, "-m", "bot", *args]
    done = subprocess.run(command, env=env, input=clues, capture_output=True, check=False)
    return done.returncode, (done.stdout + done.stderr).decode(encoding)


@pytest.mark.parametrize("name", ["-h", *main.list_commands(click.Context(main))])
@pytest.mark.slow
def test_every_help_is_printed_whole(name):
    status, said = narrow(name, "--help")
    assert (status, said[:6], "\\u" in said) == (0, "Usage:", False)


@pytest.mark.slow
async def test_a_name_that_cannot_be_shown_is_escaped():
    await fill("Łé.db", players=1)
    for args in (["check"], ["backup", "b.db"], ["restore", "b.db"], ["copy", "Łé.db", "c.db"]):
        status, said = narrow(*args, CODEBREAKER_DATABASE="Łé.db")
        assert (status, "\\u0141é.db" in said) == (0, True), said
