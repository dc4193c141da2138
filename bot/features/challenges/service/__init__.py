"""This feature's use cases."""
