"""`/help`, the guide."""
