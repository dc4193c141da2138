"""Codes, feedback and variants as text. Nothing here relies on colour alone."""

from collections.abc import Sequence

from bot.core.language import CHOICE, Language, capitalised, phrase, titled
from bot.core.markdown import width
from bot.core.scoring import Feedback
from bot.core.tiles import CURSOR, SLOT, Tiles, tile_name
from bot.features.pegs.rules.colours import COLOURS
from bot.features.pegs.rules.variants import Code, Row, Variant

WELL_PLACED, MISPLACED, MISS = "●", "◇", "·"
KEY_TILES = {WELL_PLACED: "placed", MISPLACED: "misplaced", MISS: "miss"}
KEY = phrase("● well placed, ◇ misplaced")
# Translators: {key} is "● well placed, ◇ misplaced".
MARKS = phrase("The marks beside a guess count its right pegs, but do not say which: {key}.")
_EMPTY = "❔"  # as wide as a peg, and like none of them
_FEW_PEGS = 4  # with more, a row written in full is too wide for a phone
_SHORT_LABEL = 15


def name(symbol: int, variant: Variant, say: Language) -> str:
    return str(symbol) if variant.digits else say(COLOURS[symbol].name)


def letter(symbol: int, variant: Variant) -> str:
    return str(symbol) if variant.digits else COLOURS[symbol].letter


def emoji(symbol: int, variant: Variant) -> str:
    if variant.digits:
        return f"{symbol}\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP}"
    return COLOURS[symbol].emoji


def letters(code: Code, variant: Variant) -> str:
    """As in "RBRY"."""
    return "".join(letter(symbol, variant) for symbol in code)


def digits(code: Code, variant: Variant) -> str:
    """As in "1513": colours count from 1, and digits are themselves."""
    return "".join(str(symbol if variant.digits else symbol + 1) for symbol in code)


def pegs(code: Code, variant: Variant, *, coloured: bool = True) -> str:
    """As in "🔴🔵🔴🟡 `RBRY`": the fixed-width letters keep rows in line, and paste as a guess."""
    if not code:
        return ""
    written = f"`{letters(code, variant)}`"
    if variant.digits or not coloured:
        return written
    return f"{''.join(emoji(symbol, variant) for symbol in code)} {written}"


def feedback_words(feedback: Feedback, say: Language) -> str:
    # Translators: Pegs, or digits, of a guess that are right and in the right place.
    placed = say.plural("{n} well placed", "{n} well placed", feedback.placed)
    # Translators: Pegs, or digits, of a guess that are in the secret, but in another place.
    misplaced = say.plural("{n} misplaced", "{n} misplaced", feedback.misplaced)
    return f"{placed}, {misplaced}"


def key_pegs(feedback: Feedback, variant: Variant) -> str:
    """Feedback, as in "●◇◇·". The shapes differ, as filled and hollow swap in dark themes."""
    keys = WELL_PLACED * feedback.placed + MISPLACED * feedback.misplaced
    return keys.ljust(variant.pegs, MISS)


def slots(draft: Sequence[int | None], variant: Variant) -> str:
    """A draft with its empty places, as in "🔴❔🔴❔ `R_R_`"."""
    places = [*draft, *[None] * (variant.pegs - len(draft))]
    written = "".join("_" if peg is None else letter(peg, variant) for peg in places)
    shown = "".join(_EMPTY if peg is None else emoji(peg, variant) for peg in places)
    return f"`{written}`" if variant.digits else f"{shown} `{written}`"


def labelled(label: str, code: Code, variant: Variant) -> str:
    """A code after its label, or under it if the line could wrap on a phone."""
    gap = "\n" if variant.pegs > _FEW_PEGS or width(label) > _SHORT_LABEL else " "
    return f"{label}{gap}{pegs(code, variant)}"


def numbered(lines: Sequence[str], variant: Variant) -> list[str]:
    """Numbers a board's lines, in small type if a phone would wrap them."""
    size, width = "-# " * (variant.pegs > _FEW_PEGS + 1), len(str(len(lines)))
    return [f"{size}`{number:>{width}}` {line}" for number, line in enumerate(lines, 1)]


def answered(row: Row, variant: Variant, *, coloured: bool = True) -> str:
    """A guess and its feedback, as in "🔴🔵🔴🟡 `RBRY` ●◇◇·", or for a long code "… 1● 2◇"."""
    guess, feedback = row
    return f"{pegs(guess, variant, coloured=coloured)} {_keys(feedback, variant)}"


def _keys(feedback: Feedback, variant: Variant) -> str:
    counts = {WELL_PLACED: feedback.placed, MISPLACED: feedback.misplaced}
    counted = " ".join(f"{number}{key}" for key, number in counts.items() if number) or MISS
    return counted if variant.pegs > _FEW_PEGS else key_pegs(feedback, variant)


def tile(symbol: int, variant: Variant) -> str:
    """The name of a peg's tile, or of a digit's."""
    return tile_name(letter(symbol, variant))


def slots_in_tiles(draft: Sequence[int | None], variant: Variant, tiles: Tiles) -> str:
    """A code or a draft, with the place that is filled next marked."""
    names = [SLOT if peg is None else tile(peg, variant) for peg in draft]
    names += [SLOT] * (variant.pegs - len(draft))
    if SLOT in names:
        names[names.index(SLOT)] = CURSOR
    return "".join(tiles[name] for name in names)


def answered_in_tiles(row: Row, variant: Variant, tiles: Tiles) -> str:
    guess, feedback = row
    keys = keys_in_tiles(_keys(feedback, variant), tiles)
    return f"{slots_in_tiles(guess, variant, tiles)} {keys}"


def keys_in_tiles(keys: str, tiles: Tiles) -> str:
    return "".join(tiles[KEY_TILES[sign]] if sign in KEY_TILES else sign for sign in keys)


def variant_name(variant: Variant, say: Language) -> str:
    return capitalised(say.within(CHOICE, variant.name))


def variant_words(variant: Variant, say: Language) -> str:
    """As in "Classic: 4 pegs, 6 colours, repeats allowed, 8 guesses"."""
    size, symbols = variant.pegs, variant.symbols
    if variant.digits:
        top = symbols - 1
        facts = [
            say.plural("{n} digit from 0 to {top}", "{n} digits from 0 to {top}", size, top=top)
        ]
    else:
        facts = [
            say.plural("{n} peg", "{n} pegs", size),
            say.plural("{n} colour", "{n} colours", symbols),
        ]
    facts.append(say("repeats allowed") if variant.repeats else say("no repeats"))
    facts.append(say.plural("{n} guess", "{n} guesses", variant.guesses))
    return titled(variant_name(variant, say), ", ".join(facts), say)
