"""Codes and variants, how the computer guesses, and how a player's guesses are graded."""
