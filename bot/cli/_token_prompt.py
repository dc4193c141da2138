"""Asks for the token at the terminal if it is not set, and offers to save it."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from bot.cli._signals import STOP_SIGNALS
from bot.core.discord_token import Token, find_token, pasted_token, require_token
from bot.core.env_file import ENV_FILE, save_in_env_file
from bot.core.problem import Problem

_WHERE = "The token is on the Bot page of Discord's developer portal, behind Reset Token."
# On Windows a file takes its folder's permissions, whatever its mode.
_PRIVATELY = "" if os.name == "nt" else ", which only you will be able to read"


def is_at_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def find_or_ask_for_token() -> Token:
    if not is_at_terminal():
        return require_token()
    if token := find_token():
        return token
    with _interruptible():
        click.echo(_WHERE, err=True)
        token = _ask()
        keep = click.confirm(f"Save it in {ENV_FILE}{_PRIVATELY}?", default=True, err=True)
    return _saved(token) if keep else token


def _ask() -> Token:
    while True:
        typed = click.prompt("Paste it here (it will not show)", hide_input=True, err=True)
        try:
            if token := pasted_token(typed, "what you pasted"):
                return token
        except Problem as problem:
            click.echo(problem, err=True)


def _saved(token: Token) -> Token:
    try:
        save_in_env_file("DISCORD_TOKEN", token.text)
    except Problem as problem:
        click.echo(f"{problem} Starting without saving it.", err=True)
        return token
    click.echo(f"Saved in {ENV_FILE.absolute()}. Start the bot from this folder.", err=True)
    return require_token()


@contextmanager
def _interruptible() -> Iterator[None]:
    """Makes a stop signal raise, so that the prompt turns the terminal's echo back on."""
    before = {each: signal.signal(each, signal.default_int_handler) for each in STOP_SIGNALS}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
