"""Which function answers which request."""

import re
from typing import NamedTuple


class Request(NamedTuple):
    """A request as it is recorded."""

    method: str
    path: str
    body: dict | list


class Call(NamedTuple):
    """All that a handler needs besides the parameters in its path."""

    discord: object
    body: dict | list
    uploads: dict  # bytes by form field
    query: dict


class Routes(list):
    """Handlers, which return the JSON to answer with (None for 204) or raise `ApiError`."""

    def __call__(self, route):
        pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", route))

        def register(handler):
            self.append((pattern, handler))
            return handler

        return register

    def find(self, method, path):
        """The handler and the parameters in the path, or None."""
        line = f"{method} {path}"
        for pattern, handler in self:
            if match := pattern.fullmatch(line):
                return handler, match.groupdict()
        return None
