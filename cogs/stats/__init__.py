"""The command of `bot.features.stats`."""
