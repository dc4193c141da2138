"""The words of a rush."""
