"""The words of the picker, the private screen on which a player picks pegs, and of its form."""

from collections.abc import Sequence

from bot.core.language import Language, phrase
from bot.core.tiles import Tiles
from bot.features.pegs.rules.drafts import Draft, pegs_of
from bot.features.pegs.rules.variants import Row, Variant
from bot.features.pegs.text.codes import (
    answered,
    answered_in_tiles,
    feedback_words,
    letters,
    numbered,
    slots,
    slots_in_tiles,
)

# Translators: They pressed a button on an old screen, and it cost them no guess.
OUT_OF_DATE = phrase("That was out of date, so your press did not count.")


def next_guess(rows: Sequence[Row], variant: Variant, say: Language) -> str:
    # Translators: A heading, and a form's title: at most 45 characters. "Guess" is a noun.
    return say("Guess {number} of {most}", number=len(rows) + 1, most=variant.guesses)


def draft_line(draft: Draft, variant: Variant, tiles: Tiles) -> str:
    """The pegs picked so far. In tiles they are drawn large."""
    return f"# {slots_in_tiles(draft, variant, tiles)}" if tiles else slots(draft, variant)


def row_lines(rows: Sequence[Row], variant: Variant, tiles: Tiles) -> list[str]:
    return [answered_in_tiles(r, variant, tiles) if tiles else answered(r, variant) for r in rows]


def guessing(
    rows: Sequence[Row], draft: Draft, variant: Variant, tiles: Tiles, say: Language
) -> str:
    """The guesses so far, with the last one's feedback in words, and then the draft."""
    picked = draft_line(draft, variant, tiles)
    *made, making = numbered([*row_lines(rows, variant, tiles), picked], variant)
    last = [f"-# ↳ {feedback_words(rows[-1][1], say)}"] if rows else []
    heading = f"### {next_guess(rows, variant, say)}"
    return "\n".join([heading, *made, *last, picked if tiles else making])


def guessed_before(rows: Sequence[Row], draft: Draft, say: Language) -> str:
    """A warning, if the draft is a guess that they have made already."""
    if all(guess != pegs_of(draft) for guess, _ in rows):
        return ""
    # Translators: They have made this guess before. A button for each peg's place follows.
    return f"-# {say('You already guessed that. Pick a peg to change:')}"


def form_words(variant: Variant, say: Language) -> tuple[str, str]:
    """The label and the example of the form for a code."""
    if variant.digits:
        # Translators: A form's label: at most 45 characters.
        label = say.plural("{n} different digit", "{n} different digits", variant.pegs)
    else:
        colours = " ".join(letters(tuple(range(variant.symbols)), variant))
        # Translators: A form's label: at most 28 characters, and then {letters}, as in "R O Y G".
        label = say.plural(
            "{n} peg from {letters}", "{n} pegs from {letters}", variant.pegs, letters=colours
        )
    return label, letters(tuple(place % variant.symbols for place in range(variant.pegs)), variant)
