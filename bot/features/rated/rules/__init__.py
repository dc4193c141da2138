"""This feature's pure rules."""
