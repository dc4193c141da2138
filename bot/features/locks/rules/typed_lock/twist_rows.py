"""Reading back the lines that the bot prints only for a twist: what it is, and its conditions."""

import re
from collections.abc import Sequence
from functools import lru_cache

from bot.core.language import ENGLISH, LANGUAGES, Language
from bot.features.locks.rules.conditions import Condition, every_condition
from bot.features.locks.rules.labels import (
    TOO_MANY_LIES,
    TWIST_EXAMPLES,
    condition_label,
    twist_label,
)
from bot.features.locks.rules.puzzle import Twist
from bot.features.locks.rules.typed_feedback.glossaries.glossary import folded
from bot.features.locks.rules.typed_lock.lines import Line

RULE_LOCK_LENGTH = 4
Meaning = Twist | Condition | None  # None is an example, or the reply to a wrong try

_MARKS = re.compile("🌀|📐|:cyclone:|:triangular_ruler:")  # the names are how Discord may copy them
_WRONG_TRY = re.compile(r"^(❌|:x:)[^.。]*[.。]")  # the sentence that opens the reply to one
_NO_MEANING = re.compile(rf"^-# |{_MARKS.pattern}|[\s_*`,.:;'’、。]")


def twist_rows(lines: Sequence[Line], has_foreign_clues: bool) -> dict[Line, Meaning]:
    """What each such line means. Catalogues are opened only if there is a sign of needing them."""
    is_board = has_foreign_clues or any(_MARKS.search(line.typed) for line in lines)
    meanings = _meanings(tuple(LANGUAGES.values()) if is_board else (ENGLISH,))
    keys = {line: _key(_WRONG_TRY.sub("", line.typed)) for line in lines}
    return {line: meanings[key] for line, key in keys.items() if key in meanings}


@lru_cache(2)
def _meanings(languages: tuple[Language, ...]) -> dict[str, Meaning]:
    meanings: dict[str, Meaning] = {}
    for say in languages:
        meanings |= {_key(say(example)): None for example in TWIST_EXAMPLES.values()}
        meanings |= {_key(say(TOO_MANY_LIES, n=n)): None for n in range(2, 6)}
        meanings |= {_key(twist_label(twist, say)): twist for twist in Twist}
        for condition in every_condition(RULE_LOCK_LENGTH):
            meanings[_key(condition_label(condition, say))] = condition
    return meanings


def _key(text: str) -> str:
    return _NO_MEANING.sub("", folded(text))
