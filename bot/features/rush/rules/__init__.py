"""A race through one run of locks, by a whole server or one player alone."""
