"""Players and servers, and their settings."""
