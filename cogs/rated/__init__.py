"""The commands and screens of `bot.features.rated`."""
