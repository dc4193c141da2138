"""Reading a pasted lock. `reader` does it, and is slow to import."""
