"""Draws pegs, and the key pegs that show feedback. Neither needs its colour to be read."""

import math
from functools import partial
from typing import NamedTuple

from bot.core.language import Language
from bot.core.scoring import Feedback
from bot.drawing.canvas import BLACK, WHITE, Colour, Point, mix
from bot.drawing.sheet import Sheet
from bot.features.pegs.rules.variants import Variant

_DARK = "#14141a"


class Peg(NamedTuple):
    label: str
    colour: Colour
    ink: Colour


# Labels that look alike when small (R and P, O and G, 6 and 9) get opposite inks.
COLOUR_PEGS = (
    Peg("R", "#d92637", WHITE),
    Peg("O", "#ff9125", _DARK),
    Peg("Y", "#ffe03d", _DARK),
    Peg("G", "#12873d", WHITE),
    Peg("B", "#1f6ae6", WHITE),
    Peg("P", "#c07dff", _DARK),
    Peg("N", "#85522c", WHITE),
    Peg("W", "#f5f5f5", _DARK),
    Peg("K", "#101014", WHITE),
)
# A tint for each digit lets the eye follow it from one guess to the next.
DIGIT_PEGS = (
    Peg("0", "#f5f5f5", _DARK),
    Peg("1", "#ffaaa5", _DARK),
    Peg("2", "#ffc88a", _DARK),
    Peg("3", "#fbee8c", _DARK),
    Peg("4", "#b5e88f", _DARK),
    Peg("5", "#0f7f73", WHITE),
    Peg("6", "#9fd3ff", _DARK),
    Peg("7", "#bdb8ff", _DARK),
    Peg("8", "#b8358f", WHITE),
    Peg("9", "#4a5468", WHITE),
)


def draw_peg(sheet: Sheet, at: Point, radius: int, symbol: int, variant: Variant) -> None:
    peg = (DIGIT_PEGS if variant.digits else COLOUR_PEGS)[symbol]
    # The pale rim keeps a black peg from sinking into a dark panel.
    sheet.disc(at, radius, mix(peg.colour, WHITE, 0.4))
    sheet.disc(at, radius - 2, peg.colour)
    sheet.text(at, peg.label, round(radius * 1.3), peg.ink, 0.5)


def draw_face_down(sheet: Sheet, at: Point, radius: int) -> None:
    """One place of a guess that the viewer may not see."""
    sheet.disc(at, radius, sheet.look.faint)
    sheet.disc(at, radius * 0.6, sheet.look.stripe, outline=2)


def draw_cover(sheet: Sheet, at: Point, radius: int) -> None:
    """One place of a secret that is still hidden."""
    sheet.disc(at, radius, sheet.look.accent)
    sheet.disc(at, radius - 2, mix(sheet.look.panel, BLACK, 0.3))
    sheet.text(at, "?", round(radius * 1.3), sheet.look.accent, 0.5)


def draw_keys(
    sheet: Sheet, centre: Point, feedback: Feedback, pegs: int, *, pitch: int, lines: int
) -> None:
    """A key peg for each peg, well placed first, so their order says nothing of position.

    They fill `lines` rows around `centre`, `pitch` pixels apart.
    """
    keys = [_draw_placed] * feedback.placed + [_draw_misplaced] * feedback.misplaced
    keys += [_draw_miss] * (pegs - len(keys))
    across = math.ceil(pegs / lines)
    left, top = centre[0] - (across - 1) * pitch // 2, centre[1] - (lines - 1) * pitch // 2
    for place, draw in enumerate(keys):
        line, column = divmod(place, across)
        draw(sheet, (left + column * pitch, top + line * pitch), pitch)


def draw_key_legend(sheet: Sheet, say: Language) -> None:
    keys = {
        # Translators: In a picture's legend: a right peg in the right place. About 14 letters.
        say("well placed"): _draw_placed,
        # Translators: In a picture's legend: a right peg in the wrong place. About 14 letters.
        say("misplaced"): _draw_misplaced,
        # Translators: In a picture's legend: a peg that is not in the secret. About 12 letters.
        say("no match"): _draw_miss,
    }
    sheet.footer({name: partial(draw, sheet, pitch=28) for name, draw in keys.items()})


def _draw_placed(sheet: Sheet, at: Point, pitch: int) -> None:
    sheet.disc(at, pitch * 0.37, sheet.look.accent)


def _draw_misplaced(sheet: Sheet, at: Point, pitch: int) -> None:
    sheet.diamond(at, pitch * 0.44, sheet.look.ink, outline=pitch * 0.1)


def _draw_miss(sheet: Sheet, at: Point, pitch: int) -> None:
    sheet.disc(at, pitch * 0.13, sheet.look.faint)
