"""The daily Code Breaker: one position a date, of which each player has a disguised copy."""
