"""The daily and the hard lock, with their public post, streaks, reminders and archive."""
