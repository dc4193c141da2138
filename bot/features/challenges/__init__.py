"""Locks that players make, and the cards on which they send any lock to a channel."""
