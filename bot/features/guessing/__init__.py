"""`/guess`, which finds the board that a typed code is for."""
