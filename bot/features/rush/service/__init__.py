"""Rushes: hosting one, moving it on by the clock, and playing in it."""
