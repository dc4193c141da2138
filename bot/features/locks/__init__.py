"""Crack the Code: making, playing and explaining locks."""
