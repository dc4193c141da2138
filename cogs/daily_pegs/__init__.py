"""The commands, screens and jobs of `bot.features.daily_pegs`."""
