"""What a feature gives the rest of the app. `bot/assembly.py` lists them all."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum


@dataclass(frozen=True, kw_only=True)
class Feature:
    """Each hook runs in its caller's transaction, feature by feature in the order of the list."""

    refusals: Mapping[Enum, str] = field(default_factory=dict)  # the words for each reason
