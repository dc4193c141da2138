"""The looks that a player can choose for their pictures."""

from enum import StrEnum


class Theme(StrEnum):
    TOMB = "tomb"
    CAVERN = "cavern"
    ALIEN = "alien"
    NEON = "neon"


DEFAULT_THEME = Theme.TOMB
