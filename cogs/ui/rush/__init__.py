"""A rush's screens and controls. They name each other, so these import each other whole."""
