"""Rated practice: locks from a shared pool, matched to a rating that follows its player."""
