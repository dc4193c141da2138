"""A lock's digits with the player's notes on them, in tiles or as text: clues, dial and places."""

from collections.abc import Sequence
from functools import lru_cache
from string import digits

from bot.core.language import Language
from bot.core.tiles import CURSOR, NO_TILES, SLOT, Tiles
from bot.features.locks.rules.attempt import UNSET, Attempt, Note
from bot.features.locks.rules.labels import condition_label, label, twist_label
from bot.features.locks.rules.notes import exposed
from bot.features.locks.rules.puzzle import Clue, Puzzle
from bot.features.locks.text.tiles import digit_tile

Notes = tuple[Note, ...]  # on the digits from 0 to 9
NO_NOTES: Notes = (Note.NONE,) * len(digits)

# In pixels. A phone 360 wide has 272 for a line. Labels are measured in our own, wider font.
_LINE, _TYPE_SIZE, _TILE, _TYPED_DIGIT = 272, 16, 22, 20
_AS_TEXT = {Note.NONE: "**`{}`**", Note.OUT: "~~`{}`~~", Note.IN: "__**`{}`**__"}


def notes_of(attempt: Attempt) -> Notes:
    return tuple(map(attempt.note_on, digits))


def written(guess: str, notes: Notes, tiles: Tiles) -> str:
    """The digits that begin a clue's row."""
    if tiles:
        return "".join(tiles[digit_tile(digit, notes[int(digit)])] for digit in guess)
    if notes == NO_NOTES:
        return f"**`{' '.join(guess)}`**:"
    return "\N{HAIR SPACE}".join(_AS_TEXT[notes[int(digit)]].format(digit) for digit in guess)


@lru_cache(256)  # most who play a daily see the same few
def clue_rows(
    clues: tuple[Clue, ...],
    notes: Notes = NO_NOTES,
    named: Sequence[int] = (),
    *,
    false: Sequence[int] = (),
    tiles: Tiles = NO_TILES,
    say: Language,
) -> str:
    """The clues, in small type if a phone would wrap one.

    Those `named` by a hint stand out, and one that is known to be `false` is struck through.
    """
    labels = [label(clue, say) for clue in clues]
    room = _LINE - len(clues[0].guess) * (_TILE if tiles else _TYPED_DIGIT)
    is_tight = any(_pixels(words) > room for words in labels)
    rows = []
    for row, (clue, words) in enumerate(zip(clues, labels, strict=True)):
        size = "-# " if is_tight or (named and row not in named) else ""
        mark = "~~" if row in false else "__" if row in named else ""
        rows.append(f"{size}{written(clue.guess, notes, tiles)} {mark}{words}{mark}")
    return "\n".join(rows)


def lock_rows(puzzle: Puzzle, tiles: Tiles, say: Language, attempt: Attempt | None = None) -> str:
    """The twist, the clues and the conditions, with the marks of an attempt's notes and hints."""
    notes, proven = (notes_of(attempt), attempt.proven) if attempt else (NO_NOTES, [])
    false = tuple(row for row in range(len(puzzle.clues)) if exposed(row) in proven)
    named = clues_named(attempt) if attempt else ()
    rows = [_fitted("🌀", twist_label(puzzle.twist, say, "**"))] if puzzle.twist else []
    rows.append(clue_rows(puzzle.clues, notes, named, false=false, tiles=tiles, say=say))
    cited = attempt.hints[-1].step.conditions if attempt and attempt.hints else ()
    for condition in puzzle.conditions:
        mark = "__" if condition in cited else ""
        rows.append(_fitted("📐", f"{mark}{condition_label(condition, say)}{mark}"))
    return "\n".join(rows)


def _fitted(emoji: str, words: str) -> str:
    """A line, in small type if a phone would wrap it."""
    shown = words.replace("**", "").replace("__", "")
    size = "-# " if _pixels(shown) > _LINE - _TILE else ""
    return f"{size}{emoji} {words}"


def _pixels(words: str) -> int:
    from bot.drawing.lettering import text_width

    return text_width(words, _TYPE_SIZE)


def clues_named(attempt: Attempt) -> tuple[int, ...]:
    """The rows of the clues that the newest hint is about, unless that is all of them."""
    rows = attempt.hints[-1].step.cited_clues if attempt.hints else ()
    return rows if len(rows) < len(attempt.puzzle.clues) else ()


def notes_in_words(attempt: Attempt, say: Language) -> str:
    """A key to the marks in text, which a screen reader would not read out."""
    kinds = []
    if out := attempt.crossed_off:
        # Translators: The digits noted as not being in the code.
        kinds.append(say("Out: **{digits}**", digits=" ".join(sorted(out))))
    if marked := attempt.marked:
        # Translators: The digits noted as being in the code.
        kinds.append(say("In: **{digits}**", digits=" ".join(sorted(marked))))
    return " · ".join(kinds)


def dial(attempt: Attempt, cursor: int, tiles: Tiles) -> str:
    """The digits keyed in so far, spaced to stand over `possible_digits`."""
    if not tiles:
        return "# " + "\N{EM SPACE}".join(attempt.dial).replace(UNSET, "＿")
    names = (
        digit_tile(digit, Note.NONE) if digit != UNSET else CURSOR if at == cursor else SLOT
        for at, digit in enumerate(attempt.dial)
    )
    return "# " + "\N{EN SPACE}".join(tiles[name] for name in names)


def possible_digits(attempt: Attempt) -> str:
    """A block for each place, like pencil marks: each digit keeps its spot, or leaves a dot."""
    places = attempt.possible_digits

    def line(shown: str) -> str:
        blocks = ("".join(d if d in possible else "·" for d in shown) for possible in places)
        return "-# " + " ".join(f"`{block}`" for block in blocks)

    return f"{line('12345')}\n{line('67890')}"
