"""Words that players may type and CLDR lacks. Translators supply each as a list."""

from bot.core.language import Language, phrase
from bot.parsing.words.spelling import items, spellings

# Translators: Never shown. Commas part what players may type, in any number; case and accents do not matter. If your language needs no such words, repeat the English. These turn a reminder off. German: aus, nein, nie
OFF = phrase("off, no, none, never, stop", "typed: no reminder")
# Translators: A list of what may come before a time. Spanish: a las, a la, las
AT = phrase("at", "typed: before a time")
# Translators: A list of what may follow the hour of a time. Russian: час, часа, часов, ч
OCLOCK = phrase("o'clock", "typed: after an hour")
# Translators: A list of what adds 30 minutes to the hour BEFORE it, so not German "halb"; if there is none, repeat the English. French: et demie, et demi
AND_A_HALF = phrase("and a half", "typed: after an hour")
# Translators: A list of names for 12:00. Spanish: mediodía
NOON = phrase("noon, midday", "typed: a time")
# Translators: A list of names for 24:00. Spanish: medianoche
MIDNIGHT = phrase("midnight", "typed: a time")
# Translators: A list of what puts a time between 1:00 and 11:59. German: früh, am Morgen
MORNING = phrase("in the morning", "typed: beside a time")
# Translators: A list of what puts a time between 12:00 and 18:59. Spanish: por la tarde
AFTERNOON = phrase("in the afternoon", "typed: beside a time")
# Translators: A list of what puts a time between 18:00 and 23:59. Spanish: por la noche
EVENING = phrase("in the evening", "typed: beside a time")
# Translators: Exactly twelve items, in order, with a slash between the forms of one. Spanish: un/uno/una, dos, tres, ...
NUMBERS = phrase(
    "one/a/an, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve",
    "typed: a number",
)
# Translators: A list of what adds nothing to a date: articles, prepositions, ordinals' endings, "every". French: le, du, de, en, er, chaque
BESIDE_A_DATE = phrase("on, the, of, every", "typed: beside a date")
# Translators: A list of the words that make a weekday repeat. French: chaque, tous
EVERY = phrase("every, each", "typed: every week")
# Translators: A list of its forms, as in "last Friday" and "last month". Spanish: pasado, pasada
LAST = phrase("last", "typed: beside a date")
# Translators: A list of its forms, as in "this Friday" and "this evening". French: ce, cet, cette
THIS = phrase("this", "typed: beside a date")
# Translators: A list of its forms, as in "next Friday". French: prochain, prochaine
NEXT = phrase("next", "typed: beside a date")
# Translators: A list of what may come before a puzzle's number. German: Rätsel, Nummer, Nr
PUZZLE = phrase("puzzle, number", "typed: before a number")
# Translators: A list of what makes "2 hours" a wait, and never a time of day. Portuguese: em, daqui a
IN = phrase("in", "typed: beside a wait")
# Translators: A list of ways to say 30 minutes, as they follow "in". German: einer halben Stunde
HALF_AN_HOUR = phrase("half an hour", "typed: a wait")
# Translators: A list of what may join two colours, or hours and minutes. Spanish: y, luego
AND = phrase("and, then", "typed: between two things")
# Translators: A list of what adds nothing before or after a place, as in "Madrid time". Spanish: hora de, hora, en
BESIDE_A_PLACE = phrase("time, in", "typed: beside a place")
# Translators: Nicknames and inflected forms, each with an English name that `/settings timezone` reads. Countries and big cities are known already. Russian: мск = Moscow, Москве = Moscow, Питер = Saint Petersburg
PLACES = phrase("Big Apple = New York", "typed: other names of places")


def numbers(language: Language) -> dict[str, int]:
    """The language's words for one to twelve, with their values."""
    return {
        word: number
        for number, forms in enumerate(items(NUMBERS, language), 1)
        for word in spellings(forms.split("/"))
    }
