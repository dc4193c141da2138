"""Trouble that whoever runs the bot can mend."""

import os


class Problem(Exception):
    """Its text is one plain line: the cause, then the fix. It never holds a secret."""


def cause(error: OSError) -> str:
    """The system's own few words, without the paths and addresses that Python adds."""
    known = error.errno is not None and error.errno > 0
    words = os.strerror(error.errno or 0) if known else error.strerror or "no answer"
    return words[0].lower() + words[1:]
