"""Turns values into the words and pictures that players see."""
