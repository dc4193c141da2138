"""Codes, feedback and variants as text. Nothing here relies on colour alone."""

from bot.rules.breaker.colours import COLOURS
from bot.rules.breaker.variants import Code, Variant
from bot.rules.scoring import Feedback

WELL_PLACED, MISPLACED, MISS = "●", "◇", "·"
KEY = f"{WELL_PLACED} well placed, {MISPLACED} misplaced"


def name(symbol: int, variant: Variant) -> str:
    return str(symbol) if variant.digits else COLOURS[symbol].name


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


def pegs(code: Code, variant: Variant) -> str:
    """As in "🔴🔵🔴🟡 `RBRY`": the fixed-width letters keep rows in line, and paste as a guess."""
    if not code:
        return ""
    written = f"`{letters(code, variant)}`"
    if variant.digits:
        return written
    return f"{''.join(emoji(symbol, variant) for symbol in code)} {written}"


def feedback_words(feedback: Feedback) -> str:
    return f"{feedback.placed} well placed, {feedback.misplaced} misplaced"


def key_pegs(feedback: Feedback, variant: Variant) -> str:
    """As in "●◇◇·": shapes, because filled and hollow swap looks between light and dark themes."""
    keys = WELL_PLACED * feedback.placed + MISPLACED * feedback.misplaced
    return keys.ljust(variant.pegs, MISS)


def variant_words(variant: Variant) -> str:
    """As in "Classic: 4 pegs, 6 colours, repeats allowed, 8 guesses"."""
    shape = (
        f"{variant.pegs} digits from 0 to {variant.symbols - 1}"
        if variant.digits
        else f"{variant.pegs} pegs, {variant.symbols} colours"
    )
    repeats = "repeats allowed" if variant.repeats else "no repeats"
    return f"{variant.name.capitalize()}: {shape}, {repeats}, {variant.guesses} guesses"
