"""The shapes that a game of Code Breaker can take."""

import re
from enum import Enum, auto
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from bot.core.language import CHOICE, Language, phrase
from bot.core.refusal import Refusal
from bot.core.scoring import Feedback

Code = tuple[int, ...]  # symbols counted from 0
Row = tuple[Code, Feedback]  # a guess and its answer

_MANY_CODES = 10_000

ENDGAME = 2  # guesses left; with any more, the chance of cracking in time takes a search
# The further guesses that a loss counts as. Winning at once saves only one, so with two a better
# chance always comes first, and speed settles ties.
LOSS = 2


class Variant(Struct, frozen=True):
    name: str
    pegs: int
    symbols: int
    repeats: bool
    guesses: int
    digits: bool = False  # its symbols are the digits 0 to 9, not colours

    @property
    def shape(self) -> tuple[int, int, bool]:
        """All that decides which codes there are."""
        return self.pegs, self.symbols, self.repeats

    @property
    def has_many_codes(self) -> bool:
        """Whether it has so many codes that a search through them is slow."""
        codes: int = self.symbols**self.pegs
        return codes > _MANY_CODES


CLASSIC = Variant("classic", pegs=4, symbols=6, repeats=True, guesses=8)
SUPER = Variant("super", pegs=5, symbols=8, repeats=True, guesses=12)
BULLS_AND_COWS = Variant(
    "bulls and cows", pegs=4, symbols=10, repeats=False, guesses=10, digits=True
)
CUSTOM = Variant("custom", pegs=4, symbols=6, repeats=True, guesses=12)  # the defaults

# A new variant goes here, and nowhere else.
VARIANTS = {variant.name: variant for variant in (CLASSIC, SUPER, BULLS_AND_COWS, CUSTOM)}

CLASSIC_GUESSES = (8, 10, 12)
CUSTOM_PEGS = range(3, 7)
CUSTOM_COLOURS = range(4, 10)
CUSTOM_GUESSES = range(4, 16)


class BadVariant(Enum):
    UNKNOWN = auto()
    FIXED_SHAPE = auto()
    FIXED_GUESSES = auto()
    CLASSIC_GUESSES = auto()
    PEGS = auto()
    COLOURS = auto()
    GUESSES = auto()
    TOO_FEW_COLOURS = auto()


def choose_variant(
    name: str | None,
    *,
    guesses: int | None = None,
    pegs: int | None = None,
    colours: int | None = None,
    repeats: bool | None = None,
    language: Language,
) -> Variant:
    """The variant that a player's options ask for. Pegs, colours or repeats alone mean custom."""
    shaped = (pegs, colours, repeats) != (None, None, None)
    base = _named(name, language) if name and name.strip() else CUSTOM if shaped else CLASSIC
    variant = replace(
        base,
        pegs=base.pegs if pegs is None else pegs,
        symbols=base.symbols if colours is None else colours,
        repeats=base.repeats if repeats is None else repeats,
        guesses=base.guesses if guesses is None else guesses,
    )
    if base is CUSTOM:
        _check_custom(variant)
    elif replace(variant, guesses=base.guesses) != base:
        raise Refusal(BadVariant.FIXED_SHAPE, name=phrase(base.name, CHOICE))
    elif base is CLASSIC:
        if variant.guesses not in CLASSIC_GUESSES:
            raise Refusal(BadVariant.CLASSIC_GUESSES)
    elif variant != base:
        raise Refusal(
            BadVariant.FIXED_GUESSES, name=phrase(base.name, CHOICE), guesses=base.guesses
        )
    return variant


def random_code(variant: Variant, rng: Random) -> Code:
    draw = rng.choices if variant.repeats else rng.sample
    return tuple(draw(range(variant.symbols), k=variant.pegs))


def _named(name: str, language: Language) -> Variant:
    """The variant with this name. Case and punctuation do not matter, and one word is enough."""
    wanted = re.sub(r"[\W_]|and", "", name.casefold())
    for variant in VARIANTS.values():
        if wanted in (re.sub(r"\W|and", "", variant.name), variant.name.split()[0]):
            return variant
    names = ", ".join(language.within(CHOICE, each) for each in VARIANTS)
    raise Refusal(BadVariant.UNKNOWN, name=name, names=names)


def _check_custom(variant: Variant) -> None:
    for reason, number, allowed in (
        (BadVariant.PEGS, variant.pegs, CUSTOM_PEGS),
        (BadVariant.COLOURS, variant.symbols, CUSTOM_COLOURS),
        (BadVariant.GUESSES, variant.guesses, CUSTOM_GUESSES),
    ):
        if number not in allowed:
            raise Refusal(reason, least=allowed[0], most=allowed[-1])
    if not variant.repeats and variant.symbols < variant.pegs:
        raise Refusal(BadVariant.TOO_FEW_COLOURS, pegs=variant.pegs)
