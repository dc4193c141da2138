"""The colours of the pegs, in order, and the marks that stand for each."""

from typing import NamedTuple

from bot.language import phrase


class Colour(NamedTuple):
    name: str
    letter: str
    emoji: str
    other_emoji: str  # read, but never shown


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
