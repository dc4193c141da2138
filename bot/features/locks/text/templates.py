"""The sentences that hints are made of. `clauses.py` fills in their placeholders."""

from bot.core.language import counted, phrase

# A lone digit takes "the" wherever it could be read as a count: "They share only the 3."

# What is known of some digits, and the same as a conclusion.

# Translators: In the code, somewhere. {digits} is "5" or "3 and 5", and chooses the plural.
IS_IN = counted("{digits} is in.", "{digits} are in.")
# Translators: Nowhere in the code.
IS_OUT = counted("{digits} is out.", "{digits} are out.")
# Translators: "5 is second." {digit} is always one digit; {place} is an ordinal.
IS_AT = phrase("{digit} is {place}.")
# Translators: "5 is not first or last": {any_place} is the list under "in none of these places".
IS_NOT_AT = counted("{digits} is not {any_place}.", "{digits} are not {any_place}.")
IS_TWICE = phrase("That puts {digit} in the code twice.")
SO_IN = counted("So {digits} is in.", "So {digits} are in.")
SO_OUT = counted("So {digits} is out.", "So {digits} are out.")
SO_AT = phrase("So {digit} is {place}.")
SO_NOT_AT = counted("So {digits} is not {any_place}.", "So {digits} are not {any_place}.")
# Translators: {any_other} is the list under "none of these digits".
IN_BUT_NOT_OTHERS = counted(
    "{digits} is in, but not {any_other}.", "{digits} are in, but not {any_other}."
)

# What a clue says.

# Translators: {clue} is a clue's digits, such as 682, and stands for that clue.
MISS = phrase("Nothing in {clue} is correct.")
NOTHING_PLACED = phrase("{clue} has nothing well placed.")
ALL_PLACED = phrase("Whatever is correct in {clue} is well placed.")
# Translators: "682 has two digits well placed." {count} is a number in words; it picks the plural.
HAS_PLACED = counted(
    "{clue} has {count} digit well placed.", "{clue} has {count} digits well placed.", "n_count"
)
HAS_ONLY_PLACED = counted(
    "{clue} has only {count} digit well placed.",
    "{clue} has only {count} digits well placed.",
    "n_count",
)
HAS_MISPLACED = counted(
    "{clue} has {count} misplaced digit.", "{clue} has {count} misplaced digits.", "n_count"
)
# Translators: A correct digit is one that is in the code, whether well placed or misplaced.
HAS_CORRECT = counted(
    "{clue} has {count} correct digit.", "{clue} has {count} correct digits.", "n_count"
)
HAS_ONLY_CORRECT = counted(
    "{clue} has only {count} correct digit.", "{clue} has only {count} correct digits.", "n_count"
)
HAS_ONLY_CORRECT_PLACED = counted(
    "{clue} has only {count} correct digit, well placed.",
    "{clue} has only {count} correct digits, each well placed.",
    "n_count",
)
# Translators: {others} is two digits or more: "1 and 7 are out, which leaves 5 and 4."
OUT_LEAVING = counted(
    "{digits} is out, which leaves {others}.", "{digits} are out, which leaves {others}."
)

# Where a digit can go.

# Translators: {other} is another digit: "7 cannot be third, because 0 is there."
BLOCKED = phrase("{digit} cannot be {place}, because {other} is there.")
# Translators: The plural is on the number of {clues}.
BARRED_AS_MISPLACED = counted(
    "{digit} cannot be {any_place} because {clues} has nothing well placed.",
    "{digit} cannot be {any_place} because {clues} have nothing well placed.",
    "n_clues",
)
# Translators: {own_place} is where the clue has the digit, in the same form as {place}.
BARRED_AS_PLACED = phrase("{digit} cannot be {any_place} because {clue} would put it {own_place}.")
# Translators: "If 0 were in, 8084 would put it second, but 5 is there."
IF_IN_TAKEN = phrase("If {digit} were in, {clue} would put it {places}, but {other} is there.")
IF_IN_BARRED = phrase("If {digit} were in, {clue} would put it {places}, but it cannot go there.")
IF_IN_ELSEWHERE = phrase(
    "If {digit} were in, {clue} would put it {places}, but {other_clue} would put it {own_place}."
)
IF_IN_MISPLACED = phrase(
    "If {digit} were in, {clue} would put it {places}, "
    "but {other_clue} also has it there, with nothing well placed."
)
IN_WITH_ONE_FREE = phrase("{digit} is in and only one place is still free.")
IN_BUT_NOT_AT = phrase("{digit} is in, but not {any_place}.")
# Translators: {all_places} is one ordinal, or several listed with "and".
IN_BUT_TAKEN = counted(
    "{digit} is in, but the {all_places} place is taken.",
    "{digit} is in, but the {all_places} places are taken.",
    "n_places",
)
TAKEN = counted(
    "The {all_places} place is taken.", "The {all_places} places are taken.", "n_places"
)
ALL_TAKEN = phrase("Every place is taken.")
ONLY_FREE = phrase("Only the {place} place is free.")
NOWHERE = phrase("That leaves {digit} nowhere to go.")
# Translators: That is, if they are in the code at all.
COULD_ONLY_BE = counted("{digits} could only be {places}.", "{digits} could only be {places}.")
THEN_COULD_ONLY_BE = counted(
    "Then {digits} could only be {places}.", "Then {digits} could only be {places}."
)
# Translators: After "390 has two misplaced digits."
MISPLACED_ONLY_AT = counted(
    "To be misplaced, {digits} would have to be {places}.",
    "To be misplaced, {digits} would have to be {places}.",
)
# Translators: After "Then 3 and 0 could only be second."
CROWDED = counted(
    "There is room for only {count} of them.", "There is room for only {count} of them.", "n_count"
)
# Translators: After "Then 6, 0 and 2 could only be first or last."
RESERVED = counted(
    "{count} of them must take that place.", "{count} of them must take those places.", "n_count"
)

# Which digits are left.

NEEDS_DIGIT = phrase("The {place} place needs a digit.")
REST_OUT = counted("Every digit but the {digits} is out.", "Every digit but {digits} is out.")
REST_OUT_OR_PLACED = counted(
    "Every digit but the {digits} is out or already placed.",
    "Every digit but {digits} is out or already placed.",
)
CODE_HAS = counted(
    "The code has {count} different digit.", "The code has {count} different digits.", "n_count"
)
# Translators: After "1623 has only two correct digits."
NEEDS_OTHERS = counted(
    "The code needs {count} digit that is not in that clue.",
    "The code needs {count} digits that are not in that clue.",
    "n_count",
)
# Translators: After "6029 has three correct digits."
ROOM_FOR_OTHERS = counted(
    "That leaves room for only {count} digit that is not in that clue.",
    "That leaves room for only {count} digits that are not in that clue.",
    "n_count",
)
NO_ROOM = phrase("That leaves no room for a digit that is not in that clue.")
ONLY_LEFT = counted("Only the {digits} is left.", "Only {digits} are left.")
# Translators: {digits} is two digits or more. A conclusion follows that names only some of them.
ALL_NEEDED = phrase("Only {digits} are left, and the code needs them all.")
# Translators: No digit.
NONE_LEFT = phrase("But none is left.")

# Two clues together.

# Translators: The sum of the two clues' counts.
BETWEEN_THEM = counted(
    "{clue} and {other_clue} have {count} correct digit between them.",
    "{clue} and {other_clue} have {count} correct digits between them.",
    "n_count",
)
# Translators: "They" are two clues, here and in the next three.
SHARE = counted("They share only the {digits}.", "They share only {digits}.")
SHARE_NONE = phrase("They share no digit.")
# Translators: Leaving aside the digits {others}, one or several, which are not in the code.
SHARE_BESIDES = counted(
    "With {others} out, they share only the {digits}.",
    "With {others} out, they share only {digits}.",
)
SHARE_NONE_BESIDES = phrase("With {others} out, they share no digit.")
IN_AS_WELL = counted("The code also has the {digits}.", "The code also has {digits}.")
TOO_MANY = phrase("That needs more digits than the code has.")
# Translators: It is correct in both clues, so their sum counts it twice.
COUNT_TWICE = counted(
    "That is too many for the code unless {digits} counts twice.",
    "That is too many for the code unless {digits} count twice.",
)
WHOLE_CODE = phrase("That fills the code, with no room for more from outside those clues.")
HAS_MORE = counted(
    "{clue} has {count} more correct digit than {other_clue}.",
    "{clue} has {count} more correct digits than {other_clue}.",
    "n_count",
)
HAS_AS_MANY = phrase("{clue} has as many correct digits as {other_clue}.")
# Translators: Only the first clue has {digits}, only the second {others}: a digit or a list each.
DIFFER = phrase("Shared digits count for both, so compare the {digits} with the {others}.")
# Translators: Of two clues, only one has {digits}.
DIFFER_ONE_WAY = counted("They differ only in the {digits}.", "They differ only in {digits}.")

# The rules of a `rule` lock.

# Translators: {figures} is a number here: "The first and third digits add up to 8."
SUM_OF_TWO = phrase("The {place} and {other_place} digits add up to {figures}.")
SUM_OF_ALL = phrase("The digits add up to {figures}.")
# Translators: {figures} is one sum or two: "5 + 3 or 6 + 2".
ONLY_SUMS = phrase("That leaves only {figures}.")
NO_SUM = phrase("That leaves no way to make the sum.")
# Translators: After "The first and third digits add up to 9."
NEEDS_PARTNER = phrase("In that sum, {digit} would need {other}.")
NO_PARTNER = phrase("No other digit makes that sum with {digit}.")
GREATER = phrase("The {place} digit is greater than the {other_place}.")
LOWEST_LEFT = phrase("The lowest digit left for the {place} place is {digit}.")
HIGHEST_LEFT = phrase("The highest digit left for the {place} place is {digit}.")
HAS_EVEN = counted(
    "The code has exactly {count} even digit.",
    "The code has exactly {count} even digits.",
    "n_count",
)
# Translators: After "The code has exactly one even digit."
REST_ODD = counted("The other {count} is odd.", "The other {count} are odd.", "n_count")

# The false clue of a `liar` lock.

SUPPOSE_TRUE = counted("Suppose {clues} is true.", "Suppose {clues} are both true.", "n_clues")
ONE_IS_FALSE = phrase("Either {clue} or {other_clue} is the false clue.")
IS_FALSE = phrase("{clue} is the false clue.")
SO_TRUE = counted("That means {clues} is true.", "That means {clues} are true.", "n_clues")
TRY_EACH_CLUE = phrase("Leave out each clue in turn. Only one choice lets a code fit the rest.")

# Trying things out.

SUPPOSE_IN = phrase("Suppose {digit} is in.")
SUPPOSE_OUT = phrase("Suppose {digit} is out.")
SUPPOSE_AT = phrase("Suppose {digit} is {place}.")
SUPPOSE_NOT_AT = phrase("Suppose {digit} is not {place}.")
BUT_IN = counted("But {digits} is in.", "But {digits} are in.")
BUT_OUT = counted("But {digits} is out.", "But {digits} are out.")
BUT_ONLY_LEFT = counted("But only the {digits} is left.", "But only {digits} are left.")
IMPOSSIBLE = phrase("That is impossible.")
# Translators: A sentence follows with what all those codes have in common: "4 is in."
TRY_FITTING = phrase("Try every code that still fits {clues}. They all agree:")
CROSSED_OFF = phrase("You crossed off {digit}, but it is in the code.")
MARKED_IN = phrase("You marked {digit} as in, but it is not in the code.")
