"""Games of Code Breaker: duels, rounds and games against the computer."""
