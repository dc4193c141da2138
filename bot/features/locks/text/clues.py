"""The words for a clue. They are kept with the rules, which read them back."""

from bot.rules.lock.labels import label

__all__ = ["label"]
