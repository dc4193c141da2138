"""Each date's locks, with their post, streaks and archive."""
