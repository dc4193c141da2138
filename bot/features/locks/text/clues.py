"""The words for a clue. They are kept with the rules, which read them back."""

from bot.features.locks.rules.labels import label

__all__ = ["label"]
