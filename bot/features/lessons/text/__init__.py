"""The words of the lessons and their drills."""
