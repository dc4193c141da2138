"""Why typed input was turned down."""

from enum import Enum

WORDS: dict[Enum, str] = {}
