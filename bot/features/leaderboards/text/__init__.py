"""This feature's words and pictures."""
