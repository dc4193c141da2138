"""Slash commands and scheduled jobs, a file per feature."""
