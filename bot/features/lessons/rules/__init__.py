"""The lessons and their drills: which positions are shown, and which answers are right."""
