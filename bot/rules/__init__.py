"""The games, as pure functions: time and randomness are arguments."""
