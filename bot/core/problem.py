"""Errors for the operator, such as a bad setting or a full disk. Players get a `Refusal`."""

import os
from pathlib import Path


class Problem(Exception):
    """An error shown as one plain line: the cause, then the fix. It never holds a secret."""


def cause(error: OSError) -> str:
    """The system's short description of an error, without the paths that Python adds."""
    known = error.errno is not None and error.errno > 0
    words = os.strerror(error.errno or 0) if known else error.strerror or "no answer"
    return words[0].lower() + words[1:]


def wrong_owner(path: Path) -> str | None:
    """Advice for when `path` or its folder belongs to another user, as a new volume does."""
    if not hasattr(os, "geteuid"):
        return None
    place = next(p for p in (path, *path.absolute().parents) if os.access(p, os.F_OK))
    owner, user = place.stat().st_uid, os.geteuid()
    if owner == user:
        return None
    return (
        f"{place} belongs to {f'user {owner}' if owner else 'root'}, and Codebreaker runs as user "
        f"{user}. Give it to that user with chown, or choose another folder."
    )
