"""Code Breaker: codes, matches, and the computer's play."""
