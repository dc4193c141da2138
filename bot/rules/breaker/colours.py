"""The colours of the pegs, in order, and the marks that stand for each."""

from typing import NamedTuple


class Colour(NamedTuple):
    name: str
    letter: str
    emoji: str
    other_emoji: str  # read, but never shown


COLOURS = (
    Colour("red", "R", "🔴", "🟥❤♥"),
    Colour("orange", "O", "🟠", "🟧🧡"),
    Colour("yellow", "Y", "🟡", "🟨💛"),
    Colour("green", "G", "🟢", "🟩💚"),
    Colour("blue", "B", "🔵", "🟦💙"),
    Colour("purple", "P", "🟣", "🟪💜"),
    Colour("brown", "N", "🟤", "🟫🤎"),
    Colour("white", "W", "⚪", "⬜◻◽🤍"),
    Colour("black", "K", "⚫", "⬛◼◾🖤"),
)
