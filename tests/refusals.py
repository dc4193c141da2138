"""A refusal's words, as a player would read them."""

import re

from bot.app import refusals
from bot.assembly import FEATURES
from bot.core.language import ENGLISH

WORDS = refusals.GENERAL | {r: words for each in FEATURES for r, words in each.refusals.items()}


def explain(refusal, say=ENGLISH, **options):
    return refusals.explain(refusal, FEATURES, say=say, **options)


def explains(text, reason):
    """Whether the text holds the English words for this reason, with any details in them."""
    words = WORDS[reason]
    forms = filter(None, (words, getattr(words, "singular", None)))
    patterns = (".+".join(map(re.escape, re.split(r"\{.*?\}", form))) for form in forms)
    return any(re.search(pattern, text, re.DOTALL) for pattern in patterns)
