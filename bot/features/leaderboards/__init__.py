"""Leaderboards, podiums and champions."""
