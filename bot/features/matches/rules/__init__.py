"""The rules of a match in every mode: its setup, its log of moves, and what follows from them."""
