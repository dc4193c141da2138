"""The commands, screens and jobs of `bot.features.locks`."""
