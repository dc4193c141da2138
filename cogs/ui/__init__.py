"""Screens, the controls on them, and how an interaction is answered."""
