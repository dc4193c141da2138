"""The private board for a lock, and its controls.

Screens name controls and controls draw screens, so these modules import each other whole.
"""

from cogs.ui.lock.outside import hard, next_unsolved, opening, play, practise, walkthrough
from cogs.ui.lock.screens import DIGITS, NOTES, screen_for
from cogs.ui.lock.sharing import share
from cogs.ui.lock.solving import cross_off, give_up, hint, result, turn, type_code, typed, unlock

__all__ = [
    "DIGITS",
    "NOTES",
    "cross_off",
    "give_up",
    "hard",
    "hint",
    "next_unsolved",
    "opening",
    "play",
    "practise",
    "result",
    "screen_for",
    "share",
    "turn",
    "type_code",
    "typed",
    "unlock",
    "walkthrough",
]
