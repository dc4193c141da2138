"""The names of the places in a lock's code or a row of pegs."""

from bot.core.language import phrase

# Translators: Keys for the places in a code. Five fit across a phone: 3 letters at most.
PLACES = (phrase("1st"), phrase("2nd"), phrase("3rd"), phrase("4th"), phrase("5th"), phrase("6th"))
