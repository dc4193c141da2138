"""Finds the bot's token, in a variable, a file of its own or `.env`."""

import os
import re
from collections.abc import Mapping

from msgspec import Struct

from bot.core import saved_text
from bot.core.env_file import ENV_FILE, IN_ENV_FILE, QUOTES, path_in, read_env_file, unquoted
from bot.core.problem import Problem


class Token(Struct, frozen=True):
    text: str
    source: str  # where it came from, in words that an error can use

    def __repr__(self) -> str:
        return f"Token(from {self.source})"  # never its text


def require_token() -> Token:
    if token := find_token():
        return token
    if os.access(f"{ENV_FILE}.txt", os.F_OK):  # as Notepad names it
        raise Problem(f"DISCORD_TOKEN is not set. Rename {ENV_FILE}.txt to {ENV_FILE}.")
    raise Problem(
        "Set DISCORD_TOKEN to the token on the Bot page of Discord's developer portal, "
        f"as a variable or in a file named {ENV_FILE}."
    )


def find_token() -> Token | None:
    return _token_in(os.environ) or _token_in(read_env_file(), IN_ENV_FILE)


def pasted_token(text: str, source: str) -> Token | None:
    """Strips quotes and a leading "Bot " from a token. None if nothing is left."""
    text = re.sub(r"(?i)^bot\s+", "", unquoted(text)).strip(QUOTES)
    if not re.fullmatch(r"[!-~]*", text):
        raise Problem(f"No token has a space or an odd character, but {source} has. Copy it again.")
    return Token(text, source) if text else None


def _token_in(variables: Mapping[str, str], place: str = "") -> Token | None:
    if token := pasted_token(variables.get("DISCORD_TOKEN", ""), f"DISCORD_TOKEN{place}"):
        return token
    if not (named := unquoted(variables.get("DISCORD_TOKEN_FILE", ""))):
        return None
    # The path is never quoted, since the likeliest slip is to put the token itself there.
    source = f"the file that DISCORD_TOKEN_FILE{place} names"
    text = saved_text.read(path_in(named), source).text.removeprefix("DISCORD_TOKEN=")
    if not (token := pasted_token(text, source)):
        raise Problem(f"There is no token in {source}.")
    return token
