"""`/stats`, a player's record in every game."""
