"""The engine of Code Breaker: codes, the computer's play, and reviews."""
