"""The English around a lock's clues: labels, dates, and the small words that join things up."""

import calendar
import re

from bot.features.locks.rules.typed_feedback.english import PLACE

_MONTHS = "|".join(name.lower() for name in (*calendar.month_name, *calendar.month_abbr) if name)
_TITLES = "puzzle|riddle|challenge|teaser|quiz|level"

LABEL = re.compile(
    r"\b(?:clue|hint|row|guess|try|attempt|line) ?#? ?\d\d?(?:[:.)]|$| [-–—] | (?=\d{3}))"
)
DATE_OR_SERIAL = (
    rf"\b(?:\d\d?(?:st|nd|rd|th)? )?(?:{_MONTHS})(?: \d\d?(?:st|nd|rd|th)?)?,? \d{{4}}"
    r"|(?<=[a-z]) ?(?:#|\bno\. ?)\d+|© ?\d{4}"
)
_TALLIES = "comments?|views|likes|shares|(?:up)?votes|replies|answers|followers|subscribers"
# What a web page counts. A tally must end its phrase, since "682 shares a digit" is a clue.
PAGE_FIGURE = (
    rf"\b\d[\d,.]{{0,10}}[km]? (?:(?:{_TALLIES})(?= ?[·•|]|[,.]?$|[,.]? \d)"
    r"|(?:minute|hour|day|week|month|year)s? ago\b|min(?:ute)? read\b)"
    r"|\b(?:viewed|read|shared) \d[\d,.]{0,10}[km]? times\b"
)
ABBREVIATION = r"(?<!\bno\.)"

# Talk about the puzzle, as opposed to a part of it.
CHAT = re.compile(
    rf"\b(?:what|can you|find|crack|solve|open|unlock|lock|padlock|luck|{_TITLES}"
    r"|export(?:ed)?|report)\b"
)
SIGN_OFF = re.compile(r"(?<=[.!;,]) (?:so,? )?(?=what|can you|find|crack|solve|open|unlock).*")
# What comes before a number that is a code, but no clue.
NAMES_A_CODE = re.compile(
    rf"\b(?:answer|solution|(?:code|key) (?:is|was)|so far|{_TITLES})\b[^.]{{0,24}}$"
    r"|^\W*(?:code|not)\W*$"
)

# A line that cannot be the end of a verdict, and one that cannot be the start.
DANGLES = re.compile(r"\b(?:and|but|in|at|of|the|its|their|is|are|has|only)$|[+&]$")
CARRIES_ON = re.compile(
    r"\W*(?:and|but|plus|yet|(?:al)?though|however|in|at|the|with|both|neither|only|of|it|they|is"
    r"|are|another|one (?:more|other))\b"
)
CONJUNCTION = re.compile(r"(?:and|but|plus|or|unless|at (?:least|most))\b")
ADDS_A_DIGIT = re.compile(r"\W*(?:(?:and|but|plus) (?:one|two|\d)|another|the other|one other)\b")
ADJECTIVE = re.compile(r"\W*(?:(?:in)?correct|wrong)\b(?! digits| number)")
ENDS_A_PHRASE = re.compile(rf"\W*{PLACE}\b")

LAST_CLAUSE = re.compile(r".*(?=[,;.!]| and | but | then | while )")
POINTS_AT_DIGITS = re.compile(r"\b(?:out of|of|in|from|among)(?: the (?:digits|numbers))?\W{0,4}$")
NEGATION = re.compile(r"\b(?:not?|never|if)\b")
TAKES_A_COUNT = re.compile(r" (?:of|is|are|numbers?|digits?)\b")

DIGIT_TALK = re.compile(r"\d|\b(?:digits?|numbers?)\b")
THE_GOAL = re.compile(r"\b(?:get|put|enter|guess|find|with|need)\b[^.]{0,20}\b(?:all|every|each)\b")
EXPLAINS = re.compile(r"\b(?:means?|how many|whether|tells?|shows?|each|every)\b|[=?]")

COLUMN_NAMES = re.compile(
    r"\W*(?:guess|try|attempt|code|number|digits|clue)\W+(?!the\b|my\b|this\b)\w+\W+\w+\W*$"
)
IN_TURN = re.compile(r"\bfirst\b(.{0,80}?)\bsecond\b")
# What no table's heading has.
TITLE_WORD = re.compile(
    rf"{CHAT.pattern}|\b(?:the|my|this|here|of|by|for|from|to|is|are|games?|clues|hints|problem"
    r"|mastermind|code\W*$)\b"
)
EXAMPLE = re.compile(r"\b(?:example|sample|e\.g)\b")
AMENDS = re.compile(r"\W*(?:except|apart from|other than|besides|(?:and )?(?:so|as) (?:is|are))\b")
