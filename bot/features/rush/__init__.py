"""Rush: a race to solve as many locks as one can in a few minutes."""
