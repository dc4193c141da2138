"""Locks as a PDF: a page for each, and then each one's answer and walkthrough.

Its library is large, so import this only when something is to be printed.
"""

import re
from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from fpdf import FPDF, Align, XPos, YPos

from bot.core.days import Day
from bot.core.language import ENGLISH, Language, titled
from bot.drawing.lettering import can_draw, font_files
from bot.features.locks.rules.hints import walkthrough
from bot.features.locks.rules.labels import condition_label, label, twist_label
from bot.features.locks.rules.puzzle import DIGITS, Puzzle
from bot.features.locks.text.banner import ACCENTS, NIGHT, lock_picture
from bot.features.locks.text.board import code_shape
from bot.features.locks.text.steps import reasoning

# In millimetres. Nothing goes below the foot of a Letter page, which is shorter than A4.
_MARGIN, _FOOT, _BANNER_HEIGHT = 25, 32, 77
_TILE, _GAP, _LINE = 13, 2.5, 6
_GREY, _PALE = "#59647a", "#e6ebf3"


class Printed(NamedTuple):
    puzzle: Puzzle
    day: Day | None = None


def pdf_of(locks: Sequence[Printed], say: Language) -> bytes:
    """The answers come last, so that the locks of a booklet can be handed out without them."""
    say = say if can_draw(say("Crack the Code")) else ENGLISH
    pages = _Pages(say)
    numbered = [
        (lock, f"#{lock.day}" if lock.day else str(number) * (len(locks) > 1))
        for number, lock in enumerate(locks, 1)
    ]
    for lock, number in numbered:
        pages.add_lock(lock, number)
    for lock, number in numbered:
        pages.add_answer(lock.puzzle, number)
    return bytes(pages.pdf.output())


class _Pages:
    def __init__(self, say: Language) -> None:
        self._say, self.pdf = say, FPDF()
        self.pdf.set_title(say("Crack the Code"))
        self.pdf.set_margins(_MARGIN, _MARGIN - 7)
        self.pdf.set_auto_page_break(True, _FOOT)
        first, *others = font_files()
        for file in (first, *others) if say.code == "ja" else (first,):
            self.pdf.add_font(file.stem, fname=file)
        self.pdf.set_font(first.stem)
        self.pdf.set_fallback_fonts([file.stem for file in others if say.code == "ja"])

    def add_lock(self, lock: Printed, number: str) -> None:
        pdf, say, (puzzle, day) = self.pdf, self._say, lock
        pdf.add_page()
        banner = lock_picture(day, puzzle.tier, puzzle.length, say)
        pdf.image(BytesIO(banner), w=pdf.epw, h=_BANNER_HEIGHT)
        pdf.ln(_LINE)
        twist = twist_label(puzzle.twist, say) if puzzle.twist else ""
        heading = [f"{number}. " * bool(number and not day) + code_shape(puzzle, say), twist]
        self._write("\n".join(filter(None, heading)), 13)
        pdf.ln(_LINE - _GAP)
        for clue in puzzle.clues:
            self._row(clue.guess, label(clue, say), _PALE)
        for condition in puzzle.conditions:
            self._write(f"📐 {condition_label(condition, say)}", 14)
            pdf.ln(_GAP)
        pdf.ln(_LINE)
        self._row(" " * puzzle.length, say("Code"), None)
        pdf.ln(_LINE)
        self._write("     ".join(DIGITS), 20, _GREY, Align.C)  # to cross off

    def add_answer(self, puzzle: Puzzle, number: str) -> None:
        pdf, say = self.pdf, self._say
        pdf.add_page()
        # Translators: The heading of a printed lock's second page.
        answer = say("Answer")
        self._row(
            puzzle.code, titled(answer, number, say) if number else answer, ACCENTS[puzzle.tier]
        )
        pdf.ln(_GAP)
        for place, step in enumerate(walkthrough(puzzle), 1):
            self._write(f"{place}. {reasoning(step, puzzle.clues, say)}", 10.5, line=5)
            pdf.ln(1.6)

    def _row(self, digits: str, words: str, fill: str | None) -> None:
        """A tile for each digit, and words beside them."""
        pdf, top = self.pdf, self.pdf.y
        pdf.set_font_size(22)
        pdf.set_text_color(NIGHT)
        pdf.set_draw_color(_GREY)
        pdf.set_fill_color(fill or _PALE)
        for digit in digits:
            style = "F" if fill else "D"
            pdf.rect(pdf.x, top, _TILE, _TILE, style, round_corners=True, corner_radius=_GAP)
            pdf.cell(_TILE, _TILE, digit, align=Align.C)
            pdf.x += _GAP
        pdf.set_font_size(14)
        pdf.x += _GAP
        pdf.cell(0, _TILE, words)
        pdf.ln(_TILE + _GAP)

    def _write(
        self,
        text: str,
        size: float,
        colour: str = NIGHT,
        align: Align = Align.L,
        line: float = _LINE,
    ) -> None:
        """Writes a paragraph of Discord's Markdown as plain text."""
        plain = re.sub(r"\*\*|__|`|^-# ", "", text, flags=re.MULTILINE).replace("📐", "•")
        self.pdf.set_font_size(size)
        self.pdf.set_text_color(colour)
        self.pdf.multi_cell(0, line, plain, align=align, new_x=XPos.LMARGIN, new_y=YPos.NEXT)
