"""Reads `config.toml`, or says which line of it is wrong and how to mend it."""

import re
import tomllib
from pathlib import Path
from typing import Any

from bot.core import saved_text
from bot.core.problem import Problem

_MISTAKES = {
    r"[“”‘’„«»]": 'has curly quotes. Type straight ones: "',
    r'"[^"]*\\': "has a backslash between double quotes. Put the path in 'single quotes'.",
    r"[^\S \t]|[\u200b-\u200f\ufeff]": "has an invisible character. Type the line again.",
    r"^\s*[\w-]+\s*:": 'has a colon where = belongs. Write it as: name = "value"',
    r"=\s*[^\s\"'\[]": 'needs quotes round its value. Write it as: name = "value"',
}


def read_toml(file: Path) -> dict[str, Any]:
    lines = saved_text.read(file).text.splitlines()
    try:
        return tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError) as error:
        raise Problem(_mistake(file, lines, str(error))) from None


def _mistake(file: Path, lines: list[str], error: str) -> str:
    """Says what is wrong with the faulty line. It is never quoted, since it may hold a password."""
    found = re.search(r"at line (\d+)", error)
    number = int(found[1]) if found else len("\n".join(lines).rstrip().split("\n"))
    line = lines[number - 1][:1000]
    if "overwrite" in error:
        fault = "repeats a setting. Keep only one."
    else:
        likely = (words for pattern, words in _MISTAKES.items() if re.search(pattern, line))
        fault = next(likely, 'is not valid TOML. Write each setting as: name = "value"')
    return f"Line {number} of {file} {fault}"
