"""The commands, screens and jobs of `bot.features.challenges`."""
