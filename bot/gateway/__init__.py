"""Talking to Discord: the client, rate limits, jobs, replies, screens and messages."""
