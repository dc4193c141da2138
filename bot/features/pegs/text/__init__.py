"""Codes, boards and reviews, as text and as pictures."""
