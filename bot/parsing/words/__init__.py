"""What the readers know of a language: words from Babel's CLDR data, and lists in its catalogue.

Nothing here is written for one language, so a new catalogue is all that another needs.
"""
