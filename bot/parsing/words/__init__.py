"""The words that the parsers know in each language, from Babel's CLDR data and its catalogue.

Nothing here is written for one language, so a new catalogue is all that another needs.
"""
