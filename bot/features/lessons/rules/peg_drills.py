"""The kinds of question about classic Code Breaker, and how each is made."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from msgspec import Struct

from bot.core.scoring import score
from bot.features.pegs.rules.coach import contradiction
from bot.features.pegs.rules.variants import CLASSIC, Code, Row, random_code

if TYPE_CHECKING:
    from bot.features.pegs.rules.space import Space

# The shapes of an opening, in which each letter is some colour. The good ones are never offered
# together: two pairs has the better worst case, but the other does better on average.
GOOD_OPENINGS = ("aabb", "aabc")
_CODES_OFFERED = 3
_COLOURS = range(CLASSIC.symbols)


class WhichOpening(Struct, frozen=True):
    """Which first guess leaves the fewest secrets after its worst reply?"""

    options: tuple[Code, ...]

    def most_left(self, option: int) -> int:
        space = _classic_codes()
        parts = space.split(space.index(self.options[option]), space.everything())
        return max(map(len, parts.values()))

    def is_right(self, option: int) -> bool:
        return self.most_left(option) == min(map(self.most_left, range(len(self.options))))


class WhichColour(Struct, frozen=True):
    """After one guess and its reply, which colour must be in the secret?"""

    row: Row
    options: tuple[int, ...] = tuple(_COLOURS)

    def counterexample(self, option: int) -> Code | None:
        """A secret that fits the reply, and lacks this colour."""
        space = _classic_codes()
        secrets = map(space.code, space.possible([self.row]).tolist())
        return next((secret for secret in secrets if self.options[option] not in secret), None)

    def is_right(self, option: int) -> bool:
        return self.counterexample(option) is None


class WhichSecret(Struct, frozen=True):
    """Which code fits all the feedback so far?"""

    rows: tuple[Row, ...]
    options: tuple[Code, ...]

    def is_right(self, option: int) -> bool:
        return contradiction(self.rows, self.options[option]) is None


def which_opening(poor: Sequence[str], rng: Random) -> WhichOpening:
    """A good opening, among some of these `poor` shapes."""
    shapes = [rng.choice(GOOD_OPENINGS), *poor]
    return WhichOpening(tuple(_in_colours(shape, rng) for shape in rng.sample(shapes, len(shapes))))


def which_colour(rng: Random) -> WhichColour:
    """A good opening that scores three marks, which is too many to do without its pair."""
    guess = _in_colours(rng.choice(GOOD_OPENINGS), rng)
    while sum(reply := score(random_code(CLASSIC, rng), guess)) != CLASSIC.pegs - 1:
        pass
    return WhichColour((guess, reply))


def which_secret(guesses: int, rng: Random) -> WhichSecret:
    """Each wrong code fails one row and no other, so a player has to check them all."""
    space = _classic_codes()
    while True:
        secret = random_code(CLASSIC, rng)
        played = [_in_colours(rng.choice(GOOD_OPENINGS), rng) for _ in range(guesses)]
        rows = tuple((guess, score(secret, guess)) for guess in played)
        options = {secret}
        for _ in range(_CODES_OFFERED - 1):
            skipped = rng.randrange(guesses)
            near = space.possible(rows[:skipped] + rows[skipped + 1 :])
            options.add(space.code(int(near[rng.randrange(len(near))])))
        drill = WhichSecret(rows, tuple(rng.sample(sorted(options), len(options))))
        is_varied = len({*played, *options}) == guesses + _CODES_OFFERED
        if is_varied and sum(map(drill.is_right, range(_CODES_OFFERED))) == 1:
            return drill


def _in_colours(shape: str, rng: Random) -> Code:
    colours = dict(zip("abcd", rng.sample(_COLOURS, CLASSIC.pegs), strict=True))
    return tuple(colours[letter] for letter in shape)


def _classic_codes() -> "Space":
    from bot.features.pegs.rules.space import space_of  # only now, since it needs numpy

    return space_of(CLASSIC)
