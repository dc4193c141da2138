"""A refusal's words, as a player would read them."""

from bot.app import refusals
from bot.assembly import FEATURES
from bot.core.language import ENGLISH

WORDS = refusals.GENERAL | {r: words for each in FEATURES for r, words in each.refusals.items()}


def explain(refusal, say=ENGLISH, **options):
    return refusals.explain(refusal, FEATURES, say=say, **options)
