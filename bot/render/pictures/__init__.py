"""Pictures, as PNG bytes. They never hold a player's name."""
