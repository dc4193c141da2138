"""Crack the Code: a lock, its clues, and how to reason from them."""
