"""The rules of a race through a series of locks, by a whole server or one player alone."""
