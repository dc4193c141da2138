"""The parts of a screen that every game of Code Breaker has."""
