"""The banner of a post or a printed lock. It is given no puzzle, so it can give nothing away."""

import math
from functools import lru_cache

from bot.core.days import Day, date_of
from bot.core.language import ENGLISH, DateStyle, Language
from bot.drawing.canvas import BLACK, WHITE, Canvas, Colour, arc, mix
from bot.drawing.lettering import fitting_size, text_width
from bot.features.locks.rules.puzzle import Tier
from bot.features.locks.text.results import tier_title

_WIDTH, _HEIGHT = 880, 424
_LOCK_X, _WORDS_X = 222, 450
_ROOM = _WIDTH - _WORDS_X - 24
_SMALLEST = 27  # about 9 pixels on a phone
NIGHT = "#121826"
ACCENTS = {
    Tier.EASY: "#3ddc97",
    Tier.MEDIUM: "#ffbe3d",
    Tier.HARD: "#ff6b7a",
    Tier.EXPERT: "#b794ff",
}


@lru_cache(maxsize=32)
def lock_picture(day: Day | None, tier: Tier, length: int, say: Language) -> bytes:
    """A combination padlock with a wheel for each digit, beside the puzzle's name and any date."""
    canvas = Canvas(_WIDTH, _HEIGHT, NIGHT)
    accent = ACCENTS[tier]
    _draw_dial(canvas, accent)
    _draw_shackle(canvas)
    _draw_body(canvas, accent)
    _draw_wheels(canvas, accent, length)
    _draw_title(canvas, say)
    if day:
        when = say.date(date_of(day), DateStyle.SHORT_WITH_YEAR)
        colour = mix(NIGHT, WHITE, 0.78)
        canvas.text((_WORDS_X + 2, 254), when, fitting_size(when, 36, _ROOM), colour)
    _draw_badges(canvas, accent, day, tier, say)
    if canvas.lacks_letters:
        return lock_picture(day, tier, length, ENGLISH)
    return canvas.png(smooth=True)


def _draw_dial(canvas: Canvas, accent: Colour) -> None:
    """A safe's dial, faint behind the lock."""
    centre = x, y = _LOCK_X, 212
    canvas.polygon(arc(centre, 198, 198), mix(NIGHT, accent, 0.07))
    canvas.polygon(arc(centre, 162, 162), mix(NIGHT, accent, 0.13))
    for tick in range(60):
        across, down = math.cos(tick * math.tau / 60), math.sin(tick * math.tau / 60)
        reaches = (171 if tick % 5 == 0 else 181, 189)
        ends = [(x + across * reach, y + down * reach) for reach in reaches]
        canvas.line(ends, mix(NIGHT, accent, 0.3), 3)


def _draw_shackle(canvas: Canvas) -> None:
    for radius, width, steel in ((76, 36, "#76839b"), (78, 24, "#b9c4d6"), (81, 7, "#f1f5fb")):
        bow = arc((_LOCK_X, 130), radius, radius, 180, 360)
        canvas.line([(_LOCK_X - radius, 180), *bow, (_LOCK_X + radius, 180)], steel, width)


def _draw_body(canvas: Canvas, accent: Colour) -> None:
    left, right = _LOCK_X - 146, _LOCK_X + 146
    for x in (_LOCK_X - 76, _LOCK_X + 76):
        canvas.box((x - 26, 156, x + 26, 180), mix(accent, BLACK, 0.4), 6)
    canvas.box((left, 200, right, 362), mix(accent, BLACK, 0.5), 34)
    canvas.box((left, 168, right, 300), mix(accent, WHITE, 0.55), 34)
    canvas.shaded_box((left, 173, right, 352), (accent, mix(accent, BLACK, 0.22)), 34)
    for x in (left + 26, right - 26):
        for y in (194, 331):
            canvas.disc((x, y), 5, mix(accent, BLACK, 0.45))


def _draw_wheels(canvas: Canvas, accent: Colour, length: int) -> None:
    pitch = min(72, 236 // length)
    left, right = _LOCK_X - pitch * length // 2, _LOCK_X + pitch * length // 2
    canvas.box((left - 5, 206, right + 5, 320), mix(accent, BLACK, 0.82), 14)
    drum = ("#59647a", "#e6ebf3", WHITE, "#e6ebf3", "#59647a")
    for x in range(left, left + pitch * length, pitch):
        canvas.shaded_box((x + 3, 213, x + pitch - 3, 313), drum, 8)
        for y in (220, 230, 294, 304):
            canvas.box((x + 5, y, x + pitch - 5, y + 2), "#59647a")
        canvas.text((x + pitch / 2, 263), "?", min(58, pitch), NIGHT, 0.5)


def _draw_title(canvas: Canvas, say: Language) -> None:
    # Translators: The banner's title. Break it into two lines of about 9 letters, or 5 in Japanese.
    lines = say("Crack\nthe Code").splitlines()
    size = min(fitting_size(line, min(84, 168 // len(lines)), _ROOM) for line in lines)
    for place, line in enumerate(lines):
        canvas.text((_WORDS_X, 138 + size * (place - (len(lines) - 1) / 2)), line, size, WHITE)


def _draw_badges(
    canvas: Canvas, accent: Colour, day: Day | None, tier: Tier, say: Language
) -> None:
    """Draws the puzzle's number, and its tier by name and in diamonds: below, if that is long."""
    label, name = f"#{day}", tier_title(tier, say)
    before_marks, marks = 44, 23 * len(Tier) + 7
    limit = _WIDTH - 12 - marks - before_marks
    left, y, label_y = _WORDS_X + text_width(label, 38) + 18, 326, 326
    if left + text_width(name, _SMALLEST) > limit:
        left, y, label_y = _WORDS_X, 368, 308
    if day:
        canvas.text((_WORDS_X + 2, label_y), label, 38, accent)
    else:
        left, y = _WORDS_X, 286
    size = fitting_size(name, 32, limit - left)
    marks_left = left + text_width(name, size) + before_marks
    canvas.box((left, y - 27, marks_left + marks, y + 27), accent, 27)
    canvas.text((left + 22, y), name, size, NIGHT)
    for step in range(len(Tier)):
        reached = step <= list(Tier).index(tier)
        canvas.diamond((marks_left + 23 * step, y), 10, NIGHT, outline=0 if reached else 2)
