"""Why a try was wrong: what one clue or condition says, and how that code breaks it."""

from functools import lru_cache

from bot.core.language import Language, counted, phrase
from bot.core.markdown import sentences
from bot.core.scoring import Feedback, score
from bot.features.locks.rules.attempt import Attempt
from bot.features.locks.rules.conditions import Condition
from bot.features.locks.rules.labels import TOO_MANY_LIES, condition_label
from bot.features.locks.rules.puzzle import Clue, Digits, Twist
from bot.features.locks.text.clauses import count_name

# Translators: A {verdict}, as in "Clue 682 says no digit is correct."
_NOTHING = phrase("no digit is correct")
# Translators: A {verdict}. {count} is a number in words, since a numeral would read as a digit.
_PLACED = counted("{count} digit is well placed", "{count} digits are well placed")
# Translators: A {verdict}. A misplaced digit is in the code, but somewhere else.
_MISPLACED = counted("{count} digit is misplaced", "{count} digits are misplaced")
# Translators: A {verdict}.
_PLACED_AND_ONE = counted(
    "{count} digit is well placed and one is misplaced",
    "{count} digits are well placed and one is misplaced",
)
# Translators: A {verdict}. {count} picks the plural. {misplaced} is two, three or four, in words.
_PLACED_AND_MORE = counted(
    "{count} digit is well placed and {misplaced} are misplaced",
    "{count} digits are well placed and {misplaced} are misplaced",
)


def contradiction(attempt: Attempt, code: Digits, say: Language) -> str:
    broken = attempt.puzzle.broken_by(code)  # something is, as the solution is unique
    if attempt.puzzle.twist is Twist.LIAR:
        why = say(TOO_MANY_LIES, n=len(broken))  # anyone can count them, so it tells nothing
    elif isinstance(first := broken[0], Condition):
        # Translators: After a wrong try. {rule} is such as "1st digit + 3rd digit = 8".
        why = say("It breaks the rule “{rule}”.", rule=condition_label(first, say))
    else:
        why = mismatch(first, code, say)
    # Translators: The code that they tried is wrong.
    wrong = say("Not {code}.", code=code)
    return f"❌ **{wrong}** {why}"


def mismatch(clue: Clue, code: Digits, say: Language) -> str:
    stated, given = _verdict(clue.feedback, say), _verdict(score(code, clue.guess), say)
    return sentences(
        # Translators: After a wrong try. {clue} is a clue's digits.
        say("Clue {clue} says {verdict}.", clue=clue.guess, verdict=stated),
        # Translators: "It" is that clue, if the wrong try were the code.
        say("With your code, it would say {verdict}.", verdict=given),
    )


@lru_cache(256)  # there are few in each language
def _verdict(feedback: Feedback, say: Language) -> str:
    placed, misplaced = feedback
    if placed and misplaced:
        words = _PLACED_AND_ONE if misplaced == 1 else _PLACED_AND_MORE
    elif placed or misplaced:
        words = _PLACED if placed else _MISPLACED
    else:
        return say(_NOTHING)
    n = placed or misplaced
    return say(words, n=n, count=count_name(n, say), misplaced=count_name(misplaced, say))
