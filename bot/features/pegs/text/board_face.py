"""What a picture of a Code Breaker board is drawn from."""

from msgspec import Struct

from bot.core.scoring import Feedback
from bot.features.pegs.rules.variants import Code


class BoardFace(Struct, frozen=True):
    """What the viewer may see of a board: a guess or a secret that they may not is None."""

    rows: tuple[tuple[Code | None, Feedback], ...]
    secret: Code | None = None
    caption: str = ""  # a short word of our own, never a player's name
    ended: bool = False  # even with guesses left, as after a resignation
