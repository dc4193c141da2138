"""The words of one drill, whatever its game."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.language import Language
from bot.core.markdown import sentences


class Option(NamedTuple):
    label: str
    tile: str = ""  # the name of a tile, which takes the label's place if there are tiles


class Wording(NamedTuple):
    position: str
    question: str
    options: Sequence[Option]
    across: int  # how many of the options fit a phone's row
    verdict: str = ""  # once it is answered


def asked(question: str, *givens: str) -> str:
    return "\n".join(filter(None, [sentences(*givens), f"**{question}**"]))


def verdict(is_right: bool, remark: str, explanation: str, say: Language) -> str:
    """Right or wrong, with a `remark` on the option pressed, and then the way to the answer."""
    # Translators: An answer to a question in a lesson is right; or, next, wrong.
    right = say("Right!")
    mark, word = ("✅", right) if is_right else ("❌", say("Not quite."))
    return f"{mark} **{word}** {remark}".rstrip() + (f"\n💡 {explanation}" if explanation else "")
