"""A table's heading, which may change what the two numbers after each guess count."""

import re
from collections.abc import Sequence

from msgspec import Struct

from bot.features.locks.rules.typed_feedback import (
    has_count,
    has_other_words,
    is_hedged,
    says_where,
    verdicts,
)
from bot.features.locks.rules.typed_feedback.terms import Term
from bot.features.locks.rules.typed_lock import english
from bot.features.locks.rules.typed_lock.lines import Line
from bot.features.locks.rules.typed_lock.passages import Passage
from bot.features.locks.rules.typed_lock.questions import Columns
from bot.features.locks.rules.typed_lock.rows import Row
from bot.parsing.digits import plain_digits

_PLAIN_ORDERS: dict[tuple[Term, ...], Columns] = {
    (Term.PLACED, Term.MISPLACED): Columns.PLACED_MISPLACED,
    (Term.CORRECT, Term.MISPLACED): Columns.PLACED_MISPLACED,
    (Term.MISPLACED, Term.PLACED): Columns.MISPLACED_PLACED,
}
_CELL_WALL = re.compile(r"[|\t,;/、]")
_NO_CELL = re.compile(r"[\s\-=_*`~:+.#>─-╿]*")  # a dividing line, or only markup
_SENTENCE_OR_NUMBER = re.compile(r"\d|[.!?。！？]\W{0,4}$")
_WORD = re.compile(r"[^\W\d_]+")
_NEAREST = 2  # lines; the first row may have a label above it
_CELLS = (2, 3, 4)  # the two counts, perhaps after the guess and the row's number


class Heading(Struct, frozen=True):
    line: Line
    columns: Columns | None  # None if that must be asked


def heading_among(prose: Sequence[Passage], above: Sequence[Line]) -> Heading | None:
    """The heading, if any: prose that names verdicts, or else cells just `above` the rows."""
    named = [Heading(each.sentences[0], _order(each)) for each in prose if _names_columns(each)]
    if named:
        is_agreed = len({heading.columns for heading in named}) == 1
        return named[0] if is_agreed else Heading(named[0].line, None)
    # A heading may have been copied one cell to a line.
    placing = next((each for each in prose if says_where(" ".join(each.gaps))), None)
    if placing and Term.MISPLACED in _terms(placing):
        return Heading(placing.sentences[0], None)
    if english.IN_TURN.search(" ".join(line.typed for line in above).lower()):
        return Heading(above[-1], None)
    nearest = [line for line in reversed(above) if not _is_divider(line.typed)][:_NEAREST]
    if len(nearest) == _NEAREST and all(_WORD.fullmatch(line.typed) for line in nearest):
        return Heading(nearest[-1], None)
    return next((Heading(line, None) for line in nearest if _has_cells(line.typed)), None)


def heading_before(row: Row) -> Heading | None:
    """A heading on the line of the first row, as in "blow hit: 682 0 1"."""
    lead = f"{row.label} {row.before}"
    if has_count(lead) or len(verdicts(lead)) < 2:
        return None
    return Heading(Line(row.guess.line.number, row.guess.typed_lead or lead.strip()), None)


def _terms(passage: Passage) -> tuple[Term, ...]:
    """Its verdicts. Beside two that say where, "correct" adds nothing."""
    terms = verdicts(" ".join(passage.gaps))
    placings = [term for term in terms if term in (Term.PLACED, Term.MISPLACED)]
    return tuple(placings if len(placings) > 1 else terms)


def _names_columns(passage: Passage) -> bool:
    text, terms = " ".join(passage.gaps), _terms(passage)
    if english.CHAT.search(text):
        return Term.MISPLACED in terms and len(terms) > 1
    return len(terms) > 1 or bool(english.COLUMN_NAMES.match(text))


def _order(passage: Passage) -> Columns | None:
    text = english.IN_TURN.sub(r"\1", " ".join(passage.gaps))
    columns = None if is_hedged(text) else _PLAIN_ORDERS.get(_terms(passage))
    may_be_a_title = has_other_words(text) or re.search(r"\band\b|&", text)  # "Cows and Bulls"
    return None if may_be_a_title and columns is Columns.MISPLACED_PLACED else columns


def _is_divider(typed: str) -> bool:
    return typed.split() not in (["+", "-"], ["-", "+"]) and all(
        map(_NO_CELL.fullmatch, _CELL_WALL.split(typed))
    )


def _has_cells(typed: str) -> bool:
    """Whether a line has the shape of a heading, in words or signs of any language."""
    text = plain_digits(typed).lower()
    if _SENTENCE_OR_NUMBER.search(text) or english.TITLE_WORD.search(text):
        return False
    cells = [cell for cell in _CELL_WALL.split(text) if cell.strip()]
    if len(cells) == 1:
        cells = re.findall(r"[^\W_]+(?:-[^\W_]*)*|[+\-■-➿⬀-⯿🔴-🔽🟠-🟫🐂🐄🐮]", text)
    return len(cells) in _CELLS
