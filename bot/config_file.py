"""Reads a TOML file as editors really save it, or says what is wrong with it."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from bot.problem import Problem, cause

MAX_BYTES = 1 << 20
_SLIPS = {
    r"[“”‘’„«»]": 'has curly quotes. Type straight ones: "',
    r'"[^"]*\\': "has a backslash between double quotes. Put the path in 'single quotes'.",
    r"[^\S \t]|[\u200b-\u200f\ufeff]": "has an invisible character. Type the line again.",
    r"^\s*[\w-]+\s*:": 'has a colon where = belongs. Write it as: name = "value"',
    r"=\s*[^\s\"'\[]": 'needs quotes round its value. Write it as: name = "value"',
}


def read_toml(file: Path) -> dict[str, Any]:
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_BYTES + 1)
    except OSError as error:
        raise Problem(f"Cannot read {file}: {cause(error)}.") from None
    if len(data) > MAX_BYTES:
        raise Problem(f"{file} is too big to be a settings file. See config.example.toml.")
    try:
        text = re.sub(r"\r+\n?", "\n", data.decode(_encoding(data)))
    except UnicodeError:
        raise Problem(f"{file} is not Unicode text. Save it again as UTF-8.") from None
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Problem(_mistake(file, text.split("\n"), str(error))) from None


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if 0 in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8-sig"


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
