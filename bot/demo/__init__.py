"""The real bot in a pretend Discord, played in a browser."""
