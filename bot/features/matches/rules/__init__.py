"""A game of Code Breaker, in any mode: its setup, its log of moves, and what follows from them."""
