"""Reads and adds to the `.env` file, which other programs may share."""

import os
import re
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from bot.core import saved_text
from bot.core.problem import Problem, cause

ENV_FILE = Path(".env")
IN_ENV_FILE = f" in {ENV_FILE}"
QUOTES = "\"'“”‘’"
_OURS = re.compile(r"(?i)\b(DISCORD_TOKEN(_FILE)?|CODEBREAKER_\w+)\b")
# A backslash here is a Windows path's, never an escape, so the parser must not see it.
_BACKSLASH = "\N{SYMBOL FOR ESCAPE}"


def read_env_file() -> dict[str, str]:
    """The bot's own variables in `.env`. Other lines are ignored, and nothing is exported."""
    if not os.path.isfile(ENV_FILE):  # noqa: PTH113 (never raises); a folder is someone's venv
        return {}
    if not os.access(ENV_FILE, os.R_OK) and os.environ.get("DISCORD_TOKEN"):
        return {}  # only root can read it, and systemd or Docker has passed on its variables
    escaped = saved_text.read(ENV_FILE).text.replace("\\", _BACKSLASH).splitlines()
    lines = [line for number, line in enumerate(escaped, 1) if _is_assignment(number, line)]
    return {
        name.upper(): value.replace(_BACKSLASH, "\\")
        for name, value in dotenv_values(stream=StringIO("\n".join(lines))).items()
        if value and _OURS.fullmatch(name)
    }


def save_in_env_file(name: str, value: str) -> None:
    """Sets a variable by adding a last line, and makes the file private to its owner."""
    try:
        ENV_FILE.touch(0o600)
        text, encoding = saved_text.read(ENV_FILE)
        newline = "\r\n" if "\r\n" in text else "\n"
        gap = newline if text and not text.endswith("\n") else ""
        ENV_FILE.chmod(0o600)
        with ENV_FILE.open("a", encoding=encoding, newline="") as file:
            file.write(f"{gap}{name}={value}{newline}")
    except OSError as error:
        raise Problem(f"Cannot write {ENV_FILE}: {cause(error)}.") from None


def unquoted(value: str) -> str:
    """Strips the quotes and Windows line ending that Docker's --env-file leaves in a value."""
    return value.strip().strip(QUOTES).strip()


def path_in(text: str) -> Path:
    """The path that a variable's value names."""
    return Path(os.path.expanduser(unquoted(text)))  # noqa: PTH111 (never raises)


def _is_assignment(number: int, line: str) -> bool:
    """Whether a line sets a variable. A malformed line about one of ours is an error."""
    parsed = next(parse_stream(StringIO(line)), None)
    if not parsed:
        return False
    ours = _OURS.search(re.split("[=#]", line)[0])
    if ours and (parsed.error or parsed.key != ours[0]):
        # The line is never quoted, since it may hold the token.
        raise Problem(f"Line {number} of {ENV_FILE} must be written as NAME=value.")
    return not parsed.error
