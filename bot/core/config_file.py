"""Reads `config.toml`, or says which line of it is wrong and how to mend it."""

import re
import tomllib
from pathlib import Path
from typing import Any

from bot.core.problem import Problem
from bot.core.saved_text import lines_of

_SLIPS = {
    r"[“”‘’„«»]": 'has curly quotes. Type straight ones: "',
    r'"[^"]*\\': "has a backslash between double quotes. Put the path in 'single quotes'.",
    r"[^\S \t]|[\u200b-\u200f\ufeff]": "has an invisible character. Type the line again.",
    r"^\s*[\w-]+\s*:": 'has a colon where = belongs. Write it as: name = "value"',
    r"=\s*[^\s\"'\[]": 'needs quotes round its value. Write it as: name = "value"',
}


def read_toml(file: Path) -> dict[str, Any]:
    lines = lines_of(file)
    try:
        return tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError) as error:
        raise Problem(_mistake(file, lines, str(error))) from None


def _mistake(file: Path, lines: list[str], error: str) -> str:
    """Names the line but never quotes it, since it may hold a password."""
    found = re.search(r"at line (\d+)", error)
    number = int(found[1]) if found else len("\n".join(lines).rstrip().split("\n"))
    line = lines[number - 1][:1000]
    if "overwrite" in error:
        fault = "repeats a setting. Keep only one."
    else:
        slips = (words for pattern, words in _SLIPS.items() if re.search(pattern, line))
        fault = next(slips, 'is not valid TOML. Write each setting as: name = "value"')
    return f"Line {number} of {file} {fault}"
