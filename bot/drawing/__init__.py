"""Pictures, as PNG bytes: a canvas, fonts and themes. They never hold a player's name."""
