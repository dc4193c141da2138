"""The colours of the pegs, in order, and the marks that stand for each."""

from typing import NamedTuple

from bot.core.language import phrase


class Colour(NamedTuple):
    name: str
    letter: str
    emoji: str
    other_emoji: str  # accepted when typed, but never shown


COLOURS = (
    Colour(phrase("red", "the colour of a peg"), "R", "🔴", "🟥❤♥"),
    Colour(phrase("orange", "the colour of a peg"), "O", "🟠", "🟧🧡"),
    Colour(phrase("yellow", "the colour of a peg"), "Y", "🟡", "🟨💛"),
    Colour(phrase("green", "the colour of a peg"), "G", "🟢", "🟩💚"),
    Colour(phrase("blue", "the colour of a peg"), "B", "🔵", "🟦💙"),
    Colour(phrase("purple", "the colour of a peg"), "P", "🟣", "🟪💜"),
    Colour(phrase("brown", "the colour of a peg"), "N", "🟤", "🟫🤎"),
    Colour(phrase("white", "the colour of a peg"), "W", "⚪", "⬜◻◽🤍"),
    Colour(phrase("black", "the colour of a peg"), "K", "⚫", "⬛◼◾🖤"),
)

# Other words that players may type for each colour, in the order of `COLOURS`.
OTHER_NAMES = (
    # Translators: Never shown. A list, with commas, of other forms and synonyms that players may type. Spanish: roja, rojos, rojas
    phrase("red", "typed: a colour"),
    # Translators: Never shown. A list, with commas, of other forms and synonyms that players may type. Japanese: 橙, だいだい
    phrase("orange", "typed: a colour"),
    # Translators: Never shown. A list, with commas, of other forms and synonyms that players may type. Japanese: 黄, きいろ
    phrase("yellow", "typed: a colour"),
    # Translators: Never shown. A list, with commas, of other forms and synonyms that players may type. French: verte, verts
    phrase("green", "typed: a colour"),
    # Translators: Never shown. A list, with commas, of other forms and synonyms that players may type. Russian: синяя, голубой
    phrase("blue", "typed: a colour"),
    # Translators: Never shown. A list, with commas, of other forms and synonyms that players may type. German: violett, lila
    phrase("purple", "typed: a colour"),
    # Translators: Never shown. A list, with commas, of other forms and synonyms that players may type. Spanish: café, marrón
    phrase("brown", "typed: a colour"),
    # Translators: Never shown. A list, with commas, of other forms and synonyms that players may type. French: blanche, blancs
    phrase("white", "typed: a colour"),
    # Translators: Never shown. A list, with commas, of other forms and synonyms that players may type. Portuguese: preta, negro
    phrase("black", "typed: a colour"),
)
