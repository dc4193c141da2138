"""Rush: a race through a run of locks."""
