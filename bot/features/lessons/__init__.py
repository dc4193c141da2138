"""Short lessons on both puzzles, each with drills that are made afresh."""
