"""Reads a small text file in any encoding that an editor is likely to have saved it in."""

from pathlib import Path
from typing import NamedTuple

from bot.core.problem import Problem, cause

MAX_BYTES = 1 << 20
# What Notepad and PowerShell write. Among more, a short file is often taken for the wrong one.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


class SavedText(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, name: str) -> SavedText:
    """The text in these bytes. An error calls their file by `name`."""
    from charset_normalizer import from_bytes

    if (match := from_bytes(data, cp_isolation=_ENCODINGS).best()) is None:
        raise Problem(f"Cannot read {name} as text. Save it as UTF-8.")
    return SavedText(str(match), match.encoding)


def read(file: Path, name: str = "") -> SavedText:
    """A small file's text. An error calls it by `name`, if its path is not fit to print."""
    name = name or str(file)
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_BYTES + 1)
    except OSError as error:
        raise Problem(f"Cannot read {name}: {cause(error)}.") from None
    if len(data) > MAX_BYTES:
        raise Problem(f"Cannot read {name}: it is too big to be a settings file.")
    return decode(data, name)
